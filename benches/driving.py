"""Opens the real window on the desktop of $SHARED/tools/desktop, for the benchmarks that time it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import ROOT, SHARED

sys.path.append(str(SHARED / "tools"))
from startup import HEIGHT, PIXELS, SCREEN, STRIDE, WIDTH, cpu_ms  # noqa: E402, F401

BRAV = os.environ.get("BRAV", ROOT / "target/release/brav")
MIDDLE = (WIDTH // 2, HEIGHT // 2 + 30)


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


@contextmanager
def window(game: str, start: str, moves: str = "", traced: bool = False) -> Iterator[tuple[Path, int]]:
    """The program in full screen, with a saved game open. It yields that game's folder and the process."""
    with tempfile.TemporaryDirectory() as home:
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "{game}"\nmoves = "{moves}"\n[start]\n{start}\n')
        # Attached later, strace would stop the program at every system call, and slow its frames.
        trace = ["strace", "-D", "-ff", "--seccomp-bpf", "-qq", "-ttt", "-T", "-e", "trace=/^epoll_p?wait", "-o", f"{home}/trace/waits"]
        # A folder apart, since the program watches the one that holds its settings.
        Path(home, "trace").mkdir()
        with subprocess.Popen([*(trace if traced else []), BRAV, save], env={**os.environ, "BRAV_HOME": home}) as process:
            time.sleep(1)
            xdotool("key", "F11", "mousemove", *MIDDLE)
            time.sleep(1)
            try:
                yield Path(home, game), process.pid
            finally:
                process.kill()


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"
