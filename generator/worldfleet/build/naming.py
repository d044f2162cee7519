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
    existing = workspace.services()
    claimed = {spec.name for spec in specs}
    names = []
    for spec in specs:
        numbered = re.compile(rf"{re.escape(spec.name)}-[0-9]+")
        near = [spec.name, *(name for name in existing if numbered.fullmatch(name) and name not in claimed)]
        holders = {name: holder for name in near if (holder := _holder(workspace, name))}
        former = (name for name, holder in holders.items() if same_source(holder, spec))
        free = (name for n in count(2) if (name := f"{spec.name}-{n}") not in {*existing, *claimed})
        names.append(next(former, None) or (next(free) if spec.name in holders else spec.name))
        claimed.add(names[-1])
    return names


def _holder(workspace: Workspace, name: str) -> Spec | None:
    try:
        return Spec.read(workspace.service_folder(name) / "spec.json")
    except BadInput:
        return None
