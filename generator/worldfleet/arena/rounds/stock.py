"""The arena's own copies of its worlds, which it samples and complexifies."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Self

from worldfleet.build.complexify import complexify
from worldfleet.build.files import write_files
from worldfleet.build.loading import load
from worldfleet.build.manifest import set_rounds
from worldfleet.formats.arena import Growth, Stocked, Stocktake
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.taxonomy import classify
from worldfleet.runtime.world import World
from worldfleet.tasks.sets.exporting import files_of

_INDEX = "pool.json"


class Stock:
    """A workspace whose manifests are set for each stage. A set of tasks takes its own copy with it."""

    def __init__(self, folder: Path) -> None:
        self.workspace = Workspace(folder.absolute())
        self.worlds = Stocktake.read(folder / _INDEX).worlds

    @classmethod
    def at(cls, folder: Path, names: Sequence[str], workspace: Path) -> Self:
        """The worlds are copied once, so a later edit of the user's does not reach the arena."""
        if not (folder / _INDEX).exists():
            worlds = [load(name, workspace=workspace) for name in names] or _all_of(workspace)
            index = {
                world.name: Stocked(category=_category(world), rounds=world.program.manifest.rounds)
                for world in worlds
            }
            files = files_of(worlds)
            shutil.rmtree(draft := folder.with_name(f".{folder.name}"), ignore_errors=True)
            write_files(draft, files | {_INDEX: Stocktake(worlds=index).to_json().encode()})
            draft.rename(folder)
        return cls(folder)

    def sample(self, names: Iterable[str], count: int, rng: Random) -> list[str]:
        """One of each category, then a second of each, and so on. A larger sample holds a smaller one."""
        groups = defaultdict(list)
        for name in sorted(names):
            groups[self.worlds[name].category].append(name)
        shuffled = [rng.sample(group, len(group)) for group in rng.sample(list(groups.values()), len(groups))]
        return [name for turn in zip_longest(*shuffled) for name in turn if name][:count]

    def manifest(self, name: str) -> Manifest:
        path = self.workspace.manifest_path(name)
        return Manifest.read(path) if path.exists() else Manifest(services=[name])

    def grow(self, names: Iterable[str], growth: Growth) -> None:
        """Gives each world just the rounds that `growth` has for it."""
        for name in names:
            manifest, rounds = self.manifest(name), self.worlds[name].rounds + growth.rounds.get(name, 0)
            if manifest.rounds != rounds:
                set_rounds(self.workspace, name, manifest.model_copy(update={"rounds": rounds}))

    def complexified(self, names: Sequence[str], growth: Growth) -> Growth:
        """A round more for each, where the result verifies."""
        self.grow(names, growth)
        more = Growth(rounds=dict(growth.rounds))
        for name in names:
            try:
                findings = complexify(self.workspace, name, write=False).findings
            except BadInput as error:
                findings = [error.message]
            if findings:
                more.refusals.append(f"{name}: {findings[0]}")
            else:
                more.rounds[name] = more.rounds.get(name, 0) + 1
        return more


def _all_of(workspace: Path) -> list[World]:
    """Its worlds and lone services that can write; or else the built-in worlds."""
    own = Workspace(workspace)
    worlds = [load(name, workspace=workspace) for name in own.manifests()]
    for name in sorted(
        set(own.services()) - {one for world in worlds for one in (world.name, *world.services)}
    ):
        with suppress(BadInput):  # The gate kept none of its tools.
            worlds.append(load(name, workspace=workspace))
    writing = [one for one in worlds if any(not tool.annotations.get("readOnlyHint") for tool in one.tools())]
    return writing or worlds or [load(name, workspace=workspace) for name in Workspace.builtin().manifests()]


def _category(world: World) -> str:
    """That of most of its tools."""
    tools: Counter[str] = Counter()
    for draft in world.program.recipe.drafts:
        tools[classify(draft.spec)[0]] += len(draft.spec.tools)
    return tools.most_common(1)[0][0]
