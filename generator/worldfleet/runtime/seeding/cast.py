"""The people and companies of a world. They depend on its seed, locale and trade alone."""

import warnings
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.runtime.seeding.trade import SOFTWARE, Trade
from worldfleet.runtime.seeding.vocabulary import Side, vocabulary
from worldfleet.runtime.seeding.words import slug

DRAWN = 200
"""How many of each side Faker draws. It is slow, so later people recombine these."""


class Person(NamedTuple):
    """Each field is also a slot that the vocabulary's phrases may use."""

    person: str
    first: str
    last: str
    username: str
    email: str
    phone: str
    job: str
    department: str
    company: str
    domain: str
    industry: str
    street: str
    city: str
    region: str
    postcode: str
    country: str
    country_code: str


def employed(person: Person, like: Person) -> Person:
    """`person`, at the company of `like`."""
    email = f"{mailbox(person.email)}{like.domain}"
    return person._replace(email=email, company=like.company, domain=like.domain, industry=like.industry)


def mailbox(text: str) -> str:
    """An address up to its `@`, which is one person's wherever they work. Other text is left whole."""
    return "".join(text.partition("@")[:2])


class Cast:
    """Colleagues work at one company, and the first is "me". Each outsider has a company of their own."""

    def __init__(self, seed: int, locale: str, trade: Trade = SOFTWARE) -> None:
        # Importing Faker is slow, and `samples` shares this package.
        from faker import Faker
        from faker.config import AVAILABLE_LOCALES

        self.locale = locale.replace("-", "_")
        if self.locale not in AVAILABLE_LOCALES:
            raise BadInput(f"locale: {locale!r} is not a known locale", suggest(locale, AVAILABLE_LOCALES))
        self.seed, self._words, self._lock = seed, vocabulary().cast, Lock()
        self.trade = trade
        with warnings.catch_warnings(action="ignore"):  # Some locales warn that they have a newer name.
            self._faker = Faker(self.locale, use_weighting=False)
        for provider in self._faker.providers:
            _sort_word_lists(provider)
        self._language, _, self._country = self.locale.partition("_")
        currency, timezone = self._words["countries"].get(self._country, ("USD", "UTC"))
        self.currency, self.timezone = trade.currency or currency, trade.timezone or timezone
        self._drawn: dict[Side, list[Person]] = {"colleagues": [], "outsiders": []}
        self._taken: set[str] = set()
        self._phones: set[str] = set()

    def person(self, side: Side, index: int) -> Person:
        drawn = self._drawn[side]
        if index < len(drawn):
            return drawn[index]
        with self._lock:
            # Always in the same order, since a name that is taken is drawn again.
            while len(drawn) <= min(index, DRAWN - 1):
                for each, people in self._drawn.items():
                    people.append(self._draw(each, len(people)))
        return drawn[index] if index < DRAWN else self._recombined(side, index)

    def named(self, like: Person, first: str, last: str, suffix: str = "") -> Person:
        """`like`, under another name."""
        family_first = self._language in self._words["family_name_first"]
        handle = ".".join(filter(None, (_ascii(first), _ascii(last)))) or "user"
        return like._replace(
            person=f"{last} {first}" if family_first else f"{first} {last}",
            first=first,
            last=last,
            username=handle.replace(".", "") + suffix,
            email=f"{handle}{suffix}@{like.domain}",
        )

    def _recombined(self, side: Side, index: int) -> Person:
        turn, place = divmod(index, DRAWN)
        like, other = self._drawn[side][place], self._drawn[side][(place + turn) % DRAWN]
        if side == "outsiders":
            like = like._replace(company=f"{like.company} {turn + 1}", domain=f"{turn + 1}.{like.domain}")
        return self.named(like, like.first, other.last, str(index))

    def _draw(self, side: Side, index: int) -> Person:
        faker = self._faker
        faker.seed_instance(f"{self.seed}/{side}/{index}")
        jobs = self._words["staff" if side == "colleagues" and not self.trade.is_software else side]
        job, department = jobs[index % len(jobs)].split(" | ")
        home = self._drawn[side][0] if side == "colleagues" and index else self._company(side)
        like = home._replace(
            job=job, department=department, **self._address(index * 2 + (side == "outsiders"))
        )
        for attempt in range(21):
            person = self.named(like, *self._name(), suffix=str(len(self._taken)) if attempt == 20 else "")
            if self._claim(person.username):
                break
        return person

    def _name(self) -> tuple[str, str]:
        # In many languages a family name agrees with the given name's gender.
        if self._faker.random.random() < 0.5:
            return self._faker.first_name_female(), _spelled(self._faker.last_name_female())
        return self._faker.first_name_male(), _spelled(self._faker.last_name_male())

    def _company(self, side: Side) -> Person:
        faker, trades = self._faker, self._words["trades"]
        trade, industry = (trades[0] if side == "colleagues" else faker.random.choice(trades[1:])).split(
            " | "
        )
        for attempt in range(21):
            name = f"{_spelled(faker.last_name())} {trade}" if self._language == "en" else faker.company()
            name += f" {len(self._taken)}" if attempt == 20 else ""
            name = self.trade.company if side == "colleagues" and self.trade.company else name
            domain = f"{_ascii(name, '-')[-50:].strip('-') or 'company'}.example.com"
            if self._claim(domain):
                break
        return Person(*[""] * len(Person._fields))._replace(company=name, domain=domain, industry=industry)

    def _claim(self, name: str) -> bool:
        free = name not in self._taken
        self._taken.add(name)
        return free

    def _free_line(self, area: str, number: int) -> str:
        """An area has a hundred fictional numbers, which is more than the drawn people of one town."""
        lines = [f"+1{area}55501{(number + step) % 100:02}" for step in range(100)]
        self._phones.add(line := next((line for line in lines if line not in self._phones), lines[0]))
        return line

    def _address(self, number: int) -> dict[str, str]:
        faker, rng = self._faker, self._faker.random
        if self._country in ("US", ""):
            # Faker's American towns are made up, and its numbers may ring. 555-01xx never does.
            city, region, postcode, area = rng.choice(self._words["towns"]).split(" | ")
            street = f"{rng.randint(12, 2400)} {rng.choice(self._words['streets'])}"
            phone, country, code = self._free_line(area, number), "United States", "US"
        else:
            street, city, postcode = faker.street_address(), faker.city(), faker.postcode()
            region = getattr(faker, "administrative_unit", lambda: city)()
            phone = getattr(faker, "phone_number", lambda: f"+120255501{number % 100:02}")()
            country = code = self._country
            with suppress(ValueError):
                country = faker.current_country()
        street = ", ".join(street.splitlines())
        fields = ("street", "city", "region", "postcode", "phone", "country", "country_code")
        return dict(zip(fields, (street, city, region, postcode, phone, country, code), strict=True))


@lru_cache(maxsize=16)
def cast_of(world_seed: int, locale: str, trade: Trade = SOFTWARE) -> Cast:
    return Cast(world_seed, locale, trade)


def _sort_word_lists(provider: object) -> None:
    """Some locales build their lists from sets, whose order differs between processes."""
    for name in dir(provider):
        if "name" in name or "cit" in name:
            found = getattr(provider, name)
            if isinstance(found, list | tuple) and all(isinstance(word, str) for word in found):
                setattr(provider, name, type(found)(sorted(found)))


def _spelled(name: str) -> str:
    """Faker writes "Mccann"."""
    return "Mc" + name[2:].capitalize() if name.startswith("Mc") else name


@lru_cache(maxsize=4096)
def _ascii(text: str, joiner: str = "") -> str:
    from faker.decode import unidecode

    return slug(unidecode(text), joiner)
