"""Names for copies: of strangers, of near-duplicates, and of the awkward sort."""

from itertools import count
from random import Random

from worldfleet.runtime.seeding.cast import DRAWN, Cast, Person, mailbox
from worldfleet.runtime.seeding.growth.survey import Ledger
from worldfleet.runtime.seeding.vocabulary import Side, vocabulary
from worldfleet.runtime.seeding.words import slug

_SIDES: tuple[Side, ...] = ("colleagues", "outsiders")


class Directory:
    """Knows the cast when it sees them, and makes up people and companies that are not among them."""

    def __init__(self, cast: Cast, size: int, rng: Random) -> None:
        self._cast, self._rng = cast, rng
        sides = {side: [cast.person(side, at) for at in range(max(size, DRAWN))] for side in _SIDES}
        everyone = [person for side in sides.values() for person in side]
        self._pool = sides["outsiders"][:DRAWN]
        self.people = {text: one for one in everyone for text in (one.person, mailbox(one.email))}
        self.companies = {text: one for one in sides["outsiders"] for text in (one.company, one.domain)}
        self._taken = {*self.people, *self.companies, everyone[0].company}

    def stranger(self, name: str | None) -> Person:
        """Someone whose mailbox is new. They have `name`, if that is given."""
        for attempt in count():
            like, other, third = self._rng.choices(self._pool, k=3)
            first, last = like.first, other.last if attempt < 9 else f"{other.last}-{third.last}"
            if name:
                first, _, last = name.partition(" ")
            suffix = str(attempt + 1) if attempt > (0 if name else 20) else ""
            person = self._cast.named(like, first, last, suffix)
            if self._claim(mailbox(person.email)):
                break
        return person._replace(person=name or person.person)

    def company(self, name: str | None) -> Person:
        """Someone whose domain is new. Their company has `name`, if that is given."""
        for attempt in count():
            like, other = self._rng.choices(self._pool, k=2)
            company = (
                name or f"{other.last} {like.company.rpartition(' ')[2] if attempt < 9 else like.company}"
            )
            suffix = f"-{attempt + 1}" if attempt > (0 if name else 20) else ""
            domain = f"{slug(company) or 'company'}{suffix}.example.com"
            if self._claim(domain):
                break
        return like._replace(company=company, domain=domain)

    def sort(self, ledger: Ledger, name: str) -> str:
        """Whether `name` is that of a `person`, a `company` or a `thing`."""
        family = ledger.sheet.family
        if name in self.companies or family.name == "company":
            return "company"
        return "person" if family.cast else "thing"

    def _claim(self, text: str) -> bool:
        free = text not in self._taken
        self._taken.add(text)
        return free


def sequel(name: str, ledger: Ledger, rng: Random) -> str:
    phrases = vocabulary().growth["sequels"]["record" if ledger.sheet.role in ("record", "leaf") else "other"]
    return _styled(name, rng.choice(phrases).replace("{}", name))


def lookalike(name: str, sort: str, rng: Random) -> str:
    """`name` with an afterthought, two letters swapped, or one doubled."""
    places = [
        at for at in range(1, len(name) - 1) if name[at : at + 2].isalpha() and name[at] != name[at + 1]
    ]
    places = [at for at in places if name[at].islower()]
    if not places or rng.random() < 0.5:
        return _styled(name, f"{name} {rng.choice(vocabulary().growth['afterthoughts'][sort])}")
    at = rng.choice(places)
    return rng.choice((name[: at + 1] + name[at:], name[:at] + name[at + 1] + name[at] + name[at + 2 :]))


def awkward(name: str, sort: str, how: str, rng: Random) -> str:
    """`how` is `unicode` or `quotes`."""
    return str(rng.choice(vocabulary().growth[how][sort])).replace("{}", name)


def is_slug(name: str) -> bool:
    return " " not in name and name == name.lower()


def _styled(original: str, name: str) -> str:
    return slug(name) if is_slug(original) and original.isascii() else name
