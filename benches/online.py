#!/usr/bin/python3
"""Two real windows play whole games from separate network namespaces, and must end with one record.

usage, as root: SCREEN=1920x1080 tools/desktop benches/online.py [direct] [relayed] [nearby] [lossy] [again]
"""

import re
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import network
from common import run_parts
from driving import BRAV, xdotool
from drive import App, until, walk

GAMES = ("domino", "reversi")
# They are long enough never to turn up in a capture by chance.
NAMES = ("Anastasia", "Benedikt")
A_DAY_LATER = "LD_PRELOAD=/usr/$LIB/faketime/libfaketimeMT.so.1 FAKETIME=+1d FAKETIME_DONT_FAKE_MONOTONIC=1"


class Window(App):
    def __init__(self, host: str, home: str, game: str, relay: str, left: int, name: str = "") -> None:
        self.folder = Path(home, game)
        Path(home, "settings.toml").write_text(f'motion = false\n[online]\nrelay = "{relay}"\nname = "{name}"\n')
        super().__init__(f"ip netns exec {host} env BRAV_HOME={home} {BRAV} {game}")
        self.place(left)

    def place(self, left: int) -> None:
        xdotool("getactivewindow", "windowsize", 940, 700, "windowmove", left, 30)
        time.sleep(1)

    def open_online(self) -> None:
        self.click("Menu")
        self.click("Online")

    def click_last(self, label: str) -> None:
        """Clicks a dialog's button, where the table behind it has one of the same name."""
        [node for node in walk(self.root) if node.name == label][-1].queryAction().doAction(0)

    def named(self, pattern: str) -> str | None:
        return next((node.name for node in walk(self.root) if re.search(pattern, node.name)), None)

    def play(self) -> None:
        moves = self.saved()["moves"]
        if self.folder.name == "domino":
            side = "Right" if self.saved()["start"]["remote"] == "left" else "Left"
            self.click(until("a card", lambda: self.named(rf"^{side} card \d: (?!empty)")))
        self.click(until("a move", lambda: self.named(r"^[a-k]\d+: open")).split(":")[0] + ":")
        until("the move", lambda: self.saved()["moves"] != moves or None)

    def saved(self) -> dict:
        return tomllib.loads(max(self.folder.glob("*.brav")).read_text())


@contextmanager
def windows(pair: list[str], game: str, relay: str = "none") -> Iterator[list[Window]]:
    with ExitStack() as stack:
        homes = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in pair]
        sides = zip(pair, homes, (0, 960), NAMES)
        yield [stack.enter_context(Window(*each, game, relay, left, name)) for *each, left, name in sides]


def invite(host: Window) -> None:
    host.open_online()
    host.click("Invite a friend")
    host.find("Waiting for your friend")


def meet(host: Window, guest: Window) -> None:
    invite(host)
    guest.open_online()
    xdotool("key", "Escape", "ctrl+v")
    guest.click("Join")
    for window in (host, guest):
        until("the friend", lambda: window.named("is connected"), 30)


def next_mover(both: list[Window]) -> Window | None:
    """Nobody, once the game is over."""

    def movers() -> list[Window] | None:
        found = [window for window in both if window.named("^Your turn")]
        return found if found or all(window.named("^Game over") for window in both) else None

    return next(iter(until("a turn", movers, 30)), None)


def play_out(both: list[Window], title: str) -> None:
    while mover := next_mover(both):
        mover.play()
    time.sleep(1)
    first, second = [(window.saved()["moves"], window.saved()["start"].get("draws")) for window in both]
    if first != second:
        raise SystemExit(f"{title}: the records differ")
    print(f"{title}: both records have the same {len(first[0].split())} moves", flush=True)


def play_each(pair: list[str], title: str, relay: str = "none") -> None:
    for game in GAMES:
        with windows(pair, game, relay) as both:
            meet(*both)
            play_out(both, f"{game}, {title}")


def direct() -> None:
    with network.bridge() as pair:
        play_each(pair, "on one network")


def relayed() -> None:
    with network.two_nats() as pair:
        play_each(pair, "through a relay", network.RELAY)


def again() -> None:
    """Both restart a day later, the host on another network, and they play again with no invitation. It needs faketime."""
    with network.two_nats() as pair, windows(pair, "reversi", network.RELAY) as (host, guest):
        meet(host, guest)
        play_out([host, guest], "the first game")
        for window in (host, guest):
            window.kill()
            window.command = window.command.replace(" env ", f" env {A_DAY_LATER} ")
        network.move(pair[0], "routera", "192.168.2.77", "203.0.113.77")
        for window, left in ((host, 0), (guest, 960)):
            window.start()
            window.place(left)
            window.open_online()
            window.find("Forget")
        if opened := [socket for side in pair for socket in network.sockets(side)]:
            raise SystemExit(f"a socket was opened before the player asked: {opened}")
        guest.click_last("Play again")
        guest.find("Your challenge waits")
        time.sleep(5)
        host.click("Go online")
        start = time.monotonic()
        host.find("Challenges you")
        host.click_last("Accept")
        print(f"the challenge arrives {time.monotonic() - start:.1f} s after going online")
        until("the second game", lambda: guest.named("^Game over") is None or None)
        play_out([host, guest], "the second game, a day later")


def lossy() -> None:
    with network.wire(0.3, 0.1) as pair:
        play_each(pair, "300 ms and 10% loss each way")


def nearby() -> None:
    with network.bridge() as pair, windows(pair, "domino") as (host, guest):
        for machine in pair:
            network.add_virtual_adapter(machine)
        invite(host)
        host.click("Offer nearby")
        guest.open_online()
        guest.click("Look for nearby games")
        start = time.monotonic()
        guest.click("Ask to join")
        print(f"a nearby game is found in {time.monotonic() - start:.1f} s")
        host.click("Let them in")
        play_out([host, guest], "domino, found nearby")


if __name__ == "__main__":
    run_parts(direct, relayed, nearby, lossy, again)
