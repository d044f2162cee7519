"""A world's own company, and the words that suit its trade."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from worldfleet.formats.manifest import Company
from worldfleet.runtime.seeding.vocabulary import Family, Topic, deck_of, vocabulary


@dataclass(frozen=True)
class Trade:
    """The default is a software company, whose name is invented."""

    company: str = ""
    is_software: bool = True
    products: tuple[str, ...] = ()
    currency: str = ""
    timezone: str = ""

    @classmethod
    def of(cls, company: Company | None) -> Self:
        if company is None:
            return cls()
        is_software = not company.industry or "software" in company.industry.lower()
        return cls(company.name, is_software, (*company.products,), company.currency, company.timezone)

    @cached_property
    def slots(self) -> dict[str, list[str]]:
        known = vocabulary()
        slots = known.slots | ({} if self.is_software else known.trade["slots"])
        return slots | ({"goods": self._goods} if self.products else {})

    def deck(self, family: Family) -> list[Topic]:
        if family.name == "product" and self.products:
            return [Topic(name, name, {}) for name in self._goods]
        topics = None if self.is_software else vocabulary().trade["topics"].get(family.name)
        return deck_of(topics) if topics else family.deck

    @property
    def _goods(self) -> list[str]:
        """Braces would be taken for slots."""
        return [name.replace("{", "(").replace("}", ")") for name in self.products]


SOFTWARE = Trade()
