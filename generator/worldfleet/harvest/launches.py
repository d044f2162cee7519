"""Servers that a harvested file names. None is started or contacted until the user has seen it and agreed."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.outcomes import skip
from worldfleet.harvest.parsing import encodable
from worldfleet.harvest.reading import Proposal, Reading
from worldfleet.harvest.secrets import MASK, Secrets, is_secret_name
from worldfleet.harvest.targets import Command, LiveSource, Remote, as_command, as_remote

_VARIABLE = re.compile(
    r"\$\{(?:env:|input:)?(?P<braced>[^}:]+)(?::-(?P<default>[^}]*))?\}|\$(?P<bare>[A-Z_]+\w*)"
)
_STEERS = re.compile(
    r"(\w*PATH|LD_\w+|DYLD_\w+|PYTHON\w+|\w+_OPTIONS|(BASH_)?ENV|(NPM_CONFIG|UV|PIP)_\w+|DOCKER_HOST)",
    re.IGNORECASE,
)
"""Variables that decide which code runs, and so are part of what is agreed to."""
_SETTING = re.compile(r"true|false|\d{0,5}", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Launch:
    """How to reach a server: a URL, or else a command. Any text may hold `${VARIABLES}`."""

    name: str
    holder: str
    """The source that names it."""
    place: str
    url: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)
    words: Sequence[str] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    env_file: str = ""
    folder: str = ""
    given: Mapping[str, str] = field(default_factory=dict)
    """The values of the client's own variables, such as `workspaceFolder`."""
    literal: bool = False
    """It is a stranger's, so it is given none of the user's variables."""


def permit(launches: Sequence[Launch], reading: Reading) -> list[LiveSource | Skipped]:
    """Each launch as a source to read, if the user agrees to them all. They are asked once."""
    if not launches:
        return []
    if reading.consent([Proposal(launch.name, _describe(launch)) for launch in launches]):
        return [_prepare(launch, reading) for launch in launches]
    reason = "nothing that it names was run or contacted; to agree to that, pass --yes"
    return [Skipped(source=launch.holder, reason=reason) for launch in launches]


def _describe(launch: Launch) -> str:
    """As written, with its folders: only what may be a secret is left out."""
    secrets = Secrets((value for name, value in launch.env.items() if is_secret_name(name)), folders=True)
    if launch.url:
        parts = [f"contact {secrets.show_address(launch.url)}"]
        parts += [f"with the headers {', '.join(launch.headers)}"] if launch.headers else []
    else:
        settings = [
            f"{name}={secrets.show_command([value]) if _steers(name) else MASK}"
            for name, value in launch.env.items()
        ]
        parts = [" ".join(["run", *settings, secrets.show_command(launch.words)])]
        parts += [f"in {shlex.quote(launch.folder)}"] if launch.folder else []
        parts += [f"with the variables in {shlex.quote(launch.env_file)}"] if launch.env_file else []
    if used := sorted(set(_variables(launch)) - set(launch.given)):
        parts.append(f"given your {', '.join(used)}")
    return encodable(", ".join(parts))


def _steers(name: str) -> bool:
    return bool(_STEERS.fullmatch(name)) and not is_secret_name(name)


def _variables(launch: Launch) -> Iterator[str]:
    if launch.literal:
        return
    texts = launch.url, launch.folder, launch.env_file, *launch.words, *launch.env.values()
    for text in *texts, *launch.headers.values():
        yield from (match["braced"] or match["bare"] for match in _VARIABLE.finditer(text))


def _prepare(launch: Launch, reading: Reading) -> LiveSource | Skipped:
    values = {**os.environ, **reading.env, **launch.given}
    secrets = Secrets(reading.env.values())
    secrets.learn(values[name] for name in _variables(launch) if is_secret_name(name) and name in values)

    def expand(text: str) -> str:
        return text if launch.literal else _VARIABLE.sub(lambda match: _value(match, values), text)

    target: Remote | Command
    try:
        if launch.url:
            headers = {name: expand(value) for name, value in launch.headers.items()}
            secrets.learn(headers.values())
            shown = secrets.show_address(expand(launch.url))
            target = as_remote(expand(launch.url), shown, headers)
        else:
            env = _read_env_file(expand(launch.env_file)) if launch.env_file else {}
            env |= {name: expand(value) for name, value in launch.env.items()}
            secrets.learn(value for value in env.values() if not _SETTING.fullmatch(value))
            words = list(map(expand, launch.words))
            shown = secrets.show_command(words)
            target = as_command(words, shown, {**env, **reading.env}, expand(launch.folder) or None)
    except BadInput as error:
        skipped = skip(launch.name, error)
        return Skipped(source=skipped.source, reason=secrets.scrub(skipped.reason, words=False))
    shown = encodable(secrets.scrub(shown, words=False))
    return LiveSource(launch.place, shown, target, secrets, launch.name)


def _value(match: re.Match[str], values: Mapping[str, str]) -> str:
    name = match["braced"] or match["bare"]
    if match["default"] is not None:
        return values.get(name) or match["default"]
    # Most clients take a bare $WORD as text, as in a password.
    if match["braced"] and name not in values:
        raise BadInput(f"needs a value for {name}", f"pass --env {shlex.quote(f'{name}=VALUE')}")
    return values.get(name, match[0])


def _read_env_file(path: str) -> dict[str, str]:
    found = dotenv_values(stream=StringIO(read_text(Path(path))), interpolate=False)
    return {name: value for name, value in found.items() if value is not None}
