#!/usr/bin/python3
"""Captures all that two real windows send, and checks that no name and no address goes where it should not.

usage, as root: SCREEN=1920x1080 tools/desktop benches/leaks.py [meeting] [without_dns] [nearby]
It needs what `network.two_nats` and `stand_ins.py` do, and xclip.
"""

import base64
import os
import subprocess
import time

import network
import stand_ins
from common import run_parts
from driving import xdotool
from online import NAMES, invite, meet, play_out, windows
from stand_ins import Capture, capturing, resolving_at_world


def require(is_so: object, claim: str) -> None:
    if not is_so:
        raise SystemExit(f"not so: {claim}")
    print(claim, flush=True)


def has_name(content: bytes) -> bool:
    return any(name.encode() in content for name in NAMES)


def strangers(capture: Capture) -> set[str]:
    """Where packets went, other than to the trial's own machines and to multicast groups."""
    return {address for address in capture.destinations if not address.startswith(("192.168.", "203.0.113.", "224."))}


def copied_whereabouts() -> tuple[str, int]:
    """The relay of the invitation on the clipboard, and how many addresses it has."""
    line = subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True, check=True).stdout
    code = line.rpartition("/")[2].upper()
    has_relay, *rest = base64.b32decode(code + "=" * (-len(code) % 8))[33:]
    return (bytes(rest[1 : 1 + rest[0]]).decode(), rest[1 + rest[0]]) if has_relay else ("", rest[0])


def meeting() -> None:
    os.environ["BRAV_LOOKUP"] = stand_ins.LOOKUP
    with network.two_nats() as pair, resolving_at_world(pair[0]), resolving_at_world(pair[1]), stand_ins.services() as folder:
        with capturing(pair[0]) as at_host, capturing(pair[1]) as at_guest, windows(pair, "reversi", stand_ins.RELAY) as both:
            meet(*both)
            require(copied_whereabouts() == (stand_ins.RELAY + "/", 0), "the invitation holds the relay and no address")
            play_out(both, "behind two NATs")
            require(all(name in str(window.saved()) for name in NAMES for window in both), "both sides have both names")
        records = [record.read_bytes() for record in folder.iterdir()]
    require(len(records) == 1 and b"relay=" in records[0], "the look-up service has one record, of the host's relay")
    require(not has_name(records[0]) and b"addr=" not in records[0], "that record holds no name and no address")
    for side, capture in (("host", at_host), ("guest", at_guest)):
        require(b"\x05relay\x04test" in capture.content, f"the {side} asked the system's DNS server")
        require(not has_name(capture.content), f"none of the {side}'s {capture.packets} packets holds a name")
        require(not strangers(capture), "and none went to another server")


def without_dns() -> None:
    with network.two_nats() as pair, resolving_at_world(pair[0]), resolving_at_world(pair[1]):
        network.run(pair[0], "ip link add docker0 type bridge", "ip addr add 172.17.0.1/16 dev docker0", "ip link set docker0 up")
        with capturing(pair[0]) as capture, windows(pair, "reversi", stand_ins.RELAY) as (host, _):
            invite(host)
            time.sleep(15)
            require(host.named("No relay answered.*holds your IP addresses"), "the dialog says what the invitation holds")
            require(copied_whereabouts() == ("", 1), "it holds the network's address, and not Docker's")
    require(network.WORLD in capture.destinations and not strangers(capture), "when DNS fails, no other server is asked")


def nearby() -> None:
    with network.bridge() as pair, windows(pair, "reversi") as (host, _):
        with capturing(pair[0]) as before:
            invite(host)
            time.sleep(4)
        with capturing(pair[0]) as during:
            host.click("Offer nearby")
            time.sleep(4)
        xdotool("key", "Escape")
        with capturing(pair[0]) as after:
            time.sleep(4)
    require(before.packets and not has_name(before.content), "an invitation alone announces no name")
    require(has_name(during.content), "a nearby offer announces it")
    require(after.packets and not has_name(after.content), "closing the dialog ends that")


if __name__ == "__main__":
    run_parts(meeting, without_dns, nearby)
