import gzip

import pytest
from httpx2 import URL
from tests.studio.research.web import HANG, Reply, moved

from worldfleet.studio.research import fetching
from worldfleet.studio.research.fetching import MOST_BYTES, Fetcher, Unfetched
from worldfleet.studio.research.reach import Reach, address_of, is_public, same_site


async def fetch(url, *named, **options):
    async with Fetcher(Reach(named), **options) as fetcher:
        return await fetcher.fetch(URL(url))


def test_only_addresses_of_the_open_internet_are_public():
    private = "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 :: ::1"
    private += " fe80::1 fc00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::10.0.0.1"
    assert [address for address in private.split() if is_public(address)] == []
    assert all(map(is_public, ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"]))


def test_only_web_addresses_without_passwords_are_addresses():
    base = URL("https://example.org/a/b")
    assert str(address_of("../c?x=1#top", base)) == "https://example.org/c?x=1"
    odd = [
        "file:///notes",
        "mailto:a@example.org",
        "//a:b@example.org",
        "http://[",
        "http://example.org:99999",
    ]
    assert [text for text in odd if address_of(text, base)] == []


def test_a_site_is_its_host_and_port():
    site = URL("http://example.org")
    assert same_site(site, URL("https://www.example.org/x"))
    assert not any(same_site(site, URL(f"http://{host}")) for host in ("example.org:81", "a.example.org"))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433"])
async def test_a_loopback_host_that_was_not_named_is_never_contacted(serve, host):
    site = serve({"/": "Private."})
    with pytest.raises(Unfetched, match="private address"):
        await fetch(f"http://{host}:{site.server_port}/")
    assert site.asked == []


async def test_a_host_that_passes_the_check_is_asked_under_its_own_name(serve, monkeypatch):
    site = serve({"/": "Open."})
    monkeypatch.setattr(fetching, "is_public", lambda _: True)
    assert (await fetch(f"http://localhost:{site.server_port}/")).body == b"Open."
    assert set(site.hosts) == {f"localhost:{site.server_port}"}


async def test_a_redirect_leads_to_another_host_only_if_that_was_named(serve):
    other = serve({"/": "There."})
    site = serve({"/": moved(other.url)})
    with pytest.raises(Unfetched, match="which no --site names"):
        await fetch(site.url, site.url)
    assert other.asked == []
    assert (await fetch(site.url, site.url, other.url)).body == b"There."


@pytest.mark.parametrize(
    ("pages", "reason"),
    [
        ({"/": moved("/")}, "redirects more than"),
        ({"/": moved("file:///notes")}, "no web page"),
        ({"/": Reply(b"x", "image/png")}, "is image/png"),
        (
            {"/": Reply(gzip.compress(bytes(MOST_BYTES + 1), 1), headers={"Content-Encoding": "gzip"})},
            "larger",
        ),
        ({"/": Reply(b"not gzip", headers={"Content-Encoding": "gzip"})}, "cannot be fetched"),
        ({"/": "Open.", "/robots.txt": Reply(status=503)}, "HTTP 503"),
        ({"/": moved("/a/b.csv"), "/robots.txt": "User-agent: *\nDisallow: /*.csv$"}, "robots.txt forbids"),
        ({"/": "Open.", "/robots.txt": "User-agent: worldfleet\nDisallow: /"}, "robots.txt forbids"),
        ({"/": moved("/b"), "/robots.txt": "User-agent: *\nCrawl-delay: 3600"}, "3600 s between pages"),
    ],
)
async def test_a_page_beyond_the_limits_is_refused_with_the_reason(serve, pages, reason):
    site = serve(pages)
    with pytest.raises(Unfetched, match=reason):
        await fetch(f"{site.url}/", site.url)


async def test_a_page_that_never_arrives_is_given_up(serve):
    site = serve({"/": HANG})
    with pytest.raises(Unfetched, match="did not arrive"):
        await fetch(site.url, site.url, seconds=0.2)
