"""What has become of each row, and when: its state, its dates and its sums."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from worldfleet.runtime.seeding.clock import DAY, HOUR, MINUTE, OFFICE_DAY, OPENING, from_office
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words

Times = list[int | None]
_TAX = 0.08


def ending(state: object) -> str | None:
    """Whether a state's name says that the row is `done` or `removed`."""
    cues, said = vocabulary().cues, words(str(state))
    if "not" in said:
        return None
    return next((end for end in ("removed", "done") if any(word in cues[end] for word in said)), None)


class Life:
    def __init__(self, sheet: Sheet, states: Callable[[], list[object] | None]) -> None:
        self.sheet, self.clock, self._states = sheet, sheet.setting.clock, states
        self.rows = range(len(sheet))
        self.edges = (len(sheet.fixed), len(sheet) - 1)

    @cached_property
    def created(self) -> list[int]:
        return [from_office(moment) for moment in self.sheet.created]

    @cached_property
    def updated(self) -> list[int]:
        random, latest = self.sheet.rng("updated").random, self.clock.latest
        reach = OFFICE_DAY * {"leaf": 0.1, "record": 20}.get(self.sheet.role, 400)
        return [
            from_office(moment + int(min(max(latest - moment, 0), reach) * random()))
            for moment in self.sheet.created
        ]

    @cached_property
    def done(self) -> list[bool]:
        if (states := self._states()) is not None:
            return [ending(state) == "done" for state in states]
        return self.ripe

    @cached_property
    def ripe(self) -> list[bool]:
        """The rows that are likeliest to be finished: older ones, and never the first or the last."""
        if self.sheet.family.timing in ("scheduled", "cycles"):
            return [end < self.clock.now for _, end in self.spans]
        random, size = self.sheet.rng("ripe").random, len(self.sheet)
        return [row not in self.edges and random() < 0.65 - 0.55 * row / size for row in self.rows]

    def happened(self, event: str) -> list[bool]:
        """Whether each row has been `closed`, `archived`, `starred`...: one answer for flags and dates."""
        cues, stem = vocabulary().cues, event[:5]
        states = self._states() or []
        matches = [any(word.startswith(stem) for word in words(str(state))) for state in states]
        if event in cues["done"]:
            return matches if any(matches) and event == "merged" else self.done
        if any(matches):
            return matches
        random = self.sheet.rng("event", stem).random
        if event in cues["removed"] or event in cues["rare"]:
            return [row not in self.edges and random() < 0.08 for row in self.rows]
        if event in cues["normal"]:
            return [row in self.edges or random() < 0.88 for row in self.rows]
        if event in cues["first"]:
            return [row == 0 for row in self.rows]
        return [random() < (0.3 if row not in self.edges else 0) for row in self.rows]

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """When each row starts and ends."""
        rng, timing, midnight = self.sheet.rng("spans"), self.sheet.family.timing, self.clock.midnight
        if timing == "cycles":
            return self._cycles()
        spans = []
        for row, created in enumerate(self.created):
            if timing == "logged":
                length = rng.choice((15, 30, 45, 60, 90, 120, 180)) * MINUTE
                end = created - created % (5 * MINUTE)
                spans.append((end - length, end))
            elif timing == "scheduled":
                days = rng.randint(1, 6) if row % 2 == 0 or row in self.edges else rng.randint(-12, 16)
                day = max(midnight + days * DAY, created - created % DAY + DAY)
                start = day + OPENING + rng.randint(2, 17) * 30 * MINUTE
                spans.append((start, start + rng.choice((30, 30, 45, 60, 60, 90)) * MINUTE))
            else:
                start = created - created % DAY + rng.randint(1, 3) * DAY + OPENING + HOUR
                soon = rng.randint(1, 7) if row % 2 == 0 else rng.randint(-6, 30)
                days = rng.randint(20, 150) if self.sheet.role not in ("record", "leaf") else soon
                end = start + rng.randint(3, 14) * DAY if self.done[row] else midnight + days * DAY
                spans.append((start, max(end - end % DAY + 17 * HOUR, start + 8 * HOUR)))
        return spans

    def _cycles(self) -> list[tuple[int, int]]:
        """Fortnights back to back within each parent: the last is to come, and the one before it is on."""
        sheet = self.sheet
        parents = sheet.links[sheet.anchor] if sheet.anchor else [None] * len(sheet)
        sizes = Counter(parents)
        left = sizes.copy()
        spans = []
        for parent in parents:
            left[parent] -= 1
            back = min(left[parent] - (sizes[parent] > 1), 1000)
            start = self.clock.midnight - (5 + 14 * back) * DAY + OPENING + HOUR
            spans.append((start, start + 13 * DAY + 8 * HOUR))
        return spans

    def times(self, moment: str) -> Times:
        """The time of `start`, `expiry` or another of the moments in `data/cues.yaml`, or of an event."""
        rng, midnight = self.sheet.rng("moment", moment), self.clock.midnight
        match moment:
            case "created":
                return [*self.created]
            case "updated":
                return [*self.updated]
            case "start":
                return [start for start, _ in self.spans]
            case "end":
                return [end for _, end in self.spans]
            case "own":
                return self.times("start" if self.sheet.family.timing != "period" else "created")
            case "next":
                return [midnight + rng.randint(1, 10) * DAY + rng.randint(8, 17) * HOUR for _ in self.rows]
            case "expiry":
                return [midnight + rng.randint(20, 365) * DAY for _ in self.rows]
            case "birth":
                return [midnight - rng.randint(23 * 365, 60 * 365) * DAY for _ in self.rows]
        return [when if so else None for when, so in zip(self.updated, self.happened(moment), strict=True)]

    @cached_property
    def quantities(self) -> list[int]:
        choice = self.sheet.rng("quantities").choice
        return [choice((1, 1, 1, 2, 2, 3, 4, 5, 10)) for _ in self.rows]

    @cached_property
    def prices(self) -> list[int]:
        """In cents. A payment is for its invoice's amount, and a line is at its product's price."""
        sheet, random = self.sheet, self.sheet.rng("prices").random
        low, high = sheet.family.price
        prices = []
        for topic in sheet.story.topics:
            price = float(topic.pins.get("price") or low * (high / low) ** random())
            unit = 1 if price < 100 else 5 if price < 2000 else 500
            prices.append(round(price * 100) if "price" in topic.pins else round(price / unit) * unit * 100)
        for name in sheet.early:
            target = sheet.targets[name]
            if name in sheet.links and target.family.name in sheet.family.priced_by:
                theirs = target.life.sums("total" if target.role == "record" else "price")
                prices = [
                    own if at is None else theirs[at]
                    for own, at in zip(prices, sheet.links[name], strict=True)
                ]
        return prices

    def sums(self, which: str) -> list[int]:
        """`price`, `subtotal`, `tax`, `total`, `paid` or `balance`, in cents. They add up."""
        if which == "price":
            return self.prices
        said = {word for name in self.sheet.table.columns for word in words(name)}
        counts = self.quantities if said & {"quantity", "qty", "items", "lines"} else [1] * len(self.sheet)
        rate = _TAX if "tax" in said and "subtotal" in said else 0
        net = [price * count for price, count in zip(self.prices, counts, strict=True)]
        if which == "subtotal":
            return net
        if which == "tax":
            return [round(cents * _TAX) for cents in net]
        totals = [cents + round(cents * rate) for cents in net]
        if which == "total":
            return totals
        return [cents * (done == (which == "paid")) for cents, done in zip(totals, self.done, strict=True)]
