"""Where the server listens, and the address by which a phone in the room would reach it."""

import errno
import re
import socket
from collections.abc import Container, Iterable
from ipaddress import IPv4Address

import ifaddr
import psutil

from matchwar.core.errors import Unusable

EVERYWHERE = "0.0.0.0"
_PORTS_TRIED = 50
LOOPBACK = "127.0.0.1"
_NOT_THE_ROOM = re.compile(
    r"(?i)docker|veth|virbr|^br-|vmnet|vmware|vbox|virtualbox|hyper-v|wsl|vpn|wireguard|tailscale"
    r"|zerotier|hamachi|^(u?tun|tap|wg|ppp|zt)"
)
_HOTSPOT = re.compile(r"(?i)wi-fi direct|hosted network|^bridge1\d\d|^ap\d")
_OF_A_HOTSPOT = ("192.168.137.1", "10.42.0.1")
"""The addresses that Windows and Linux give themselves when they share a connection."""
_WIRELESS = re.compile(r"(?i)wi-?fi|wlan|wireless|802\.11|беспровод|^wl")


def local_addresses(adapters: Iterable[ifaddr.Adapter], disconnected: Container[str]) -> list[str]:
    """List the laptop's addresses, with the likeliest to be on the room's Wi-Fi first.

    A disconnected adapter may keep its address. It is known by the name of its connection.
    """
    ranked = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or ip.nice_name in disconnected:
                continue
            address, names = IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name)
            rank = (
                any(map(_NOT_THE_ROOM.search, names)),
                any(map(_HOTSPOT.search, names)) or ip.ip in _OF_A_HOTSPOT,
                not address.is_private,
                not any(map(_WIRELESS.search, names)),
                not ip.ip.startswith("192.168."),
            )
            if not (address.is_loopback or address.is_link_local):
                ranked.append((rank, ip.ip))
    return [address for _rank, address in sorted(ranked)]


def sites(host: str, port: int) -> list[str]:
    """List where a phone may find a server that listens on a host, the likeliest first."""
    hosts = [host]
    if host in (EVERYWHERE, "::"):
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
        hosts = local_addresses(ifaddr.get_adapters(), down) or [LOOPBACK]
    return [f"[{one}]:{port}" if ":" in one else f"{one}:{port}" for one in hosts]


def listen(host: str, port: int, *, or_next: bool) -> socket.socket:
    """Take the port, or with `or_next` the first free one from there on."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for tried in range(port, min(port + _PORTS_TRIED, 65536) if or_next else port + 1):
        try:
            listener = socket.create_server((host, tried), family=family)
        except (OSError, UnicodeError, TypeError) as error:
            # Windows answers EACCES for a port that it has set aside.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise Unusable("bad-host", host=host) from None
        else:
            # Or each answer's body would wait 40 ms for its headers to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Unusable("port-taken", port=port)
