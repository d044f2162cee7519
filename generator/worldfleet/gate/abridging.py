"""A draft with less of its supplied data, for cases that do not depend on it."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from worldfleet.formats.workspace import Draft
from worldfleet.gate.suites import Suite

MOST_ROWS = 2_000


def abridged(draft: Draft, suites: Iterable[Suite]) -> Draft:
    """Generated cases make their own rows, so a long table only slows them. Others may name any row."""
    if any(case.origin != "blueprint" for suite in suites for case in suite.cases):
        return draft
    tables = draft.service.tables
    paths = {name: path for path in draft.data if (name := PurePosixPath(path).stem) in tables}
    cited = {
        column.refers
        for name in paths
        for own, column in tables[name].columns.items()
        if not tables[name].supplied and f'"{own}"' in draft.files[paths[name]]
    }
    cut = {
        path: "\n".join(draft.files[path].split("\n", MOST_ROWS)[:MOST_ROWS])
        for name, path in paths.items()
        if tables[name].supplied and name not in cited and draft.files[path].count("\n") > MOST_ROWS
    }
    return Draft(draft.name, {**draft.files, **cut}) if cut else draft
