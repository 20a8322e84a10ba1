"""The screen of tools/desktop, read straight from Xvfb's memory, since a screenshot is too slow to time anything by."""

import mmap
import os
import struct
import time

with open(os.environ["DESKTOP_FRAMEBUFFER"], "rb") as file:
    SCREEN = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

# The file is in the XWD format: a header, a colour map of 12 bytes an entry, and then rows of 4 bytes a pixel.
_header = struct.unpack_from(">25I", SCREEN)
WIDTH, HEIGHT, STRIDE = _header[4], _header[5], _header[12]
PIXELS = _header[0] + 12 * _header[19]
# An even number of pixels that is wider than an empty well of Blocks.
STRIP = 2 * (WIDTH // 7)


def shows_a_drawing() -> bool:
    """Whether the middle of the screen has three colours, which neither the desktop nor a blank window has."""
    rows = range(HEIGHT // 2 - 60, HEIGHT // 2 + 60, 6)
    starts = (PIXELS + row * STRIDE + 4 * (WIDTH - STRIP) // 2 for row in rows)
    return len({pixel & 0xFFFFFF for start in starts for pixel in struct.unpack_from(f"{STRIP}I", SCREEN, start)}) >= 3


def await_drawing(shown: bool = True) -> None:
    deadline = time.monotonic() + 60
    while shows_a_drawing() != shown:
        if time.monotonic() > deadline:
            raise SystemExit("no window was drawn in 60 s" if shown else "a window was still on the screen after 60 s")
        time.sleep(0.003)
