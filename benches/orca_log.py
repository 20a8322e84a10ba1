"""Runs the program beside the Orca screen reader, and gives what Orca says after each key."""

import json
import os
import queue
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from driving import BRAV, xdotool

# Orca has finished once it has said nothing for so many seconds.
QUIET = float(os.environ.get("QUIET", 0.35))
# With no sound card, the speech server would keep Orca waiting for good. Orca logs its words without one.
VOICELESS = {**os.environ, "SPEECHD_CMD": "/bin/false"}
# Orca 48 would say each key before what the program says.
ORCA_SETTINGS = {
    "general": {"enableKeyEcho": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}
LOOPBACK_ONLY = '[online]\nrelay = "none"\naddress = "127.0.0.1"\n'


class Listener:
    def __init__(self, log: int) -> None:
        self.speech: queue.Queue[str] = queue.Queue()
        self.transcript: list[str] = []
        threading.Thread(target=self.read, args=(log,), daemon=True).start()

    def read(self, log: int) -> None:
        for line in open(log, errors="replace"):
            spoken = re.search(r"SPEECH OUTPUT: '(.*)' ?(voice=\w+ ?)?\{", line)
            if spoken:
                self.speech.put(spoken[1])

    def listen(self, patience: float = 3) -> str:
        """All that is said, beginning within so many seconds."""
        heard: list[str] = []
        while True:
            try:
                heard.append(self.speech.get(timeout=QUIET if heard else patience))
            except queue.Empty:
                self.transcript += heard
                print(*(f"    {words}\n" for words in heard), sep="", end="", flush=True)
                return " ".join(heard)

    def press(self, key: str) -> str:
        print(key)
        self.transcript.append(f"[{key}]")
        xdotool("key", key)
        return self.listen()

    def await_words(self, pattern: str, heard: str = "") -> str:
        while not re.search(pattern, heard):
            more = self.listen(30)
            if not more:
                raise SystemExit(f"Orca never said {pattern!r}")
            heard += f" {more}"
        return heard

    def press_until(self, key: str, pattern: str) -> None:
        if not any(re.search(pattern, self.press(key)) for _ in range(40)):
            raise SystemExit(f"{key} never led to {pattern!r}")

    def repeats(self) -> list[str]:
        """What was said twice with no key between."""
        return [first for first, second in zip(self.transcript, self.transcript[1:]) if first == second and first[0] != "["]


@contextmanager
def listening(game: str) -> Iterator[Listener]:
    # Orca writes its log line by line only to a terminal.
    log, terminal = os.openpty()
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(LOOPBACK_ONLY)
        listener = Listener(log)
        Path(home, "orca").mkdir()
        Path(home, "orca/user-settings.conf").write_text(json.dumps(ORCA_SETTINGS))
        command = ["orca", "--user-prefs", f"{home}/orca", "--debug-file", os.ttyname(terminal)]
        with subprocess.Popen(command, env=VOICELESS, stderr=subprocess.DEVNULL) as orca:
            try:
                listener.await_words("Screen reader on")
                time.sleep(1)
                with subprocess.Popen([BRAV, game], env={**os.environ, "BRAV_HOME": home}) as program:
                    try:
                        yield listener
                    finally:
                        program.kill()
            finally:
                orca.kill()
