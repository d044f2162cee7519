"""Decides which service each harvested spec becomes, so that no source takes over another's."""

import re
from collections.abc import Sequence
from itertools import count

from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace


def same_source(old: Spec, new: Spec) -> bool:
    """Whether `new` is a later reading of `old`. Two files may share a name, so the tools count too."""
    ours, theirs = ({tool.name for tool in spec.tools} for spec in (old, new))
    return old.source == new.source and 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def assign_names(workspace: Workspace, specs: Sequence[Spec]) -> list[str]:
    """A name for each spec: the one that it had last time, or else its own, numbered if that is taken."""
    stems = {_stem(spec.name) for spec in specs}
    holders = {name: _holder(workspace, name) for name in workspace.services() if _stem(name) in stems}
    taken = {name: holder for name, holder in holders.items() if holder}
    names: dict[int, str] = {}
    for exact in (True, False):
        for index, spec in enumerate(specs):
            near = [spec.name] if exact else [name for name in taken if _stem(name) == _stem(spec.name)]
            for name in near:
                free = index not in names and name not in names.values()
                if free and name in taken and same_source(taken[name], spec):
                    names[index] = name

    used = {*taken, *(spec.name for index, spec in enumerate(specs) if index not in names)}
    for index, spec in enumerate(specs):
        if index not in names:
            numbered = (f"{_stem(spec.name)}-{number}" for number in count(2))
            names[index] = next(n for n in numbered if n not in used) if spec.name in taken else spec.name
            used.add(names[index])
    return [names[index] for index in range(len(specs))]


def _stem(name: str) -> str:
    return re.sub(r"-[0-9]+$", "", name)


def _holder(workspace: Workspace, name: str) -> Spec | None:
    try:
        return Spec.read(workspace.service_folder(name) / "spec.json")
    except BadInput:
        return None
