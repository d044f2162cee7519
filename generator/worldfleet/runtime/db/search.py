"""Looking for words anywhere in a row."""

import re
from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db.cells import as_text, leaves
from worldfleet.runtime.db.compare import folded
from worldfleet.runtime.db.limits import QUERY_CHARACTERS
from worldfleet.runtime.db.records import Filter, Predicate, Records, Row
from worldfleet.runtime.db.results import shown
from worldfleet.runtime.db.shapes import Shape

_WORD = re.compile(r"""(?<!\S)'([^']+)'(?!\S)|["“]([^"”]+)["”]|(\S+)""")
_SQL_FINDS = re.compile(r"[A-Za-z][\w @./:-]*", re.ASCII)
_SQL_COLUMNS = 200
_STRAY = """.,;:!?()[]{}<>"'`“”*%#@"""


def words(value: Any) -> list[str]:
    """The words and quoted phrases in `value`, without the punctuation around them."""
    text = " ".join(map(as_text, leaves(value)))
    if len(text) > QUERY_CHARACTERS:
        raise Refusal(f"A search has at most {QUERY_CHARACTERS:,} characters. Use a few telling words.")
    found = [part[1] or part[2] or trimmed(part[3]) for part in _WORD.finditer(text)]
    # Punctuation alone is sought as it is, but for a wildcard.
    return [word for word in found if word] or text.replace("*", " ").replace('""', " ").split()


def trimmed(word: str) -> str:
    return word.strip(_STRAY) if any(map(str.isalnum, word)) else ""


def _may_hold(column: str) -> str:
    """LIKE knows the case of ASCII letters only, so any other text is left to Python."""
    return f'"{column}" LIKE ? OR length("{column}") < length(CAST("{column}" AS BLOB))'


class Search:
    """Tests for words in one table's rows. Several tests of one row share the work of reading it."""

    def __init__(self, records: Records, shape: Shape, columns: Sequence[str] | None = None) -> None:
        self.records, self.shape = records, shape
        every = [name for name, column in shape.columns.items() if not column.secret]
        self.columns = every if columns is None else columns
        self._row: Row | None = None
        self._text, self._ids = "", set[str]()

    def having(self, word: str) -> Predicate:
        wanted = word.casefold()

        def test(row: Row) -> bool:
            if row is not self._row:
                self._read(row)
            return wanted in self._text or wanted in self._ids

        return test

    def text(self, row: Row) -> str:
        """All the words of `row`, in lower case."""
        self._read(row)
        return self._text

    def require(self, where: Filter, words: Sequence[str]) -> None:
        """Make `where` test for each of `words`, and have SQL drop the rows that cannot hold the longest."""
        where.tests += map(self.having, words)
        word = max(filter(_SQL_FINDS.fullmatch, words), key=len, default="")
        if not word or not 0 < len(self.columns) <= _SQL_COLUMNS:
            return
        clauses = []
        for name in self.columns:
            clauses.append(_may_hold(name))
            if name not in self.shape.shown:
                continue
            target = self.records.shapes[self.shape.references[name]]
            if self.shape.columns[name].type in ("list", "json"):
                clauses.append(f""""{name}" != '[]'""")
            elif title := target.table.title:
                titled = f'SELECT "{target.key}" FROM "{target.stored}" WHERE {_may_hold(title)}'
                clauses.append(f'"{name}" IN ({titled})')
        clause = " OR ".join(clauses)
        where.add(f"({clause})", *[f"%{word}%"] * clause.count("?"))

    def _read(self, row: Row) -> None:
        shape, texts, ids = self.shape, [], []
        for name in self.columns:
            if row.cells[name] is None or name in shape.stamps:
                continue
            value, table = row[name], shape.references.get(name)
            if name in shape.shown:
                texts.append(shown(self.records, shape, name, value))
            target = self.records.shapes[table] if table else shape
            if (target.key if table else name) in target.opaque:
                ids.append(value)
            elif isinstance(value, str | list | dict):
                texts.append(value)
            elif name in (shape.key, *shape.table.lookup):
                ids.append(value)
        self._row, self._ids = row, set(map(folded, leaves(ids)))
        self._text = "\n".join(
            [as_text(leaf) for leaf in leaves(texts) if not isinstance(leaf, bool)]
        ).casefold()
