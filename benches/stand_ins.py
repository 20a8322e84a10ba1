"""Stand-ins for DNS and the look-up service in the network of `network.two_nats`, and captures of what hosts send.

It needs Debian's dnsmasq-base and tcpdump. As a program, it is the look-up service.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import network

RELAY = "http://relay.test:3340"
LOOKUP = "http://lookup.test:8080/pkarr"


class Lookup(BaseHTTPRequestHandler):
    """Keeps the signed record that is put under a key, in a file of the working folder, and hands it out."""

    def do_PUT(self) -> None:
        Path(Path(self.path).name).write_bytes(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(200, b"")

    def do_GET(self) -> None:
        record = Path(Path(self.path).name)
        self.answer(*((200, record.read_bytes()) if record.is_file() else (404, b"")))

    def answer(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def running(host: str, *command: str, folder: str | None = None) -> Iterator[None]:
    with subprocess.Popen(["ip", "netns", "exec", host, *command], cwd=folder, stderr=subprocess.DEVNULL) as process:
        time.sleep(1)
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def resolving_at_world(host: str) -> Iterator[None]:
    """`ip netns exec` shows the host this file in the place of the machine's own."""
    folder = Path("/etc/netns", host)
    folder.mkdir(parents=True)
    (folder / "resolv.conf").write_text(f"nameserver {network.WORLD}\n")
    try:
        yield
    finally:
        shutil.rmtree(folder)


@contextmanager
def services() -> Iterator[Path]:
    """DNS and the look-up service. It yields the folder of the records that the latter has been handed."""
    world = network.name_of("world")
    dns = ["dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--local=/test/"]
    with (
        tempfile.TemporaryDirectory() as records,
        running(world, *dns, f"--address=/test/{network.WORLD}"),
        running(world, sys.executable, str(Path(__file__).resolve()), folder=records),
    ):
        yield Path(records)


@dataclass
class Capture:
    """It is filled in when the capture ends."""

    content: bytes = b""
    packets: int = 0
    destinations: set[str] = field(default_factory=set)


@contextmanager
def capturing(host: str) -> Iterator[Capture]:
    capture = Capture()
    with tempfile.NamedTemporaryFile() as file:
        with running(host, "tcpdump", "-i", "eth0", "--immediate-mode", "-U", "-Z", "root", "-w", file.name):
            yield capture
        listing = subprocess.run(["tcpdump", "-nq", "-r", file.name, "ip"], capture_output=True, text=True, check=True)
        capture.content, capture.packets = Path(file.name).read_bytes(), listing.stdout.count("\n")
        capture.destinations = set(re.findall(r"> (\d+\.\d+\.\d+\.\d+)", listing.stdout))


if __name__ == "__main__":
    ThreadingHTTPServer((network.WORLD, 8080), Lookup).serve_forever()
