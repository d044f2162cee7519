"""Finds the secrets in a live source, and keeps them out of all that is stored or printed."""

import base64
import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import quote, unquote

MASK = "REDACTED"

_SECRET_NAME = re.compile(
    r"token|secret|passw|passphrase|credential|cookie|bearer|apikey|authorization"
    r"|(^|[-_.])(key|pass|pwd|pat|auth|dsn)$|(?-i:[a-z]Key$)",
    re.IGNORECASE,
)
_URL = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.:-]{0,30}://)(?:(?P<user>[^/?#\s]*|[^/:\s]*:(?!\d+[/?#])\S*)@)?"
    r"(?P<host>[^/?#\s]*)(?P<path>[^?#\s]*)(?P<query>[?#]\S*)?",
    re.IGNORECASE,
)
_KNOWN_TOKEN = re.compile(r"(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|ntn|lin_api)[-_][\w-]{8,}")
_PAIR = re.compile(r"(-{0,2}[\w.-]+)(=|: ?)(.+)", re.DOTALL)
_JSON_MEMBER = re.compile(r'"([^"]+)"\s*:\s*"([^"]+)"')
_CARRIERS = ("--header", "--headers", "-H", "--env", "-e")
_PROSE = ("description", "title", "default", "examples", "instructions")
_SHORTEST = 4


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


class Secrets:
    """The values to hide. Showing a URL or a command learns those that it holds."""

    def __init__(self, values: Iterable[str] = (), *, folders: bool = False) -> None:
        """Commands are shown without the folders of this machine, unless `folders`."""
        self._folders = folders
        self._values: set[str] = set()
        self.learn(values)

    def learn(self, values: Iterable[str]) -> None:
        for value in values:
            self._add(value)

    def show_url(self, url: str) -> str:
        """`url` without its user, its query, or any token in its path."""
        return _URL.sub(self._public_part, url)

    def show_address(self, address: str) -> str:
        """The same, for a URL as it was typed: perhaps with spaces, or without its scheme."""
        url = address.strip().replace(" ", "%20")
        return self.show_url(url) if "://" in url else self.show_url(f"x://{url}").removeprefix("x://")

    def show_command(self, words: Sequence[str]) -> str:
        """The command without its secrets."""
        shown = shlex.join(map(self._show_word, words, ["", *words]))
        return self.scrub(shown, words=False)

    def scrub(self, text: str, *, words: bool = True) -> str:
        """`text` without the secrets. Unless `words`, one that is an ordinary word ("postgres") stays."""
        for value in sorted(self._values, key=lambda value: (-len(value), value)):
            if value not in text:
                continue
            if not (value.isalpha() and len(value) < 12):
                text = text.replace(value, MASK)
            elif words:
                text = re.sub(rf"\b{re.escape(value)}\b", MASK, text)
        return text

    def scrub_json(self, value: Any, *, prose: bool = False) -> Any:
        """Ordinary words are hidden only in prose: elsewhere they are names, types and choices."""
        if isinstance(value, str):
            return self.scrub(value, words=prose)
        if isinstance(value, list):
            return [self.scrub_json(item, prose=prose) for item in value]
        if isinstance(value, dict):
            return {
                self.scrub(key, words=False): self.scrub_json(item, prose=key in _PROSE)
                for key, item in value.items()
            }
        return value

    def _add(self, value: str) -> None:
        value = value.strip()
        self.show_url(value)
        parts = [value]
        if scheme := re.fullmatch(r"(?:bearer|basic|token)\s+(\S+)", value, re.IGNORECASE):
            parts.append(scheme[1])
        parts += filter(_is_token, re.split(r"[\s;,=]+", value))
        self._add_all(
            form for part in parts for form in (part, unquote(part), quote(part, "", errors="replace"))
        )

    def _add_all(self, values: Iterable[str]) -> None:
        self._values.update(value for value in values if len(value) >= _SHORTEST)

    def _public_part(self, url: re.Match[str]) -> str:
        hidden = [pair.partition("=")[2] or pair for pair in re.split(r"[?#&]", url["query"] or "")]
        if user := url["user"]:
            basic = base64.b64encode(unquote(user).encode(errors="replace")).decode()
            hidden += [user, user.partition(":")[2], basic]
        segments = url["path"].split("/")
        hidden += filter(_is_token, segments)
        self._add_all([*hidden, *map(unquote, hidden)])
        return url["scheme"] + url["host"] + "/".join(MASK if _is_token(part) else part for part in segments)

    def _show_word(self, word: str, previous: str) -> str:
        is_value = previous.startswith("-") and "=" not in previous and not word.startswith("--")
        if (is_value and is_secret_name(previous)) or _is_token(word):
            self._add(word)
            return MASK
        if word.startswith("{"):
            for name, value in _JSON_MEMBER.findall(word):
                if is_secret_name(name) or _is_token(value):
                    self._add(value)
            return MASK
        if ";" in word and "=" in word and not _URL.match(word):
            return ";".join(self._show_word(part, previous) for part in word.split(";"))
        if not _URL.match(word) and (pair := _PAIR.fullmatch(word)):
            name, joiner, value = pair.groups()
            if previous in _CARRIERS or is_secret_name(name):
                self._add(value)
                return name + joiner + MASK
            if joiner == "=":
                return name + joiner + self._show_word(value, name)
        if len(inner := word.split()) > 1 and not word.startswith("/"):
            return " ".join(map(self._show_word, inner, ["", *inner]))
        if not self._folders and re.match(r"[/~]|[A-Za-z]:\\", word):
            return re.split(r"[/\\]", word.rstrip("/\\"))[-1] or word
        return self.show_url(word)


def _is_token(word: str) -> bool:
    """Whether `word` looks random, as keys do and the names of packages and files do not."""
    if _KNOWN_TOKEN.fullmatch(word) or re.fullmatch(r"eyJ[\w-]+\.[\w-]+\.[\w-]*", word):
        return True
    if len(word) < 16 or not re.fullmatch(r"[A-Za-z0-9_+=-]+", word) or word.startswith("-"):
        return False
    return len(re.findall(r"[0-9]+", word)) >= 3 or bool(
        re.search(r"(?=[A-Za-z]*[0-9])[A-Za-z0-9]{16}", word)
    )
