"""A file of cases as pytest sees it: one item for each case."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from worldfleet.formats.cases import Case
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import distinct
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.gate.runner import Runner
from worldfleet.gate.suites import read_cases
from worldfleet.runtime.world import World

_DRAFTS = pytest.StashKey[dict[Path, Draft]]()
_RUNNER = pytest.StashKey[tuple[Draft, Runner]]()


class CasesFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        folder, root = self.path.parent, self.path.parents[2]
        drafts = self.config.stash.setdefault(_DRAFTS, {})
        try:
            if folder not in drafts:
                drafts[folder] = Draft.read(Workspace(root), folder.name)
            document = read_cases(drafts[folder], self.path.relative_to(root).as_posix())
        except BadInput as error:
            # An error in collecting would stop pytest from running the other files.
            yield _Unreadable.from_parent(self, name="file", why=str(error))
            return
        names = distinct((case.name for case in document.cases), limit=1000, joiner=" ")
        for name, case in zip(names, document.cases, strict=True):
            yield _CaseItem.from_parent(self, name=name, draft=drafts[folder], tool=document.tool, case=case)


class _Item(pytest.Item):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.stem}: {self.name}"


class _Unreadable(_Item):
    def __init__(self, *, why: str, **options: Any) -> None:
        super().__init__(**options)
        self.why = why

    def runtest(self) -> None:
        pytest.fail(self.why, pytrace=False)


class _CaseItem(_Item):
    def __init__(self, *, draft: Draft, tool: str, case: Case, **options: Any) -> None:
        super().__init__(**options)
        self.draft, self.tool, self.case = draft, tool, case

    def runtest(self) -> None:
        if why := self._failure():
            pytest.fail(why, pytrace=False)

    def _failure(self) -> str | None:
        try:
            result = self._runner().run(self.tool, self.case)
        except BadInput as error:
            return str(error)
        if result.call is None:
            return result.failure
        arguments = json.dumps(result.call.arguments, ensure_ascii=False)
        return f"{result.failure}\ncall: {result.call.tool} {arguments}"

    def _runner(self) -> Runner:
        """A service's cases run together, so only the latest world is worth its memory."""
        latest = self.config.stash.get(_RUNNER, None)
        if latest is None or latest[0] is not self.draft:
            latest = self.config.stash[_RUNNER] = (self.draft, Runner(self.draft, World.of_draft(self.draft)))
        return latest[1]
