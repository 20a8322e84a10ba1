"""Small networks of namespaces, for trying online play. None has a way out of this machine. They need root."""

import ctypes
import fcntl
import multiprocessing
import os
import random
import select
import struct
import subprocess
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

WORLD = "203.0.113.1"
RELAY = f"http://{WORLD}:3340"


def name_of(host: str) -> str:
    return f"brav{os.getpid()}{host}"


def run(host: str, *commands: str) -> None:
    subprocess.run(["ip", "netns", "exec", host, "sh", "-ec", "\n".join(commands)], check=True)


@contextmanager
def hosts(*names: str) -> Iterator[list[str]]:
    made = [name_of(name) for name in names]
    for host in made:
        subprocess.run(["ip", "netns", "add", host], check=True)
        run(host, "ip link set lo up")
    try:
        yield made
    finally:
        for host in made:
            subprocess.run(["ip", "netns", "del", host], check=True)


def plug(host: str, switch: str, port: str, address: str, gateway: str, device: str = "eth0") -> None:
    run(switch, f"ip link add {port} type veth peer {device} netns {host}", f"ip link set {port} master bridge0 up")
    run(host, f"ip addr add {address}/24 dev {device}", f"ip link set {device} up", f"ip route add default via {gateway}")


def add_bridge(host: str, address: str) -> None:
    run(host, "ip link add bridge0 type bridge", f"ip addr add {address}/24 dev bridge0", "ip link set bridge0 up")


@contextmanager
def bridge() -> Iterator[list[str]]:
    """Two hosts on one network."""
    with hosts("a", "b", "switch") as (*pair, switch):
        add_bridge(switch, "192.168.1.1")
        for number, host in enumerate(pair, 2):
            plug(host, switch, f"port{number}", f"192.168.1.{number}", "192.168.1.1")
        yield pair


def add_virtual_adapter(host: str) -> None:
    """An adapter that leads nowhere and is the first choice for multicast, as Hyper-V's can be."""
    run(
        host,
        "ip link add vEthernet type veth peer nowhere",
        "ip addr add 172.29.0.1/20 dev vEthernet",
        "ip link set nowhere up",
        "ip link set vEthernet up",
        "ip route add 224.0.0.0/4 dev vEthernet",
        "echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6",
    )


@contextmanager
def two_nats() -> Iterator[list[str]]:
    """Two hosts, each behind a router that lets nothing in unasked and picks ports at random, and a relay.

    It needs iroh-relay on the path, or in $IROH_RELAY.
    """
    with hosts("a", "b", "routera", "routerb", "world") as (*pair, router_a, router_b, world):
        add_bridge(world, WORLD)
        for number, (host, router) in enumerate(zip(pair, (router_a, router_b)), 2):
            add_bridge(router, f"192.168.{number}.1")
            plug(host, router, "port", f"192.168.{number}.2", f"192.168.{number}.1")
            plug(router, world, f"port{number}", f"203.0.113.{number}", WORLD)
            run(
                router,
                "echo 1 >/proc/sys/net/ipv4/ip_forward",
                "nft add table ip nat",
                "nft add chain ip nat out '{ type nat hook postrouting priority 100; }'",
                "nft add rule ip nat out oifname eth0 masquerade random",
            )
        command = ["ip", "netns", "exec", world, os.environ.get("IROH_RELAY", "iroh-relay"), "--dev"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as relay:
            try:
                yield pair
            finally:
                relay.kill()


def move(host: str, router: str, own: str, public: str) -> None:
    """Gives a host of `two_nats` another address, and its router too."""
    for machine, address, gateway in ((host, own, own.rpartition(".")[0] + ".1"), (name_of(router), public, WORLD)):
        run(machine, "ip addr flush dev eth0", f"ip addr add {address}/24 dev eth0", f"ip route replace default via {gateway}")


def sockets(host: str) -> list[str]:
    """Those that a program holds. The system keeps a killed program's for a while."""
    listed = subprocess.run(["ip", "netns", "exec", host, "ss", "-Hanutp"], capture_output=True, text=True, check=True)
    return [line for line in listed.stdout.splitlines() if "pid=" in line]


def open_tunnel(host: str, address: str) -> int:
    with open(f"/run/netns/{host}") as namespace:
        if ctypes.CDLL(None).setns(namespace.fileno(), 0) != 0:
            raise SystemExit(f"cannot enter {host}")
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    set_interface, bare_ip_packets = 0x400454CA, 0x1001
    fcntl.ioctl(tunnel, set_interface, struct.pack("16sH", b"wire", bare_ip_packets))
    run(host, f"ip addr add {address}/24 dev wire", "ip link set wire up")
    return tunnel


def carry(pair: list[str], delay: float, loss: float) -> None:
    ends = [open_tunnel(host, f"10.0.0.{number}") for number, host in enumerate(pair, 1)]
    chance = random.Random(1)
    under_way: deque[tuple[float, int, bytes]] = deque()
    while True:
        wait = max(0, under_way[0][0] - time.monotonic()) if under_way else None
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 65536)
            if chance.random() >= loss:
                under_way.append((time.monotonic() + delay, sum(ends) - end, packet))
        while under_way and under_way[0][0] <= time.monotonic():
            os.write(*under_way.popleft()[1:])


@contextmanager
def wire(delay: float, loss: float) -> Iterator[list[str]]:
    """Two hosts, with so many seconds of delay each way. A process carries the packets, since not every kernel has netem."""
    with hosts("a", "b") as pair:
        carrier = multiprocessing.Process(target=carry, args=(pair, delay, loss))
        carrier.start()
        time.sleep(0.5)
        try:
            yield pair
        finally:
            carrier.kill()


@contextmanager
def cut(pair: list[str]) -> Iterator[None]:
    """Every packet is dropped, and neither host is told."""
    for host in pair:
        run(host, "nft add table inet cut", "nft add chain inet cut in '{ type filter hook input priority 0; policy drop; }'")
    yield
    for host in pair:
        run(host, "nft delete table inet cut")
