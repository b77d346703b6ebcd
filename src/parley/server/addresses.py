"""Where other devices can find this server."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.validation import quoted

EVERY_ADDRESS = "0.0.0.0"
UNREAD_MS = 60_000

# Adapters that phones cannot usually reach: containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|vpn|wireguard|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)
_PATH = re.compile(r"(/(?!\.\.?(/|$))[\w.~-]+)*", re.ASCII)


class Address(Struct, frozen=True):
    url: str
    label: str


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses(adapters: Iterable[ifaddr.Adapter], port: int) -> list[Address]:
    """The machine's IPv4 addresses, the likeliest to reach a phone first."""
    ranked = []
    for adapter in adapters:
        for text in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            ip = ipaddress.ip_address(text)
            if not ip.is_loopback and not ip.is_link_local:
                rank = (
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    not ip.is_private,
                    not text.startswith("192.168."),
                )
                ranked.append((rank, Address(origin(text, port), adapter.nice_name)))
    return [address for _, address in sorted(ranked, key=lambda pair: pair[0])]


def is_this_machine(address: str) -> bool:
    own = {
        each.ip if isinstance(each.ip, str) else each.ip[0]
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    }
    return address.removeprefix("::ffff:") in own or address.startswith("127.")


def read_public_url(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        plain = parts.hostname and parts.port != 0 and not (parts.query or parts.fragment or parts.username)
        path = parts.path.rstrip("/")
        if parts.scheme in ("http", "https") and plain and _PATH.fullmatch(path) and " " not in parts.netloc:
            return f"{parts.scheme}://{parts.netloc}{path}"
    except ValueError:
        pass
    raise ParleyError(
        "--public-url allows an address like https://games.example.org or https://example.org/parley, "
        f"with only letters, digits and - . _ ~ in its path, not {quoted(text)}."
    )


@dataclass(frozen=True)
class Reach:
    bound_ip: str
    port: int
    public_url: str | None = None

    @property
    def on_every_address(self) -> bool:
        return ipaddress.ip_address(self.bound_ip).is_unspecified

    @property
    def root(self) -> str:
        """The path that everything is served under, such as `/parley`. It is usually empty."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str:
        return (self.public_url or "").removesuffix(self.root)

    @property
    def local_url(self) -> str:
        return origin("127.0.0.1" if self.on_every_address else self.bound_ip, self.port) + self.root

    def addresses(self) -> list[Address]:
        """Looks afresh each time, since a laptop changes networks. It finds none if only we can connect."""
        if self.public_url:
            return [Address(self.public_url, "public address")]
        if self.on_every_address:
            return network_addresses(ifaddr.get_adapters(), self.port)
        return [] if ipaddress.ip_address(self.bound_ip).is_loopback else [Address(self.local_url, "network")]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise ParleyError(
                f"Port {port} is in use. Is Parley running already? Choose another with --port."
            ) from None
        reason = os.strerror(number) if number and number > 0 else "no such address on this machine"
        raise ParleyError(
            f"Cannot listen on {quoted(host)}, port {port} ({reason}). Check --host and --port."
        ) from None
    # asyncio sets this only on sockets that it made; without it, small answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # uvicorn closes a socket only once all that it wrote has been read, which a stuck device never does.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
    return listener
