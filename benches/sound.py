#!/usr/bin/env python3
"""Records what each game plays, and measures its delay, peak, loudness and clicks. It needs pulseaudio and libasound2-plugins.

usage: A11Y=false tools/desktop benches/sound.py

The app plays through ALSA into a sound server with no card, as it does on a Linux desktop. ALSA's own `file` device
would not keep time. A delay runs from just before a key is sent until the sound comes out of the server.
In Snake it includes the wait for the snake's next step.
"""

import math
import statistics
import subprocess
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path

from driving import MIDDLE, window, xdotool
from frames import BLOCKS, DOMINO_DEAL, MINES, REVERSI, SNAKE

RATE = 48_000
FULL_SCALE = 32_768
# A sample above this is no longer silence.
AUDIBLE = 30
# The ear adds up loudness over about a tenth of a second.
EAR_WINDOW = RATE // 10
# Each game's start, the keys that prepare it, and the keys whose sounds are measured.
GAMES = {
    "domino": (f'first = "right"\ndeal = "{DOMINO_DEAL}"', "", "1 r Up Return"),
    "reversi": (REVERSI, "", "Left Return ctrl+z Return"),
    "mines": (MINES.format("9x9", 10), "Left", "f f space"),
    "blocks": (BLOCKS.format("marathon"), "Return", "Left x space c space"),
    "snake": (SNAKE.format(1, 0), "", "Down Right Up"),
}


@dataclass
class Recording:
    samples: array = field(default_factory=lambda: array("h"))
    # When each block came, and how many samples there were after it.
    arrivals: list[tuple[float, int]] = field(default_factory=list)

    def time_of(self, sample: int) -> float:
        return next(when for when, count in self.arrivals if count > sample)


@contextmanager
def recording() -> Iterator[Recording]:
    Path.home().joinpath(".asoundrc").write_text("pcm.!default { type pulse }\n")
    modules = ["-L", "module-native-protocol-unix", "-L", f"module-null-sink rate={RATE} channels=1 norewinds=1"]
    server = subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], stderr=subprocess.DEVNULL)
    time.sleep(2)
    listen = ["parec", "-d", "null.monitor", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=2"]
    recorder, recorded = subprocess.Popen(listen, stdout=subprocess.PIPE), Recording()

    def collect() -> None:
        while recorder.stdout and (block := recorder.stdout.read(192)):
            recorded.samples.frombytes(block)
            recorded.arrivals.append((time.monotonic(), len(recorded.samples)))

    threading.Thread(target=collect, daemon=True).start()
    try:
        yield recorded
    finally:
        recorder.kill()
        server.kill()


def decibels(level: float) -> float:
    return 20 * math.log10(level / FULL_SCALE)


def high_pass(samples: list[float], corner: float) -> list[float]:
    share = math.tau * corner / RATE
    lows = accumulate(samples, lambda low, sample: low + share * (sample - low))
    return [sample - low for sample, low in zip(samples, lows)]


def loudness(samples: array) -> float:
    """The root mean square of the loudest tenth of a second, A-weighted."""
    weighted = high_pass(high_pass(list(samples), 107.7), 737.9)
    stretches = (weighted[start : start + EAR_WINDOW] for start in range(0, len(samples), EAR_WINDOW // 10))
    return decibels(max(math.sqrt(sum(sample * sample for sample in stretch) / EAR_WINDOW) for stretch in stretches))


def clicks(samples: array) -> int:
    """A sound that is cut off, or resumes after a gap, jumps between silence and a high level."""
    silent = [not any(samples[start : start + 8]) for start in range(len(samples))]
    edges = (index for index, (before, after) in enumerate(pairwise(silent)) if before != after)
    return sum(abs(samples[index] if silent[index + 1] else samples[index + 8]) > 10 * AUDIBLE for index in edges)


def hear(key: str, recorded: Recording) -> float | None:
    """Presses a key, prints what was heard, and gives its delay."""
    first, pressed = len(recorded.samples), time.monotonic()
    xdotool("key", key)
    time.sleep(1.5)
    samples = recorded.samples[first:]
    onset = next((index for index, sample in enumerate(samples) if abs(sample) > AUDIBLE), None)
    if onset is None:
        print(f"  {key}: silent")
        return None
    delay = 1000 * (recorded.time_of(first + onset) - pressed)
    peak = decibels(max(map(abs, samples)))
    print(f"  {key}: after {delay:.0f} ms, peak {peak:.0f} dB, loudness {loudness(samples):.0f} dB, {clicks(samples)} clicks")
    return delay


def main() -> None:
    with recording() as recorded:
        for game, (start, preparing, keys) in GAMES.items():
            print(game)
            with window(game, start):
                xdotool("mousemove", MIDDLE[0], 1, "sleep", 0.1, "mousemove", MIDDLE[0], 2, "sleep", 0.5)
                for key in preparing.split():
                    xdotool("key", key, "sleep", 3)
                delays = [delay for key in keys.split() if (delay := hear(key, recorded)) is not None]
            print(f"  median delay {statistics.median(delays):.0f} ms, most {max(delays):.0f} ms")


if __name__ == "__main__":
    main()
