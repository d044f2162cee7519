"""Lists and searches the catalog."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from worldfleet.formats.documents import Model
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.database import SEARCHED, open_database, unpack
from worldfleet.harvest.catalog.taxonomy import places
from worldfleet.harvest.parsing import encodable
from worldfleet.harvest.registry import Theme

_SHOWN = (
    *("name", "leader", "description", "category", "subcategory", "tool_names", "source", "place"),
    *("licence", "commit", "first_seen", "last_seen", "changed", "changes"),
)


class Entry(Model):
    name: str
    description: str
    category: str
    subcategory: str
    tools: list[str]
    """Empty for a theme."""
    source: str
    place: str
    licence: str
    commit: str
    first_seen: str
    last_seen: str
    changed: str
    """When a harvest last found it changed, if ever."""
    changes: list[str]
    same_as: list[str]
    """The names of its near-duplicates."""


@dataclass(frozen=True)
class Catalog:
    """Lists and searches give near-duplicates once, as the richest of them. Every name can be looked up."""

    db: Database

    def entries(self, category: str = "") -> list[Entry]:
        """All, or those of `CATEGORY`, `CATEGORY/SUBCATEGORY` or `SUBCATEGORY`, by name."""
        test = "name = leader and ? in ('', category, subcategory, category || '/' || subcategory)"
        return self._select(test, category)

    def entry(self, name: str) -> Entry | None:
        return next(iter(self._select("name = ?", name)), None)

    def search(self, query: str) -> list[Entry]:
        """The entries that hold every word, the best first."""
        query = encodable(query.replace("\0", " "))
        if not (words := self.db.quote_fts(query)):
            return []
        rank = f"bm25(servers_fts, {', '.join(map(str, SEARCHED.values()))})"
        matching = (
            f"servers_fts join servers on id = servers_fts.rowid where servers_fts match ? order by {rank}"
        )
        rows = self.db.execute(f"select leader from {matching}", [words]).fetchall()
        if not query.isascii():  # The index takes a run of Chinese or Japanese for one word.
            holding = "select leader from servers where instr(description || tool_texts, ?) order by name"
            rows += self.db.execute(holding, [query.strip()]).fetchall()
        leading = {entry.name: entry for entry in self.entries()}
        return [leading[name] for name in dict.fromkeys(name for (name,) in rows)]

    def names(self) -> list[str]:
        return [name for (name,) in self.db.execute("select name from servers order by name")]

    def spec(self, name: str) -> Spec | None:
        """None for a theme whose server has not been read."""
        data = self._cell("spec", name)
        return Spec.model_validate(data | {"name": name}) if data else None

    def theme(self, name: str) -> Theme | None:
        data = self._cell("theme", name)
        return Theme.model_validate(data) if data else None

    def _cell(self, column: str, name: str) -> Any:
        row = self.db.execute(f"select {column} from servers where name = ?", [name]).fetchone()
        return unpack(row[0]) if row else None

    def _select(self, test: str, value: str) -> list[Entry]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for name, leader in self.db.execute("select name, leader from servers order by name"):
            groups[leader].append(name)
        entries, query = [], f"select [{'], ['.join(_SHOWN)}] from servers where {test} order by name"
        for cells in self.db.execute(query, [encodable(value)]):
            row = dict(zip(_SHOWN, cells, strict=True))
            row["same_as"] = [name for name in groups[row.pop("leader")] if name != row["name"]]
            row["tools"], row["changes"] = row.pop("tool_names").split(), unpack(row["changes"])
            entries.append(Entry(**row))
        return entries


@contextmanager
def open_catalog(workspace: Workspace) -> Iterator[Catalog]:
    """For reading. It is empty until something has been harvested."""
    with open_database(workspace) as db:
        yield Catalog(db)


def category_names() -> list[str]:
    """Every way to name a part of the taxonomy."""
    return list(dict.fromkeys(name for top, sub in places() for name in (top, f"{top}/{sub}", sub)))
