#!/usr/bin/env python3
"""Kills and cuts online games of brav-cli at random moments, and checks that both sides end with one record.

usage, as root: benches/breaks.py [quick] [slow]
"""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

import network
from common import CLI, run_parts


class Side:
    def __init__(self, host: str, home: str, game: str, seed: int) -> None:
        self.home = home
        self.command = ["ip", "netns", "exec", host, str(CLI), "--json", game]
        self.options = ["--level", "1", "--seed", str(seed), "--relay", "none"]

    def start(self, *words: str) -> None:
        command = ["env", f"BRAV_HOME={self.home}", *self.command, *words, *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    def moves(self) -> list[str]:
        """Those in its journal."""
        texts = [journal.read_text() for journal in Path(self.home).glob("*/online-cli/*.journal")]
        acts = [act for text in texts for _, act in json.loads(text)["journal"]["transcript"]["acts"]]
        return [act["move"]["played"] for act in acts if "move" in act]

    def result(self) -> dict[str, object]:
        return json.loads(self.process.communicate(timeout=300)[0].splitlines()[-1])


def play(pair: list[str], seed: int) -> None:
    chance, game = random.Random(seed), ("domino", "reversi")[seed % 2]
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        host, guest = Side(pair[0], first, game, seed), Side(pair[1], second, game, seed)
        host.start("host")
        invitation = json.loads(host.process.stdout.readline())["invitation"]
        guest.start("join", invitation)
        victim, moment = chance.choice((host, guest)), chance.randrange(28)
        while len(victim.moves()) < moment:
            time.sleep(0.0005)
        time.sleep(chance.random() * 0.002)
        if chance.random() < 0.75:
            victim.process.kill()
            victim.process.communicate()
            made = max(host.moves(), guest.moves(), key=len)
            victim.start(*(("host", "--resume") if victim is host else ("join", invitation)))
        else:
            with network.cut(pair):
                time.sleep(chance.random() * 6)
                made = max(host.moves(), guest.moves(), key=len)
        record = host.result()
        moves = "".join(record["moves"]) if game == "domino" else record["games"][0]["transcript"]
        if record != guest.result() or not moves.startswith("".join(made).replace("pass", "")):
            raise SystemExit(f"seed {seed}: the records differ")


def quick() -> None:
    with network.wire(0.005, 0) as pair:
        for seed in range(200):
            play(pair, seed)
    print("200 games with a kill or a cut: no move is lost or doubled, and the records agree")


def slow() -> None:
    with network.wire(0.3, 0.1) as pair:
        for seed in range(10):
            play(pair, seed)
    print("10 games the same, with 300 ms of delay and 10% loss each way")


if __name__ == "__main__":
    run_parts(quick, slow)
