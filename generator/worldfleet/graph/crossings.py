"""Finds the columns by which one service speaks of another's rows: an order's id, a company's domain."""

from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Records
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.seeding.words import singular, words

_FEWEST_VALUES = 2
_SHARE = 0.8
_NOT_IDENTIFYING = {"name", "title"}


def tie_services(records: Records) -> None:
    """Ties each column whose values are nearly all those of a like-named, distinct column elsewhere."""
    entities = list(records.entities.values())
    if len({entity.service for entity in entities}) < 2:
        return
    targets = [
        (entity, name, set(leaves(records.values(entity, name))))
        for entity in entities
        for name in sorted(entity.distinct)
        if entity.meaning.columns[name].type == "text"
    ]
    for entity in entities:
        for name, column in entity.meaning.columns.items():
            if column.refers or column.generate or column.stamp or column.type not in ("text", "list"):
                continue
            values = set(leaves(records.values(entity, name)))
            fits = [
                (len(held), target, own)
                for target, own, held in targets
                if target.service != entity.service
                and len(values) >= _FEWEST_VALUES
                and len(values & held) >= _SHARE * len(values)
                and _alike(name, target, own)
            ]
            if fits:
                _, target, own = max(fits, key=lambda fit: fit[0])
                entity.tie(name, target, own)


def _alike(column: str, target: Entity, own: str) -> bool:
    said, theirs = set(map(singular, words(column))), set(words(own))
    if theirs <= {"id", "key"}:
        # Two services may number their rows alike by chance.
        return not said.isdisjoint(target.words) or said == {"reference"}
    return not said.isdisjoint(theirs - _NOT_IDENTIFYING)
