"""The third pass: which collections hold the same records, and who owns them."""

from collections import Counter
from dataclasses import dataclass, field

from worldfleet.authors.rest.payloads import Payload, is_own_key
from worldfleet.authors.rest.routes import Hop, Route, address_of
from worldfleet.authors.rest.vocabulary import WORDS
from worldfleet.authors.rules.vocabulary import NOUNS
from worldfleet.authors.rules.words import Words, plural
from worldfleet.formats.names import distinct
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Table
from worldfleet.runtime.db.shapes import loose

_ALIKE = 0.6


@dataclass(eq=False)
class Resource:
    """One kind of record, and the table that is being made for it."""

    noun: Words
    address: tuple[Words, ...]
    owners: list["Resource"] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    at_home: list[Route] = field(default_factory=list)
    """The routes at its own address. Others reach its records from elsewhere."""
    payloads: list[Payload] = field(default_factory=list)
    """The responses that describe its records."""
    declared: set[str] = field(default_factory=set)
    """The letters and digits of their fields' names."""
    single: bool = False
    """Whether each owner, or the service, has just one."""
    name: str = ""
    table: Table = field(default_factory=lambda: Table.model_construct(noun="", columns={}))
    fields: dict[str, str] = field(default_factory=dict)
    """The column for each of the API's names, by the name's letters and digits."""
    holds: dict[str, list["Resource"]] = field(default_factory=dict)
    """What each reference may name. Most name only one kind."""
    namers: list[Schema] = field(default_factory=list)
    """The schemas that its ids must fit."""

    def absorb(self, routes: list[Route]) -> None:
        self.routes += routes
        self.at_home = [route for route in self.routes if route.address == self.address]
        own = [route for route in self.routes if route in self.at_home or route.hop.noun == self.noun]
        own = [route for route in own if route.payload.fields and not route.aspect]
        own = [route for route in own if not any(owner.describes(route.payload) for owner in self.owners)]
        made = [
            route
            for route in own
            if route.intent in ("", "create", "add", "save", "update") or route.payload.kind
        ]
        self.payloads = [route.payload for route in [one for one in own if one.reads] or made]
        self.declared = {name for payload in self.payloads for name in payload.names}
        self.single = self._is_single()

    def _is_single(self) -> bool:
        reads = [route for route in self.at_home if route.reads]
        named = any(param.required and param.is_id for route in reads for param in route.params)
        if named or any(route.hop.keys or route.intent == "list" for route in self.at_home):
            return False
        if not reads:
            puts = (route.http.method == "PUT" and route.intent != "create" for route in self.at_home)
            return bool(self.owners) and any(puts)
        return all(
            not one.payload.many and (one.payload.fields or one.verb or not one.hop.plural) for one in reads
        )

    @property
    def written(self) -> bool:
        return any(not route.reads for route in self.routes)

    @property
    def made_by_key(self) -> bool:
        """Whether records are only ever written at the path that names them."""
        writes = [route for route in self.routes if not route.reads]
        puts = any(route.http.method in ("PUT", "POST") and not route.verb for route in writes)
        return puts and all(route.hop.keys for route in writes)

    def describes(self, payload: Payload, *, named_alike: bool = False) -> bool:
        """Whether `payload` holds records of this kind. A like name lowers the proof that is needed."""
        if payload.kind and any(payload.kind == own.kind for own in self.payloads):
            return True
        if payload.kind and not named_alike:
            return False
        ours, theirs = self.declared, payload.names
        if not (theirs and ours):
            return named_alike
        if named_alike:
            return len(theirs & ours) >= _ALIKE * min(len(theirs), len(ours))
        return len(theirs) > 2 and len(theirs & ours) >= 0.9 * max(len(theirs), len(ours))


