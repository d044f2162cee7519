"""Which columns of different services mean the same people, companies, products and projects."""

from collections.abc import Container, Iterator, Mapping, Sequence

from worldfleet.formats.manifest import Link
from worldfleet.formats.tables import Table
from worldfleet.planet.survey import Entity, find, survey
from worldfleet.planet.vocabulary import Group, vocabulary
from worldfleet.store.schema import StoredTable


def infer_links(entities: Sequence[Entity], settled: Container[str] = ()) -> Iterator[tuple[str, Link]]:
    """Each link, with the name of what it joins. The `settled` services may lead, but never follow."""
    joined: set[Entity] = set()
    for name, group in vocabulary().groups.items():
        members = _members(group, entities, group.among)
        # Whoever has the best facet leads, so that one table with names alone does not weaken every link.
        members.sort(key=lambda entity: (not entity.column(group.by[0]), entity.service not in settled))
        members.sort(key=lambda entity: not entity.meaning.supplied)  # A user's data never follows.
        one_each: dict[str, Entity] = {}
        for entity in members:
            one_each.setdefault(entity.service, entity)
        for follower in list(one_each.values())[1:]:
            free = follower.service not in settled and not follower.meaning.supplied
            if free and follower not in joined and (link := _link(group, follower, members[0])):
                joined |= {follower, members[0]}
                yield name, link


def possible_link(entities: Sequence[Entity], followers: Container[str]) -> Link | None:
    """Email columns of two services, which may hold the same people. A user's data never follows."""
    people = [(entity, column) for entity in entities if (column := entity.column("email"))]
    for follower, own in reversed(people):
        if follower.service in followers and not follower.meaning.supplied:
            for leader, other in people:
                if leader.service != follower.service:
                    return Link(column=f"{follower.path}.{own}", same_as=f"{leader.path}.{other}")
    return None


def is_linkable(service: str, tables: Mapping[str, Table]) -> bool:
    """Whether the rows that its kind shares with other services have a column to be matched by."""
    entities = survey(service, {name: StoredTable(name, table, {}, "") for name, table in tables.items()})
    return any(
        _members(group, entities, [one for one in group.among if not one.startswith("any ")])
        for group in vocabulary().groups.values()
    )


def shared_facets(first: Entity, second: Entity, facets: Sequence[str]) -> list[tuple[str, str, str]]:
    """Each facet that both have, with its column in each."""
    triples = ((facet, first.column(facet), second.column(facet)) for facet in facets)
    return [(facet, one, other) for facet, one, other in triples if one and other]


def _members(group: Group, entities: Sequence[Entity], among: Sequence[str]) -> list[Entity]:
    return [
        entity
        for entity, _ in find(entities, among)
        if set(entity.systems).isdisjoint(group.never) and any(map(entity.column, group.by))
    ]


def _link(group: Group, follower: Entity, leader: Entity) -> Link | None:
    for _, own, other in shared_facets(follower, leader, group.by):
        also = {
            mine: theirs for _, mine, theirs in shared_facets(follower, leader, group.also) if mine != own
        }
        return Link(
            column=f"{follower.path}.{own}", same_as=f"{leader.path}.{other}", also=also, one_to_one=True
        )
    return None
