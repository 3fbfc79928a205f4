"""Where the server listens, and the address by which a phone in the room would reach it."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from matchwar.core.errors import Unusable

EVERYWHERE = "0.0.0.0"
_PORTS_TRIED = 50
_NOT_THE_ROOM = re.compile(
    r"(?i)docker|veth|virbr|^br-|vmnet|vmware|vbox|virtualbox|hyper-v|wsl|vpn|wireguard|tailscale"
    r"|zerotier|hamachi|^(u?tun|tap|wg|ppp|zt)"
)


def local_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """List the laptop's addresses, with the likeliest to be on the room's Wi-Fi first."""
    ranked = []
    for adapter in adapters:
        is_virtual = bool(_NOT_THE_ROOM.search(adapter.nice_name))
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                is_homely = str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, not is_homely, str(address)))
    return [address for *_rank, address in sorted(ranked)]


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
