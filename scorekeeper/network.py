"""This machine's addresses, found by listing its interfaces and never by connecting."""

from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual"),
    *("hyper-v", "tun", "tap", "utun", "wg", "tailscale", "zt", "lxc", "lxd"),
)


def local_addresses() -> list[str]:
    """The likeliest for a phone on the same Wi-Fi comes first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not at_home, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
