"""Which model to ask, and where."""

import os
from dataclasses import dataclass, field, replace
from typing import Self
from urllib.parse import urlsplit

from worldfleet.formats.errors import BadInput

OPENAI = "https://api.openai.com/v1"
TIMEOUT, CONCURRENCY = 600, 8
CONTEXT, SMALLEST_CONTEXT = 32768, 8192
"""In tokens: what a model is taken to have, and the least that every brief fits."""
_EXAMPLE = "http://127.0.0.1:8000/v1"


@dataclass(frozen=True)
class Endpoint:
    model: str
    base_url: str
    api_key: str = field(default="", repr=False)
    timeout: float = TIMEOUT
    """Seconds to wait for one reply."""

    @classmethod
    def resolve(
        cls,
        model: str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        *,
        timeout: float = TIMEOUT,
    ) -> Self:
        """What is not given comes from `OPENAI_MODEL`, `OPENAI_BASE_URL` and `OPENAI_API_KEY`."""
        model = (model or os.environ.get("OPENAI_MODEL", "")).strip()
        base_url = (base_url or os.environ.get("OPENAI_BASE_URL", "")).strip()
        api_key = _checked_key(api_key or os.environ.get("OPENAI_API_KEY", ""))
        if not model:
            raise BadInput("no model is named", "give --model NAME, or set OPENAI_MODEL")
        if not base_url and not api_key:
            hint = f"set OPENAI_API_KEY for OpenAI, or give another endpoint: --base-url {_EXAMPLE}"
            raise BadInput(f'there is no endpoint for the model "{model}"', hint)
        if not 0 < timeout < float("inf"):
            raise BadInput(f"--model-timeout {timeout:g}: is not a length of time", "give seconds, above 0")
        return cls(model, _checked(base_url or OPENAI), api_key, timeout)

    def other(self, model: str, base_url: str | None = None, api_key: str | None = None) -> Self:
        """Another model, here unless `base_url` is given. The key is never sent to another address."""
        url = _checked(base_url.strip()) if base_url else self.base_url
        key = _checked_key(api_key) if api_key else self.api_key if url == self.base_url else ""
        return replace(self, model=model, base_url=url, api_key=key)

    @property
    def address(self) -> str:
        """The base URL without any password, to show and to store."""
        parts = urlsplit(self.base_url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _checked_key(key: str) -> str:
    if not (key.isascii() and key.strip().isprintable()):
        raise BadInput("the API key holds a character that no key has", "copy it again")
    return key.strip()


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_url = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_url = False
    if not is_url or not url.isprintable() or " " in url:
        raise BadInput("the model's base URL is not an HTTP address", f"write it like {_EXAMPLE}")
    return url.rstrip("/").removesuffix("/chat/completions")
