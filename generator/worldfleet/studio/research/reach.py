"""Which addresses may be fetched. Only the user's own words widen this."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from httpx2 import URL, InvalidURL

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.secrets import Secrets

_LONGEST = 2000
_NAT64 = ip_network("64:ff9b::/96")


def address_of(text: str, base: URL | None = None) -> URL | None:
    """`text` as an HTTP address without its fragment, if it is one and holds no password."""
    try:
        url = (base.join(text.strip()) if base else URL(text.strip())).copy_with(fragment=None)
        url = url.copy_with(raw_path=url.raw_path)
        is_web = url.scheme in ("http", "https") and url.host and "%" not in url.host and not url.userinfo
    except (InvalidURL, ValueError):
        return None
    has_port = url.port is None or 0 < url.port < 65536
    return url if is_web and has_port and len(text) <= _LONGEST else None


def same_site(one: URL, other: URL) -> bool:
    """HTTPS and `www.` make no other site; another port does."""
    return (one.host.removeprefix("www."), one.port) == (other.host.removeprefix("www."), other.port)


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip in _NAT64:
            ip = IPv4Address(int(ip) & 0xFFFFFFFF)
        elif inner := ip.ipv4_mapped or ip.sixtofour:
            ip = inner
        elif ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


class Reach:
    """The sites that the user named."""

    def __init__(self, sites: Iterable[str]) -> None:
        self.sites = list(map(_site, sites))

    def includes(self, url: URL) -> bool:
        return any(same_site(url, site) for site in self.sites)

    def trusts(self, url: URL) -> bool:
        """Whether this very host was named, so that it may be a private one."""
        return any((url.host, url.port) == (site.host, site.port) for site in self.sites)


def _site(text: str) -> URL:
    if url := address_of(text):
        return url
    raise BadInput(
        f"--site {Secrets().show_url(text) if '://' in text else text}: is not the address of a web page",
        "write it like https://example.org/books, with no user or password",
    )
