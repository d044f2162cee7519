"""Which rows belong with which: by a reference, by a link, or by mentioning an id or an address."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.seeding.growth.survey import Ledger, Record

TOKEN = re.compile(r"\w(?:[\w.@+-]*\w)?")
_TELLING = re.compile(r"(?=.*[^\W\d_])(?=.*[\d@.]).{4,}")


class Web:
    def __init__(self, ledgers: Sequence[Ledger]) -> None:
        self.owners: dict[str, list[tuple[Record, str]]] = {}
        """The rows that each id or address names, each with the column that holds it."""
        self.above: defaultdict[Record, list[Record]] = defaultdict(list)
        """The rows that a row is about."""
        self._below: defaultdict[Record, list[Record]] = defaultdict(list)
        self._estates: dict[Record, dict[Record, None]] = {}
        for ledger in ledgers:
            for name in [group[0] for group in ledger.distinct if len(group) == 1]:
                for record in ledger.records:
                    value = record.cells[name]
                    if isinstance(value, str) and TOKEN.fullmatch(value) and _TELLING.match(value):
                        self.owners.setdefault(value, []).append((record, name))
        for ledger in ledgers:
            for record in ledger.records:
                for other in dict.fromkeys([*_referred(record), *self._mentioned(record)]):
                    if other is not record:
                        self.above[record].append(other)
                        self._below[other] += [record] if ledger.grows else []

    def estate(self, root: Record) -> dict[Record, None]:
        """`root`, and all the rows that are about it however indirectly, nearest first."""
        if root not in self._estates:
            found, waiting = {root: None}, [root]
            for record in waiting:
                waiting += [other for other in self._below[record] if other not in found]
                found |= dict.fromkeys(self._below[record])
            self._estates[root] = found
        return self._estates[root]

    def _mentioned(self, record: Record) -> Iterator[Record]:
        for name, value in record.cells.items():
            if record.ledger.columns[name].refers:
                continue
            for text in leaves(value):
                for token in TOKEN.findall(text) if isinstance(text, str) else ():
                    owners = self.owners.get(token, [])
                    owners = [one for one in owners if not _are_namesakes(record, name, *one)]
                    domain = self.owners.get(token.partition("@")[2], [])
                    for owner, _ in (*owners, *domain):
                        # What merely speaks of a colleague is not theirs.
                        if token == value or not _is_colleague(owner):
                            yield owner


def _are_namesakes(record: Record, name: str, owner: Record, column: str) -> bool:
    """Two tables may happen to number their rows alike."""
    keys = name == record.ledger.table.key and column == owner.ledger.table.key
    return keys and bool(record.ledger.columns[name].generate) and record.ledger.kinds[name].name == "own_id"


def _referred(record: Record) -> Iterator[Record]:
    ledger = record.ledger
    for name, targets in record.targets.items():
        if ledger.columns[name].type == "list":
            continue
        binding = name in (ledger.table.key, ledger.table.parent) or [name] in ledger.distinct
        for target in targets:
            # A colleague owns their membership, but not the tickets that are assigned to them.
            if (
                binding
                or not _is_colleague(target)
                or (ledger.sheet.must_have(name) and not ledger.table.title)
            ):
                yield target


def _is_colleague(record: Record) -> bool:
    return record.ledger.sheet.family.cast == "colleagues"