class Resources:
    def __init__(self, routes: list[Route]) -> None:
        self._at: dict[tuple[Words, ...], Resource] = {}
        self.all: list[Resource] = []
        self.named: dict[str, Resource] = {}
        """By their tables' names."""
        self._by_noun: dict[str, list[Resource]] = {}
        self._by_kind: dict[Words, set[Resource]] = {}
        self._written = {route.payload.kind for route in routes if not route.reads}
        groups: dict[tuple[Words, ...], list[Route]] = {}
        for route in routes:
            groups.setdefault(route.address, []).append(route)
        for address, own in sorted(groups.items(), key=lambda pair: (len(pair[0]), -_weight(pair[1]))):
            self._settle(address, own)
        for route in routes:
            self.owners(route)
        self._name()

    def of(self, route: Route) -> Resource:
        return self._at[route.address]

    def owners(self, route: Route) -> list[tuple[Hop, Resource]]:
        return [(hop, self._owner(route.hops[: n + 1])) for n, hop in enumerate(route.hops[:-1])]

    def called(self, words: Words, near: Resource | None = None) -> Resource | None:
        """The resource with ids that `words` name, perhaps after a qualifier: `billing contact`."""
        for start in range(len(words)):
            for one in self._by_noun.get("".join(words[start:]), ()):
                if _is_addressable(one, near):
                    return one
        return None

    def of_kind(self, payload: Payload, near: Resource) -> Resource | None:
        kin = self._by_kind.get(payload.kind, ()) if payload.kind else ()
        found = [one for one in kin if _is_addressable(one, near) and one.describes(payload)]
        return min(found, key=self.all.index, default=None)

    def _add(self, resource: Resource) -> None:
        self.all.append(resource)
        self._by_noun.setdefault("".join(resource.noun), []).append(resource)

    def _settle(self, address: tuple[Words, ...], routes: list[Route]) -> None:
        new = Resource(routes[0].hop.noun, address, [owner for _, owner in self.owners(routes[0])])
        new.absorb(routes)
        homes = [home for home in self._kin(new) if _is_home(home, new, self._written)]
        home = min(homes, key=lambda one: one.noun[-1] != new.noun[-1], default=new)
        if home is new:
            self._add(new)
        else:
            home.absorb(routes)
        self._at[new.address] = home
        for payload in home.payloads:
            self._by_kind.setdefault(payload.kind, set()).add(home)

    def _kin(self, new: Resource) -> list[Resource]:
        """Those that may hold its records. Where a schema has no name, that takes comparing with all."""
        if new.noun[0] in WORDS.selves or not all(payload.kind for payload in new.payloads):
            return self.all
        nouns = [new.noun, *(key.stem for route in new.routes for key in route.hop.keys[-1:])]
        kin = {*new.owners, *(one for noun in nouns for one in self._by_noun.get("".join(noun), ()))}
        kin.update(one for payload in new.payloads for one in self._by_kind.get(payload.kind, ()))
        return [one for one in self.all if one in kin]

    def _owner(self, hops: list[Hop]) -> Resource:
        address, hop = address_of(hops), hops[-1]
        if address not in self._at:
            named = self.called(hop.keys[-1].stem) if hop.keys else None
            alike = (one for one in self.all if one.noun == hop.noun and not one.owners)
            if not (owner := named or next(alike, None)):
                self._add(owner := Resource(hop.noun, address))
            self._at[address] = owner
        return self._at[address]

    def _name(self) -> None:
        uses = Counter(one.noun for one in self.all)
        for one in self.all:
            shared = uses[one.noun] > 1
            vague = one.single or "_".join(one.noun) in (*NOUNS.generic, *WORDS.holders)
            before = one.owners[-1].noun if one.owners else one.address[-1][: -len(one.noun)]
            qualify = (shared or vague) and one.noun[: len(before)] != before
            words = [
                *(before if qualify else ()),
                *(("profile",) if one.noun[0] in WORDS.selves else one.noun),
            ]
            words = ["record", *words] if words[0][0].isdigit() or words[0] == "sqlite" else words
            one.table.noun, one.name = " ".join(words), "_".join([*words[:-1], plural(words[-1])])
        for one, name in zip(self.all, distinct(one.name for one in self.all), strict=True):
            one.name, self.named[name] = name, one


def _weight(routes: list[Route]) -> int:
    """How likely an address is to be its records' home."""
    return sum(1 + 3 * bool(route.hop.keys) + 3 * bool(route.payload.fields) for route in routes)


def _is_addressable(resource: Resource, near: Resource | None) -> bool:
    """Whether an id alone can name one, in a record of `near`."""
    around = {near, *near.owners} if near else set()
    return around.issuperset(resource.owners) and not resource.single


def _is_home(home: Resource, other: Resource, written: set[Words]) -> bool:
    """Whether the routes of `other` reach the records of `home` by another way."""
    if home.single or not {*home.owners} <= {*other.owners}:
        return False
    if home in other.owners:
        lists = [route.payload for route in other.routes if route.payload.many and route.reads]
        return other.noun[0] in NOUNS.children or other.noun == home.noun or any(map(home.describes, lists))
    keys = [key.stem for route in other.routes for key in route.hop.keys[-1:]]
    is_self = other.noun[0] in WORDS.selves and home.noun[-1] in WORDS.people
    named_alike = "".join(home.noun) == "".join(other.noun) or home.noun in keys or is_self
    if not other.payloads:
        return named_alike and not (other.owners and any(_makes_another(one, home) for one in other.routes))
    if not named_alike:
        # Reports of every sort share one schema, but each sort has its own rows.
        is_sort = other.noun[: len(home.noun)] == home.noun and other.payloads[0].kind not in written
        has_ids = any(is_own_key(name, home.noun) for payload in home.payloads for name in payload.fields)
        if (is_sort and not home.written) or not has_ids:
            return False
    return any(home.describes(payload, named_alike=named_alike) for payload in other.payloads)


def _makes_another(route: Route, home: Resource) -> bool:
    """Whether it creates what has nothing in common with the like-named records."""
    ours = home.declared
    theirs = {loose(param.name) for param in route.params if not param.envelope and not param.is_id}
    return route.intent == "create" and bool(ours and theirs) and ours.isdisjoint(theirs)
