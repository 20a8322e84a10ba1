"""A picture of the whole screen, taken by ImageMagick."""

import re
import subprocess
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Screenshot:
    width: int
    height: int
    rgb: bytes

    @classmethod
    def take(cls) -> Self:
        ppm = subprocess.check_output(["import", "-window", "root", "-depth", "8", "ppm:-"])
        header = re.match(rb"P6\s+(\d+)\s+(\d+)\s+255\s", ppm)
        if header is None:
            raise ValueError("ImageMagick did not write a PPM picture")
        return cls(int(header[1]), int(header[2]), ppm[header.end() :])

    def pixel(self, x: float, y: float) -> bytes:
        start = 3 * (int(y) * self.width + int(x))
        return self.rgb[start : start + 3]

    def save(self, path: str) -> None:
        size = f"{self.width}x{self.height}"
        subprocess.run(["convert", "-size", size, "-depth", "8", "rgb:-", path], input=self.rgb, check=True)

    def means(self, side: int) -> bytes:
        """The mean red, green and blue of each square of pixels."""
        size, shrunk = f"{self.width}x{self.height}", f"{self.width // side}x{self.height // side}!"
        return subprocess.check_output(["convert", "-size", size, "-depth", "8", "rgb:-", "-scale", shrunk, "rgb:-"], input=self.rgb)
