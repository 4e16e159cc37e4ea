"""This machine's addresses, found by listing its interfaces and never by connecting."""

import re
from ipaddress import IPv4Address, ip_address

import ifaddr

# Linux and macOS give short names, known by how they begin. Windows gives a driver's description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|lxc|lxd|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|tunnel|vpn|wireguard|wintun|warp|tailscale|zerotier|hamachi"
    r"|nordlynx|anyconnect|fortinet|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def local_addresses() -> list[str]:
    """The likeliest for a phone on the same Wi-Fi comes first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        wired = not _WIRELESS.search(adapter.nice_name)
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, wired, not at_home, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
