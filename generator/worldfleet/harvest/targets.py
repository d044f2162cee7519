"""Decides what a source that is not a file means: a URL, or a command."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.files import SUFFIXES
from worldfleet.harvest.outcomes import skip
from worldfleet.harvest.parsing import encodable
from worldfleet.harvest.paths import suggest_path
from worldfleet.harvest.secrets import Secrets, is_secret_name

_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*)://", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_LAUNCHERS = re.compile(
    r"npx|npm|pnpm|yarn|dlx|bunx?|deno|node|tsx|uvx?|pipx|python[\d.]*|docker|podman|go|java|sh|bash|env|cmd"
    r"|tool|run|exec"
)


@dataclass(frozen=True)
class Remote:
    url: str
    headers: Mapping[str, str]

    @property
    def name(self) -> str:
        """The host's most telling label, for a server that does not name itself."""
        labels = (urlsplit(self.url).hostname or "").split(".")
        return next((label for label in reversed(labels[:-1]) if not label.isdigit()), "local")


@dataclass(frozen=True)
class Command:
    words: list[str]
    env: Mapping[str, str]
    folder: str | None = None

    @property
    def name(self) -> str:
        """The package or script, for a server that does not name itself."""
        for word in self.words:
            name = re.split(r"[@:]|==", re.split(r"[/\\]", word)[-1])[0]
            name = re.sub(r"\.(py|[cm]?[jt]s|jar|exe|sh)$", "", name)
            if name and word[0] != "-" and "=" not in name and not _LAUNCHERS.fullmatch(name):
                return name
        return "server"


@dataclass(frozen=True)
class LiveSource:
    text: str
    shown: str
    """As it may be stored and printed."""
    target: Remote | Command
    secrets: Secrets
    name: str = ""
    """What a configuration or the catalog calls it. Its `text` is then its place there."""


def locate(source: str, headers: Mapping[str, str], env: Mapping[str, str]) -> LiveSource | Skipped:
    secrets = Secrets([*headers.values(), *env.values()])
    shown = encodable(_show(source, secrets))
    try:
        return LiveSource(source, shown, _resolve(source, shown, headers, env), secrets)
    except BadInput as error:
        return skip(shown, error)


def _show(source: str, secrets: Secrets) -> str:
    """`secrets` learns what is left out."""
    if _SCHEME.match(source):
        return secrets.show_address(source)
    if not _is_command(source):
        return secrets.show_address(source) if re.search("[?:]", source) else source
    try:
        words = split_command(source)
    except ValueError:
        words = re.sub("[\"']", "", source.removeprefix("cmd:")).split()
    assignments, words = _assignments(words)
    secrets.learn(assignments.values())
    return secrets.show_command(words) or "cmd:"


def _resolve(source: str, shown: str, headers: Mapping[str, str], env: Mapping[str, str]) -> Remote | Command:
    if _SCHEME.match(source):
        return as_remote(source, shown, headers)
    if not _is_command(source):
        raise BadInput(f"{shown}: no such file or folder", _missing_hint(source))
    try:
        assignments, words = _assignments(split_command(source))
    except ValueError:
        raise BadInput(f"{shown}: no such file, and as a command it has an open quote", "close it") from None
    if not words:
        raise BadInput(f"{shown}: names no command", 'for example: "npx -y PACKAGE"')
    return as_command(words, shown, {**env, **assignments})


def as_remote(url: str, shown: str, headers: Mapping[str, str]) -> Remote:
    if not url.strip().lower().startswith(("http://", "https://")):
        raise BadInput(f"{shown}: only http and https URLs are sources", "for a file, give its path")
    try:
        parts = urlsplit(url.strip())
        if parts.hostname and parts.port != 0:
            return Remote(url.strip(), headers)
    except ValueError:
        pass
    raise BadInput(f"{shown}: is not a valid URL", "check its host and port")


def as_command(words: list[str], shown: str, env: Mapping[str, str], folder: str | None = None) -> Command:
    if any("\0" in text for text in (*words, *env.values())):
        raise BadInput(f"{shown}: holds a null character", "remove it")
    # A server needs the user's proxies and package settings, but none of their other keys.
    inherited = {name: value for name, value in os.environ.items() if not is_secret_name(name)}
    environment = {**inherited, **env}
    words = [os.path.expanduser(word) for word in words]  # noqa: PTH111  # Path would rewrite other words
    if folder and not os.path.isdir(folder := os.path.expanduser(folder)):  # noqa: PTH111, PTH112
        raise BadInput(f"{shown}: the folder to run it in, {folder}, does not exist", "correct it")
    if folder and os.sep in words[0]:
        words[0] = str(Path(folder, words[0]).absolute())
    if not (program := shutil.which(words[0], path=environment.get("PATH"))):
        if os.path.isfile(words[0]):  # noqa: PTH113  # Path raises on an overlong name
            raise BadInput(f"{shown}: that file is not executable", "put its interpreter before it")
        raise BadInput(
            f'{shown}: no such file, and no command "{shown.split()[0]}"', "install it, or give its full path"
        )
    return Command([program, *words[1:]], environment, folder)


def _is_command(source: str) -> bool:
    if source.startswith("cmd:"):
        return True
    # "test specs/slack.json" is a missing file if that folder exists, although `test` is a program.
    folder, name = os.path.split(source)
    in_folder = bool(folder) and os.path.isdir(folder)  # noqa: PTH112  # Path raises on an overlong name
    misspelt_file = in_folder and (" " in folder or not shutil.which(source.split()[0]))
    return bool(re.search(r"\S\s+\S", source)) and not (misspelt_file and name.lower().endswith(SUFFIXES))


def split_command(source: str) -> list[str]:
    command = source.removeprefix("cmd:")
    return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)


def _assignments(words: list[str]) -> tuple[dict[str, str], list[str]]:
    """The `NAME=VALUE` words before the program, as in a shell, and the rest."""
    start = next((index for index, word in enumerate(words) if not _ASSIGNMENT.match(word)), len(words))
    return dict(word.split("=", 1) for word in words[:start]), words[start:]


def _missing_hint(source: str) -> str:
    if re.match(r"localhost\b|[\w.-]+:\d+(/|$)|[\w-]+(\.[\w-]+)+/", source):
        return "a URL starts with http:// or https://"
    if _LAUNCHERS.fullmatch(source):
        return f'put a whole command in quotes: "{source} ..."'
    if shutil.which(source):
        return f'to run it as a server, write "cmd:{source}"'
    return suggest_path(source)
