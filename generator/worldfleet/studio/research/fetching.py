"""Fetches pages one at a time, within the hosts, size and time allowed, and as robots.txt permits."""

from dataclasses import dataclass
from importlib.metadata import version
from typing import Self

import anyio
import httpx2
from httpx2 import URL
from protego import Protego

from worldfleet.studio.research.reach import Reach, address_of, is_public, same_site

AGENT = "worldfleet"
MOST_BYTES = 5 << 20
SECONDS = 30.0
_MOST_REDIRECTS = 5
_READABLE = ("text/", "html", "json", "csv", "octet-stream", "ms-excel")


class Unfetched(Exception):
    """Why a page was not fetched."""

    def __init__(self, reason: str, *, passing: bool = False, status: int = 0) -> None:
        super().__init__(reason)
        self.passing, self.status = passing, status
        """Whether another try might succeed, and the HTTP status if there was one."""


@dataclass(frozen=True)
class Fetched:
    url: URL
    """After any redirects."""
    media: str
    charset: str | None
    body: bytes


class Fetcher:
    def __init__(self, reach: Reach, seconds: float = SECONDS) -> None:
        self._reach, self._seconds = reach, seconds
        self._robots: dict[URL, Protego | Unfetched] = {}
        self._last: dict[URL, float] = {}
        self._agent = f"{AGENT}/{version('worldfleet')}"
        # Connections are pooled by address, so one kept open would serve a host that TLS never checked.
        self._http = httpx2.AsyncClient(timeout=None, limits=httpx2.Limits(max_keepalive_connections=0))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def fetch(self, url: URL, *, asking: bool = True) -> Fetched:
        """Raises `Unfetched`. A redirect may stay on its site, or lead to one that the user named."""
        first = url
        for _ in range(_MOST_REDIRECTS + 1):
            if asking:
                await self._ask_robots(url)
            if isinstance(answer := await self._get(url), Fetched):
                return answer
            if (target := address_of(answer, url)) is None:
                raise Unfetched("redirects to something that is no web page")
            if not (same_site(target, first) or self._reach.includes(target)):
                raise Unfetched(f"redirects to {target.netloc.decode()}, which no --site names", passing=True)
            url = target
        raise Unfetched(f"redirects more than {_MOST_REDIRECTS} times")

    async def _ask_robots(self, url: URL) -> None:
        """As in RFC 9309: a missing file allows everything, and one that cannot be had allows nothing."""
        place = url.join("/robots.txt")
        if place not in self._robots:
            try:
                text = (await self.fetch(place, asking=False)).body.decode("utf-8-sig", "replace")
                self._robots[place] = Protego.parse(text)
            except Unfetched as why:
                is_missing = 400 <= why.status < 500 and not why.passing
                self._robots[place] = Protego.parse("") if is_missing else why
        if isinstance(robots := self._robots[place], Unfetched):
            raise Unfetched(f"{robots} (on asking for robots.txt)", passing=True)
        if not robots.can_fetch(str(url), AGENT):
            raise Unfetched("robots.txt forbids it")
        if place in self._last and (delay := robots.crawl_delay(AGENT) or 0) > 0:
            if delay > self._seconds:
                raise Unfetched(f"robots.txt asks for {delay:g} s between pages", passing=True)
            await anyio.sleep_until(self._last[place] + delay)
        self._last[place] = anyio.current_time()

    async def _get(self, url: URL) -> Fetched | str:
        """The page, or where it has moved to."""
        try:
            with anyio.fail_after(self._seconds):
                response = await self._http.send(await self._request(url), stream=True)
                try:
                    return await _content(url, response)
                finally:
                    await response.aclose()
        except TimeoutError:
            raise Unfetched(f"did not arrive within {self._seconds:g} s", passing=True) from None
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
            raise Unfetched(
                f"cannot be fetched: {str(error) or type(error).__name__}", passing=True
            ) from None

    async def _request(self, url: URL) -> httpx2.Request:
        """A host that the user did not name is asked at the very address that was checked."""
        headers = {"User-Agent": self._agent, "Accept-Encoding": "gzip", "Host": url.netloc.decode()}
        if self._reach.trusts(url):
            return httpx2.Request("GET", url, headers=headers)
        host = url.raw_host.decode()
        addresses = [str(found[4][0]) for found in await anyio.getaddrinfo(host, None)]
        if not all(map(is_public, addresses)):
            raise Unfetched("is at a private address, which no --site names", passing=True)
        pinned = url.copy_with(host=min(addresses, key=lambda address: ":" in address))
        return httpx2.Request("GET", pinned, headers=headers, extensions={"sni_hostname": host})


async def _content(url: URL, response: httpx2.Response) -> Fetched | str:
    if response.has_redirect_location:
        return response.headers["location"]
    if not response.is_success:
        status = response.status_code
        raise Unfetched(f"answered HTTP {status}", passing=status >= 500 or status == 429, status=status)
    media = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media and not any(kind in media for kind in _READABLE):
        raise Unfetched(f"is {media[:60]}, and not HTML, CSV, JSON or text")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MOST_BYTES:
            raise Unfetched(f"is larger than {MOST_BYTES >> 20} MiB")
    return Fetched(url, media, response.charset_encoding, bytes(body))
