"""Services on one store."""

import threading
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Invariant, Manifest, Policy
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.program import Program, Ungated, assemble, changed, read_program, stamp
from worldfleet.runtime.recipe import Recipe, parse_time
from worldfleet.runtime.replay import Verification
from worldfleet.runtime.starts import RowsByService, Setup, open_journal
from worldfleet.runtime.tools import Tool, Toolbox
from worldfleet.runtime.verify import verify_world
from worldfleet.runtime.wiring.place import Place
from worldfleet.store.shelf import Shelf

__all__ = ["Tool", "Ungated", "World"]


class World:
    def __init__(self, name: str, program: Program, workspace: Workspace | None = None) -> None:
        self.name, self.program, self._workspace = name, program, workspace
        self._seen = program.stamps
        self._reloading = threading.Lock()

    def __repr__(self) -> str:
        return f"<World {self.name}: {', '.join(self.services)}>"

    @classmethod
    def load(cls, workspace: Workspace, name: str) -> Self:
        """A manifest or a lone service, with the tools that the gate kept. Raises `Ungated` after an edit."""
        workspace = Workspace(workspace.root.absolute())
        return cls(name, read_program(workspace, name), workspace)

    @classmethod
    def of_draft(cls, draft: Draft, *, cache: Path | None = None) -> Self:
        """Every tool that compiles, gated or not. `cache` is a folder in which to keep the base."""
        place, manifest = Place.of(draft.name), Manifest(services=[draft.name])
        recipe = Recipe(place, manifest, [draft], cache)
        return cls(draft.name, assemble(place, manifest, recipe, {draft.name: Toolbox(draft, None)}, {}))

    @classmethod
    def of_manifest(
        cls, workspace: Workspace, name: str, manifest: Manifest, *, like: "World | None" = None
    ) -> Self:
        """The world that an unwritten manifest would make. It shares the base of `like`, if it can."""
        return cls(
            name, read_program(workspace, name, manifest=manifest, like=like.program.recipe if like else None)
        )

    def with_code(self, service: str, code: str) -> Self:
        """The same world, on the same base, with `code` as one service's `tools.py`."""
        old = self.program.toolbox(service)
        toolboxes = {**self.program.toolboxes, service: Toolbox(old.draft, old.report, code)}
        return type(self)(self.name, replace(self.program, toolboxes=toolboxes, stamps={}))

    @property
    def description(self) -> str:
        return self.program.description

    @property
    def services(self) -> list[str]:
        return list(self.program.toolboxes)

    @property
    def invariants(self) -> list[Invariant]:
        return list(self.program.manifest.invariants)

    @property
    def policies(self) -> list[Policy]:
        """The pages of its handbook: each invariant's prose, and then the rest."""
        manifest = self.program.manifest
        return [
            Policy(name=one.name, policy=one.policy) for one in (*manifest.invariants, *manifest.policies)
        ]

    @property
    def broken(self) -> dict[tuple[str, str], str]:
        """Why each tool that does not compile does not, by service and tool."""
        toolboxes = self.program.toolboxes.items()
        return {(service, tool): why for service, box in toolboxes for tool, why in box.broken.items()}

    def tools(self) -> list[Tool]:
        return [tool for toolbox in self.program.toolboxes.values() for tool in toolbox.tools()]

    def episode(
        self, name: str | None = None, *, rows: RowsByService | None = None, now: str | datetime | None = None
    ) -> Episode:
        """A fresh episode in memory; or, with a name, the one on disk, which is made if need be.

        It starts at `now`, with `rows` (by service and table) added to the seeded ones.
        """
        program, setup = self.program, Setup(rows, None if now is None else parse_time(now, "now"))
        if name is not None:
            return Episode(self, program, open_journal(self.shelf(), program, name, setup), name)
        start = program.recipe.now if setup.now is None else setup.now
        return Episode(
            self, program, setup.start(program.recipe, program.recipe.base(start), start), None, start
        )

    def episodes(self) -> list[str]:
        """The names of its episodes on disk. Archived ones end in `@N`."""
        return self.shelf().names() if self._workspace else []

    def delete_episode(self, name: str) -> None:
        """Delete one from the disk, even while it is in use."""
        self.shelf().delete(name)

    def verify(self, episode: str | None = None) -> Verification:
        """Check the seed and run the demonstrations; and replay and check the named episode, if any."""
        return verify_world(self, episode)

    def workspace(self) -> Workspace:
        if self._workspace is None:
            raise BadInput(f"this copy of {self.name} has no workspace to keep episodes in", "give no name")
        return self._workspace

    def shelf(self) -> Shelf:
        return Shelf.of(self.workspace(), self.name)

    def outdated(self) -> bool:
        """Whether a file has changed since the last attempt to read them. It costs a `stat` for each."""
        return changed(self._seen)

    def reload(self) -> Self:
        """Read the files again, in place. If that fails, the world stays as it was.

        Open episodes take up the new code. After a change of schema or seed, a named one is archived and
        starts afresh, and an unnamed one goes on with the code that it had.
        """
        with self._reloading:
            if self._workspace:
                self._seen = {path: stamp(path) for path in self._seen}
                self.program = read_program(self._workspace, self.name, like=self.program.recipe)
                self._seen = self.program.stamps
        return self
