"""What one round adds to a table: more rows, a longer past, skew, near-duplicates and edge cases."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil
from random import Random

from worldfleet.runtime.seeding.cast import Cast
from worldfleet.runtime.seeding.growth import naming, oddities, placing
from worldfleet.runtime.seeding.growth.copying import Register, Rows, Variation, copy
from worldfleet.runtime.seeding.growth.habits import Habits
from worldfleet.runtime.seeding.growth.oddities import Oddity, Sketch
from worldfleet.runtime.seeding.growth.survey import Ledger, Record
from worldfleet.runtime.seeding.growth.web import Web

_MORE, _PAST, _SKEW, _LOOKALIKES = 0.3, 0.2, 1.0, 0.05
"""What each move adds in a round, as a share of the rows that the table had at first."""
_MOST = 2000
"""The most rows that one move sets out to add to a table."""
_LONGEST_STORY = 300
_FAVOURITES = (0, 0, 0, 0, 1, 1, 2)
"""How skew is dealt among a table's three favoured parents."""
_PATIENCE = 25


class Moves:
    def __init__(self, ledgers: Sequence[Ledger], cast: Cast, now: int, seed: str) -> None:
        self._now, self._seed, self._web = now, seed, Web(ledgers)
        self._story = cache(Habits(ledgers, self._web).story)
        self._register = Register(ledgers)
        people = max((len(one.records) for one in ledgers if one.sheet.family.cast), default=0)
        self._directory = naming.Directory(cast, people, Random(f"{seed}/strangers"))
        free = [one for one in ledgers if one.grows and not one.table.open]
        # Companies and people first, since their stories bring rows to the other tables.
        self._rooted = [
            ledger
            for role in ("party", "container", "record", "leaf")
            for ledger in free
            if ledger.sheet.role == role
        ]

    def of_round(self, number: int) -> Iterator[list[Rows]]:
        """Batches of copies, each of one table's stories."""
        rng = Random(f"{self._seed}/{number}")

        def long_ago(sketch: Sketch) -> bool:
            earliest = max(sketch.leeway.start, -365 * number)
            if earliest > -7 or not placing.is_over(sketch.variation.story, self._now):
                return False
            sketch.variation.days = rng.randint(earliest, earliest // 3)
            return sketch.variation.days in sketch.leeway

        for share, change in ((_MORE, None), (_PAST, long_ago)):
            added: Counter[Ledger] = Counter()
            for ledger in self._rooted:
                homes = self._homes(ledger) if change is None else []
                yield self._batch(ledger, _quota(ledger, share), added, rng, homes, change)
        for ledger in self._rooted:
            if not ledger.sheet.family.cast and (favoured := self._favoured(ledger)):
                yield self._batch(ledger, _quota(ledger, _SKEW), Counter(), rng, favoured, None)
        for ledger in self._rooted:
            yield self._batch(ledger, _quota(ledger, _LOOKALIKES), Counter(), rng, [], oddities.lookalike)
            for oddity in oddities.EDGE_CASES:
                yield self._batch(ledger, 1, Counter(), rng, [], oddity)

    def _homes(self, ledger: Ledger) -> list[Record]:
        """The parents that have such rows already, and so can have more."""
        parents = (record.target(ledger.sheet.anchor) for record in ledger.records)
        return sorted({parent: None for parent in parents if parent}, key=lambda parent: parent.at)

    def _favoured(self, ledger: Ledger) -> list[Record]:
        """The oldest, since any story can have happened to them; and of those, ones that are still going."""
        homes = sorted(self._homes(ledger), key=lambda one: one.ledger.is_finished(one.cells))
        return [homes[place % ceil(len(homes) / 4)] for place in _FAVOURITES] if len(homes) > 1 else []

    def _batch(
        self,
        ledger: Ledger,
        quota: int,
        added: Counter[Ledger],
        rng: Random,
        homes: Sequence[Record],
        change: Oddity | None,
    ) -> list[Rows]:
        batch: list[Rows] = []
        failures, deal = 0, _dealer(ledger.records, rng)
        while added[ledger] < quota and failures < _PATIENCE:
            sketch = self._sketch(deal(), rng.choice(homes) if homes else None, rng)
            if sketch and (change is None or change(sketch)) and (rows := self._copy(sketch)):
                batch.append(rows)
                added.update(ledger for ledger, _ in rows)
                failures = 0
            else:
                failures += 1
        return batch

    def _sketch(self, root: Record, home: Record | None, rng: Random) -> Sketch | None:
        if len(self._web.estate(root)) > _LONGEST_STORY or not (story := self._story(root)):
            return None
        stand_ins = placing.stand_ins(story, home, self._web, rng) if home else {}
        if stand_ins is None:
            return None
        variation = Variation(story, stand_ins)
        if not (leeway := placing.leeway(variation, self._now)):
            return None
        variation.days = min(max(rng.randint(-6, -1), leeway.start), leeway[-1])
        return Sketch(variation, leeway, self._directory, rng)

    def _copy(self, sketch: Sketch) -> Rows | None:
        variation, name = sketch.variation, sketch.name
        wording, outside = variation.wording, placing.outside(variation.story, self._web)
        kept = {value for row in outside for value in row.cells.values() if isinstance(value, str)}
        wording.move(variation.stand_ins)
        wording.recast(variation.story, self._directory, kept)
        is_moved = variation.stand_ins and sketch.root.ledger.sheet.role in ("record", "leaf")
        is_named = (sketch.root, sketch.root.ledger.name) in variation.edits or name in wording.phrases
        if name and not is_moved and not is_named:
            sketch.rename(naming.sequel(name, sketch.root.ledger, sketch.rng))
        return copy(variation, self._web, self._register)


def _quota(ledger: Ledger, share: float) -> int:
    return min(ceil(len(ledger.records) * share), _MOST)


def _dealer(records: Sequence[Record], rng: Random) -> Callable[[], Record]:
    """Gives each record once, in any order, before it gives any twice."""
    deck: list[Record] = []

    def deal() -> Record:
        if not deck:
            deck.extend(rng.sample(records, len(records)))
        return deck.pop()

    return deal
