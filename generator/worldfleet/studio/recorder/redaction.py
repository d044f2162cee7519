"""Keeps secrets out of a recording. Each gets its own stand-in, so what matched before still matches."""

import json
import re
from typing import Any

from worldfleet.harvest.secrets import MASK, Secrets
from worldfleet.runtime.db.cells import from_json

_CREDENTIAL = re.compile(
    r"passw|passphrase|secret|credential|cookie|authorization|bearer|(api|access|private|signing)[-_ ]?key"
    r"|(access|auth|api|refresh)[-_ ]?token$|^(pass|pwd|pat|auth|dsn|jwt)$",
    re.IGNORECASE,
)
_PAGING = re.compile(r"page|next|prev|cursor|continu|sync", re.IGNORECASE)
_TOKEN = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]*-----END [A-Z ]*PRIVATE KEY-----"
    r"|\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|ntn|lin_api)[-_](?=[\w-]*\d)[\w-]{12,}"
    r"|\beyJ[\w-]+\.[\w-]+\.[\w-]*|\bA[KS]IA[A-Z0-9]{16}\b|(?<=[Bb]earer )[\w.~+/=-]{12,}"
    r"|\b(?=[A-Za-z0-9]*[0-9])(?=[A-Za-z0-9]*[a-z])(?=[A-Za-z0-9]*[A-Z])[A-Za-z0-9]{32,}\b"
)
_URL_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
_PAIR = re.compile(r"""\b([\w-]{1,64})["']?(?:=|: ?)["']?([^\s"'&,;]{6,})""")
_SHORTEST = 6
"""A shorter secret is hidden only under its own key: elsewhere it could be anything."""
_MEDIA = ("image", "audio")


class Redactor:
    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._stand_ins: dict[str, str] = {}

    def redact(self, value: Any) -> Any:
        # Twice, since a secret may be quoted before the place that shows it to be one.
        self._walk(value, secret=False)
        return self._walk(value, secret=False)

    def redact_tools(self, tools: Any) -> Any:
        """A schema's keys name credentials without holding any."""
        return self._secrets.scrub_json(tools)

    def _walk(self, value: Any, *, secret: bool) -> Any:
        if isinstance(value, dict):
            if value.get("type") in _MEDIA and "data" in value:
                value = value | {"data": ""}
            return {
                self._text(key): self._walk(item, secret=secret or _is_credential(key))
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._walk(item, secret=secret) for item in value]
        if secret and value != "" and type(value) in (str, int):
            return self._stand_in(str(value))
        if not isinstance(value, str):
            return value
        if (inside := from_json(value)) is None:
            return self._text(value)
        clean = self._walk(inside, secret=False)
        return value if clean == inside else json.dumps(clean, ensure_ascii=False)

    def _text(self, text: str) -> str:
        pairs = (value for name, value in _PAIR.findall(text) if _is_credential(name) and not value.isalpha())
        for found in (*_TOKEN.findall(text), *_URL_PASSWORD.findall(text), *pairs):
            self._stand_in(found)
        text = _URL_PASSWORD.sub(
            lambda url: url[0].replace(f":{url[1]}@", f":{self._stand_in(url[1])}@"), text
        )
        known = sorted((one for one in self._stand_ins if len(one) >= _SHORTEST and one in text), key=len)
        if known:
            pattern = "|".join(map(re.escape, reversed(known)))
            text = re.sub(pattern, lambda match: self._stand_ins[match[0]], text)
        return self._secrets.scrub(text)

    def _stand_in(self, secret: str) -> str:
        return self._stand_ins.setdefault(secret, f"{MASK}-{len(self._stand_ins) + 1}")


def _is_credential(name: str) -> bool:
    """Any token is one, unless it marks a place in a list."""
    return bool(_CREDENTIAL.search(name) or (name.lower().endswith("token") and not _PAGING.search(name)))
