"""A manifest's links: checked against the tables, and put in an order in which they can be honoured."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worldfleet.formats.manifest import Link
from worldfleet.formats.tables import Table
from worldfleet.runtime.wiring.place import Place
from worldfleet.store.schema import Schemas


class End(NamedTuple):
    service: str
    table: str
    column: str


@dataclass(frozen=True)
class Tie:
    place: Place
    follower: End
    leader: End
    also: dict[str, str]
    one_to_one: bool
    keeps_apart: bool
    """Different values must stay different."""

    @property
    def writes(self) -> set[End]:
        return {self.follower, *(self.follower._replace(column=name) for name in self.also)}

    @property
    def reads(self) -> set[End]:
        return {self.leader, *(self.leader._replace(column=name) for name in self.also.values())}


def resolve_links(links: Sequence[Link], place: Place, schemas: Schemas) -> list[Tie]:
    """Each comes after those that write what it reads."""
    waiting = [_tie(link, (place / at).about("the link"), schemas) for at, link in enumerate(links)]
    followed: set[End] = set()
    for tie in waiting:
        for end in sorted(tie.writes & followed):
            raise tie.place.error(f"sets {'.'.join(end)}, as an earlier one does", "remove one of them")
        followed |= tie.writes
    ordered = []
    while waiting:
        written = {end for tie in waiting for end in tie.writes}
        ready = [tie for tie in waiting if written.isdisjoint(tie.reads)]
        if not ready:
            raise waiting[0].place.error("is part of a circle", "let one of the columns follow no other")
        # A link may recast the whole of its row, so tables that are finished are better leaders.
        tables = {end[:2] for end in written}
        ordered.append(min(ready, key=lambda tie: tie.leader[:2] in tables))
        waiting.remove(ordered[-1])
    return ordered


def _tie(link: Link, place: Place, schemas: Schemas) -> Tie:
    follower, own = _end(link.column, place / "column", schemas)
    leader, other = _end(link.same_as, place / "same_as", schemas)
    if follower.service == leader.service:
        raise place.error("stays within one service", "use `refers` in its service.yaml")
    if other.columns[leader.column].type in ("list", "json"):
        raise (place / "same_as").error("follows a column of lists or objects", "turn the link round")
    for name, theirs in link.also.items():
        place.at("also", name).pick("column", name, own.columns)
        place.at("also", name).pick("column", theirs, other.columns)
    names = [follower.column, *link.also]
    for name in names:
        if target := own.columns[name].refers:
            raise place.error(f'sets "{name}", which refers to "{target}"', f'link a column of "{target}"')
    if own.columns[follower.column].type == "list" and (link.also or link.one_to_one):
        raise place.error("sets a list, which names several rows", "leave out `also` and `one_to_one`")
    groups = [[own.key], *own.unique, *([name] for name in own.lookup if not own.parent)]
    single = link.one_to_one or any([name] in groups for name in names)
    apart = single or any(name in group for name in names for group in groups)
    return Tie(place, follower, leader, link.also, single, apart)


def _end(path: str, place: Place, schemas: Schemas) -> tuple[End, Table]:
    end = End(*path.split("."))
    table = place.pick("table", end.table, place.pick("service", end.service, schemas)).meaning
    place.pick("column", end.column, table.columns)
    return end, table
