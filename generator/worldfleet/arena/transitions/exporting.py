"""Writing the transitions of many episodes to one file."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from worldfleet.arena.transitions.deriving import LeftOut, transitions_of
from worldfleet.arena.transitions.prompt import conversation
from worldfleet.arena.transitions.sources import Played
from worldfleet.formats.documents import compact
from worldfleet.formats.transitions import Transition
from worldfleet.formats.writing import replacing


@dataclass
class Exported:
    kinds: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    """Calls, by the reason."""


def export(episodes: Iterable[Played], out: Path, *, limit: int, chat: bool) -> Exported:
    """With no transition, it writes nothing."""
    exported = Exported()
    transitions = _distinct(episodes, limit, exported)
    if first := next(transitions, None):
        with replacing(out) as draft, draft.open("wb") as file:
            for one in chain([first], transitions):
                line = compact(conversation(one) if chat else one.to_data())
                file.write(line.encode(errors="backslashreplace") + b"\n")
    return exported


def _distinct(episodes: Iterable[Played], limit: int, exported: Exported) -> Iterator[Transition]:
    ids = set()
    for played in episodes:
        for one in transitions_of(*played, limit):
            if isinstance(one, LeftOut):
                exported.left_out[str(one)] += 1
            elif one.id in ids:
                exported.left_out["it repeats an earlier call on the same rows"] += 1
            else:
                ids.add(one.id)
                exported.kinds[one.kind] += 1
                yield one
