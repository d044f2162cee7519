"""Saves what a URL serves as a file, so that every reader of files reads URLs too."""

import re
import time
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.parsing import MAX_BYTES
from worldfleet.harvest.secrets import Secrets

_SUFFIX_BY_MEDIA = {"json": ".json", "yaml": ".yaml", "markdown": ".md", "html": ".html"}
_SUFFIXES = (*_SUFFIX_BY_MEDIA.values(), ".yml", ".jsonl", ".markdown", ".htm", ".txt")
_MOST_REDIRECTS = 10


def names_a_file(url: str) -> bool:
    return urlsplit(url).path.lower().endswith(_SUFFIXES)


def same_origin(first: str, second: str) -> bool:
    one, other = urlsplit(first), urlsplit(second)
    return (one.scheme, one.netloc.rpartition("@")[2]) == (other.scheme, other.netloc.rpartition("@")[2])


def download(
    url: str, folder: Path, headers: Mapping[str, str], timeout: float, *, roams: bool = True
) -> tuple[Path, str]:
    """The file, and the URL that gave it. Only if it `roams` may a redirect lead to another host.

    `headers` go to the first host alone.
    """
    import httpx2  # Most sources are files, and need not pay for this.

    secrets = Secrets(headers.values())
    shown, address, deadline = secrets.show_url(url), url, time.monotonic() + timeout
    late = BadInput(f"{shown}: no document within {timeout:g} s", "check the URL, or raise --timeout")
    try:
        for _ in range(_MOST_REDIRECTS):
            if not (own := same_origin(address, url)) and not roams:
                raise BadInput(f"{shown}: redirects to another host", "pass --remote-refs to follow it")
            with httpx2.stream("GET", address, headers=headers if own else {}, timeout=timeout) as response:
                if response.next_request:
                    address = str(response.next_request.url)
                    continue
                media = response.headers.get("content-type", "")
                _check(shown, response.status_code, media)
                data = bytearray()
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > MAX_BYTES:
                        raise BadInput(f"{shown}: is larger than {MAX_BYTES >> 20} MiB", "check the URL")
                    if time.monotonic() > deadline:
                        raise late
            path = folder / _file_name(shown, media)
            path.write_bytes(data)
            return path, address
    except httpx2.TimeoutException:
        raise late from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        cause = secrets.scrub(str(error) or type(error).__name__)
        raise BadInput(f"{shown}: cannot connect: {cause}", "check the URL, and that it is up") from None
    raise BadInput(f"{shown}: redirects more than {_MOST_REDIRECTS} times", "give the document's own URL")


def _check(shown: str, status: int, media: str) -> None:
    if status >= 300:
        hint = 'pass --header "Authorization: Bearer TOKEN"' if status in (401, 403) else "check the URL"
        raise BadInput(f"{shown}: the server answered HTTP {status}", hint)
    if "event-stream" in media:
        raise BadInput(f"{shown}: is a stream of events, and no document", "check the URL")


def _file_name(url: str, media: str) -> str:
    name = re.sub(r"[^\w.-]+", "-", unquote(PurePosixPath(urlsplit(url).path).name))[-60:].lstrip(".")
    if name.lower().endswith(_SUFFIXES):
        return name
    return (name or "index") + next((end for word, end in _SUFFIX_BY_MEDIA.items() if word in media), "")
