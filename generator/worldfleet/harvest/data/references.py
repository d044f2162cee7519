"""Which columns hold the keys of which tables: by their names, and by where their values are found."""

from collections.abc import Mapping

from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.naming import Words, akin, noun, stem, vocabulary, without_id
from worldfleet.runtime.db.cells import as_text

_NAMED, _HINTED = 2, 1
_ENOUGH = {_NAMED: 0.5, _HINTED: 0.9, 0: 1.0}
"""The share of a column's distinct values that must be keys, by how clearly its name points to the table."""


class References:
    def __init__(self, datasets: Mapping[str, Dataset], keys: Mapping[str, str | None]) -> None:
        self.datasets, self.keys = datasets, {name: key for name, key in keys.items() if key}
        self.held = {name: set(map(as_text, datasets[name].columns[key])) for name, key in self.keys.items()}
        self.by_origin = {datasets[name].origin: name for name in self.keys}

    def of(self, name: str) -> dict[str, str]:
        """The table that each of this one's references names."""
        dataset, found = self.datasets[name], {}
        for column in dataset.columns:
            if column != self.keys.get(name) and column not in dataset.formats:
                declared = self.by_origin.get(dataset.refers.get(column, ""))
                if target := declared or self._target(name, column):
                    found[column] = target
        return found

    def _target(self, name: str, column: str) -> str | None:
        cells = self.datasets[name].columns[column]
        kinds = set(map(type, cells)) - {type(None)}
        if not kinds <= {int, str}:
            return None
        values = {str(cell) for cell in set(cells) - {None, ""}}
        said = stem(column)
        ranked = []
        for target, keys in self.held.items():
            clarity = self._clarity(name, column, target)
            share = len(values & keys) / len(values) if values else float(clarity == _NAMED)
            if share >= _ENOUGH[clarity] and (clarity or self._is_telling(name, said, values, target)):
                ranked.append((clarity, share, len(noun(target)) * (clarity == _NAMED), target))
        ranked.sort(reverse=True)
        tied = len(ranked) > 1 and ranked[0][:3] == ranked[1][:3]
        return ranked[0][3] if ranked and not tied else None

    def _clarity(self, name: str, column: str, target: str) -> int:
        said, theirs = stem(column), stem("_".join(noun(target)))
        about = without_id(said)
        if not about:
            return 0
        joined = "".join(theirs)
        if (
            "".join(about) == joined
            or column == f"{joined}id"
            or (column == self.keys[target] and target != name)
        ):
            return _NAMED
        if about != said and about[-len(theirs) :] == theirs:
            return _NAMED
        upward = not vocabulary("ancestors").isdisjoint(about) and (about != said or _is_role(about))
        if target == name:
            return _NAMED if upward else _HINTED * (_is_role(about) and theirs[-1] in vocabulary("people"))
        if _is_role(about) and theirs[-1] in vocabulary("people"):
            return _HINTED
        # `ship_via` names a shipper, but `ship_count` does not.
        pointing = about != said or said[-1] in ("via", "by", "to", "from")
        rooted = any(len(word) > 3 and joined.startswith(word) for word in about) or about[-1:] == theirs[-1:]
        return _HINTED * (pointing and (rooted or akin(about[-1:], theirs, "tables")))

    def _is_telling(self, name: str, said: Words, values: set[str], target: str) -> bool:
        """Whether values alone prove it. Small numbers are among any table's keys by chance."""
        if len(values) < 2:
            return False
        if not all(value.lstrip("-").isdigit() for value in values):
            return True
        if target == name or said[-1:] != ("id",):
            return False
        return "1" not in self.held[target] or (
            len(values) > 4 and len(values) >= 0.8 * len(self.held[target])
        )


def _is_role(about: Words) -> bool:
    return about[-1] in vocabulary("roles") or about == ("parent",)
