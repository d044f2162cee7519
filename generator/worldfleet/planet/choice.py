"""Choosing services for what a company needs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from worldfleet.planet.almanac import Industry, needs, plain
from worldfleet.planet.coherence import fittest
from worldfleet.planet.offers import Offer
from worldfleet.planet.scenario import Wish

Pick = Callable[[Sequence[Offer]], Offer]
"""Takes one of several services of one kind."""

_ORIGINS = ("workspace", "catalog", "built-in")
_PACKAGING = {"mcp", "server", "api", "tool"}


@dataclass(frozen=True)
class Coverage:
    """What became of a phrase of the scenario."""

    asked: str
    service: str | None
    gap: str | None = None
    """What is missing, if anything is."""


@dataclass
class Choice:
    """The services chosen so far."""

    offers: Sequence[Offer]
    pick: Pick
    chosen: dict[str, Offer] = field(default_factory=dict)

    def fill(self, kinds: Iterable[str]) -> None:
        """Built-in services come last, since each may bring others that do a job that is already done."""
        wanted = list(dict.fromkeys(kinds))
        for origins in _ORIGINS[:1], _ORIGINS[:2], _ORIGINS:
            for kind in wanted:
                self._fill(kind, origins)
        for kind in wanted:
            for other in needs().kinds[kind].instead:
                for origins in () if self.serving(kind) else (_ORIGINS[:2], _ORIGINS):
                    self._fill(other, origins)

    def take(self, offer: Offer) -> None:
        self.chosen.setdefault(offer.name, offer)
        for companion in self._companions(offer):
            self.chosen.setdefault(companion.name, companion)

    def serving(self, kind: str) -> tuple[Offer, str] | None:
        """The chosen service that does a kind's job or stands in for it, and its own kind."""
        kinds = (kind, *needs().kinds[kind].instead)
        return next(((one, own) for own in kinds for one in self.chosen.values() if one.serves_as(own)), None)

    def _fill(self, kind: str, origins: Sequence[str]) -> None:
        if not any(one.serves_as(kind) for one in self.chosen.values()):
            fit = [one for one in self.offers if one.origin in origins and one.serves_as(kind)]
            if fit := [one for one in fit if not self._doubles(one)]:
                self.take(self.pick(fit))

    def _companions(self, offer: Offer) -> list[Offer]:
        return [one for name in offer.companions for one in self.offers if one.name == name]

    def _doubles(self, offer: Offer) -> bool:
        done = {kind for one in self.chosen.values() for kind in one.systems}
        return any(one.name not in self.chosen and done & {*one.systems} for one in self._companions(offer))


def fullest(offers: Sequence[Offer]) -> Offer:
    return max(offers, key=lambda offer: (offer.writes, offer.tools))


def suiting(industry: Industry | None, pick: Pick) -> Pick:
    return (lambda offers: pick(fittest(industry, offers))) if industry else pick


def choose(
    offers: Sequence[Offer], industry: Industry | None, wishes: Sequence[Wish]
) -> tuple[Choice, list[Coverage]]:
    """Services for the wishes, and for the industry's core."""
    choice, core = Choice(offers, suiting(industry, fullest)), industry.core if industry else []
    named = {wish: offer for wish in wishes if (offer := _named(wish, offers))}
    for offer in named.values():
        choice.take(offer)
    choice.fill([*(wish.kind for wish in wishes if wish.kind and wish not in named), *core])
    return choice, [
        Coverage(wish.text, named[wish].name) if wish in named else _coverage(wish, choice) for wish in wishes
    ]


def _named(wish: Wish, offers: Sequence[Offer]) -> Offer | None:
    """The user's own service that a phrase names; or else the only one with a table for just that."""
    own, said = [offer for offer in offers if offer.origin != "built-in"], set(wish.words)
    if not said:
        return None
    by_name = [offer for offer in own if said <= {*plain(offer.name)} - _PACKAGING]
    if wish.kind or wish.text.islower():  # Only a product's name may be a part of a service's.
        by_name = [offer for offer in by_name if said == {*plain(offer.name)} and offer.writes]
    if by_name:
        return fullest(by_name)
    by_noun = [offer for offer in own if offer.writes and wish.words in map(plain, offer.nouns)]
    # A twin of a known kind has its tables for that job: a code host's `branch` is no bank's.
    return by_noun[0] if len(by_noun) == 1 and not by_noun[0].systems and not wish.kind else None


def _coverage(wish: Wish, choice: Choice) -> Coverage:
    if wish.kind is None:
        return Coverage(wish.text, None, "no known kind of system or service goes by these words")
    keeps = needs().kinds[wish.kind].keeps
    if not (found := choice.serving(wish.kind)):
        return Coverage(wish.text, None, f"no service at hand keeps {keeps}")
    offer, own = found
    if own != wish.kind:
        return Coverage(wish.text, offer.name, f"no service at hand keeps {keeps}, so {offer.name} stands in")
    return Coverage(wish.text, offer.name, None if wish.whole else f"{offer.name} keeps only {keeps}")
