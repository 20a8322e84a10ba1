"""The real pointer, keyboard and windows of the X server, through xdotool."""

import subprocess


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], stdout=subprocess.PIPE, text=True, check=True).stdout


def await_window(pid: int) -> int:
    """Waits until the process shows a window, and returns that window's id."""
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(pid)]
    try:
        found = subprocess.check_output(search, timeout=60)
    except subprocess.CalledProcessError:
        # A search fails if a window goes while it looks, as those of a process that was just killed do.
        found = subprocess.check_output(search, timeout=60)
    return int(found.split()[-1])


def window_size(window: int) -> tuple[int, int]:
    geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    return int(geometry["WIDTH"]), int(geometry["HEIGHT"])
