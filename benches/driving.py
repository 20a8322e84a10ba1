"""Opens the real window on the desktop of tools/desktop, for the benchmarks that time it."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import ROOT
from framebuffer import HEIGHT, WIDTH, await_drawing
from x11 import await_window, xdotool

BRAV = os.environ.get("BRAV", ROOT / "target/release/brav")
MIDDLE = (WIDTH // 2, HEIGHT // 2 + 30)


@contextmanager
def window(
    game: str, start: str, moves: str = "", traced: bool = False, brav: str | Path = BRAV, variables: dict[str, str] | None = None
) -> Iterator[tuple[Path, int]]:
    """The program in full screen, with a saved game open. It yields that game's folder and the process."""
    with tempfile.TemporaryDirectory() as home:
        save = Path(home, "start.brav")
        save.write_text(f'format = 1\ngame = "{game}"\nmoves = "{moves}"\n[start]\n{start}\n')
        # Attached later, strace would stop the program at every system call, and slow its frames.
        calls = "trace=/^epoll_p?wait,writev"
        trace = ["strace", "-D", "-ff", "--seccomp-bpf", "-qq", "-ttt", "-T", "-x", "-e", calls, "-o", f"{home}/trace/waits"]
        # A folder apart, since the program watches the one that holds its settings.
        Path(home, "trace").mkdir()
        environment = {**os.environ, "BRAV_HOME": home, **(variables or {})}
        with subprocess.Popen([*(trace if traced else []), brav, save], env=environment) as process:
            try:
                await_window(process.pid)
                await_drawing()
                time.sleep(1)
                xdotool("key", "F11", "mousemove", *MIDDLE)
                time.sleep(1)
                yield Path(home, game), process.pid
            finally:
                process.kill()


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"
