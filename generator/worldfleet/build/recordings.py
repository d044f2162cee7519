"""Reads the recordings given to `generate`, and decides which service each is of."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.recording import Recording
from worldfleet.formats.spec import Spec
from worldfleet.harvest.outcomes import Found, name_apart
from worldfleet.harvest.parsing import plain
from worldfleet.harvest.tools import read_tools


class Recorded(NamedTuple):
    path: Path
    text: str
    recording: Recording


def read_recordings(paths: Sequence[Path]) -> list[Recorded]:
    texts = {read_text(path).rstrip("\n") + "\n": path for path in paths}
    return [Recorded(path, text, Recording.parse(text, str(path))) for text, path in texts.items()]


def specs_of(recordings: Sequence[Recorded]) -> list[Spec]:
    """One for each server, from the last of its recordings that lists its tools."""
    found: dict[str, Found] = {}
    for path, _, recording in recordings:
        if recording.tools:
            source = plain(recording.source)
            tools, skipped = read_tools(plain(list(recording.tools.values())), str(path), source)
            name = service_name(recording.name.rstrip("/").rpartition("/")[2].strip() or path.stem)
            about = plain(recording.instructions)
            spec = Spec(name=name, description=about, source=source, tools=tools, skipped=skipped)
            found[recording.name or source] = Found(spec, origin=source, qualifier=path.stem)
    if not found:
        raise BadInput(f"{recordings[0].path}: holds no list of tools", "give the server's SOURCE as well")
    return [one.spec for one in name_apart(list(found.values()))]


def texts_for(specs: Sequence[Spec], recordings: Sequence[Recorded]) -> list[str | None]:
    """For each spec, the recordings that name more of its tools than of any other's, one after another."""
    texts = [""] * len(specs)
    for path, text, recording in recordings if specs else ():
        named = {*recording.tools, *(call.tool for session in recording.sessions for call in session)}
        shared = [sum(tool.name in named for tool in spec.tools) for spec in specs]
        if not any(shared):
            raise BadInput(f"{path}: has none of these sources' tools", "give a recording of one of them")
        texts[shared.index(max(shared))] += text
    return [text or None for text in texts]
