"""The tables while they are being worked out: one column for each thing that parameters mean."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, others, points_at_sibling
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, synonyms
from worldfleet.authors.rules.words import Words, ends, plural, split
from worldfleet.formats.tables import EXTRA, Column, ColumnType

_TYPES: dict[str, ColumnType] = {
    "integer": "integer",
    "number": "number",
    "boolean": "boolean",
    "object": "json",
}
_CONSTRAINTS = ("properties", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_SHAPE_KEYS = (
    *_CONSTRAINTS,
    "type",
    "items",
    "required",
    "enum",
    "format",
    "minLength",
    "maxLength",
    "anyOf",
    "oneOf",
)


class Unfit(Exception):
    """A tool turns out not to fit the tables. The message is the reason."""


@dataclass(eq=False)
class Sheet:
    """One table."""

    entity: Entity
    name: str
    columns: dict[str, Column] = field(default_factory=lambda: {"id": Column()})
    meaning: dict[str, str] = field(default_factory=lambda: {"id": "id"})
    """Each column, by a key that all of its parameters share."""
    always: set[str] | None = None
    """The columns that the plainest way of making a row always gives; None if no tool makes rows."""
    everywhere: set[str] = field(default_factory=set)
    """Those of them that its variants give too."""
    plainness: int = 0
    """The length of the name of the tool that `always` comes from."""
    written: set[str] = field(default_factory=set)
    namers: list[Param] = field(default_factory=list)
    """The parameters, of any tool, that name a row."""
    unique: list[list[str]] = field(default_factory=list)
    lookup: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    chosen_ids: bool = False
    """Callers choose the ids, so two parents may each have a row of the same id."""
    copied_unnamed: bool = False
    """A copy may keep the name of its original, so names cannot be unique."""
    single: bool = False
    """Some tool means its one row without naming it."""

    def first(self, keys: Any) -> str | None:
        return next((self.meaning[key] for key in keys if key in self.meaning), None)

    @property
    def title(self) -> str | None:
        texts = [self.meaning[key] for key in PARAMETERS.titles if key in self.meaning]
        texts = [
            name for name in texts if self.columns[name].type == "text" and not self.columns[name].refers
        ]
        return next((name for name in texts if name in (self.always or ())), texts[0] if texts else None)

    def references(self, other: "Sheet") -> list[str]:
        return [name for name, column in self.columns.items() if column.refers == other.name]


class Sketch:
    def __init__(self, entities: Entities, readings: list[Reading]) -> None:
        self.entities, self.readings = entities, readings
        self.sheets: dict[Words, Sheet] = {}
        self.absorbed: dict[Words, tuple[Sheet, str]] = {}
        """Nouns that turned out to be a list column of another table."""
        styles = Counter("_" in p.name for r in readings for p in r.params if len(split(p.name)) > 1)
        self.everywhere = _connection_settings(readings)
        self._camel = styles[False] > styles[True]

    def __getitem__(self, name: Words) -> Sheet:
        if name not in self.sheets:
            words = (*name[:-1], plural(name[-1]))
            table = _distinct("_".join(words), {sheet.name for sheet in self.sheets.values()})
            self.sheets[name] = Sheet(self.entities[name], table)
        return self.sheets[name]

    def table(self, name: str) -> Sheet:
        return next(sheet for sheet in self.sheets.values() if sheet.name == name)

    def spell(self, words: Words) -> str:
        """`words` as a name, in the spec's own style."""
        return words[0] + "".join(word.title() for word in words[1:]) if self._camel else "_".join(words)

    def ensure(self, sheet: Sheet, key: str, name: str = "", **column: Any) -> str:
        """The column that `key` means, added if it is new."""
        if key not in sheet.meaning:
            name = _distinct(name or self.spell(tuple(key.split("_"))), {*sheet.columns, EXTRA})
            sheet.meaning[key], sheet.columns[name] = name, Column(**column)
        return sheet.meaning[key]

    def take_anything(self, sheet: Sheet) -> None:
        sheet.columns.setdefault(EXTRA, Column(type="json"))

    def target(self, param: Param, reading: Reading) -> Sheet | None:
        """The table of the record that `param` names, if the service really keeps such records."""
        entity = named_by(param, reading, self.entities)
        if not entity or entity.name in self.absorbed:
            return None
        known = any(
            r.op in ("create", "list", "upsert")
            or (r.op == "get" and r.keys)
            or (r.op == "update" and r.keys)
            for r in entity.readings
        )
        if (
            reading.op == "create"
            and _is_made_within(entity, reading.entity, self.entities)
            and not param.is_id
        ):
            return None
        return self[entity.name] if known or (entity is self.entities.people and param.is_id) else None

    def key_of(self, sheet: Sheet, param: Param, reading: Reading) -> str:
        """What `param` means on `sheet`, the same for `team`, `teamId` and `new_team_id`."""
        target = self.target(param, reading)
        words = param.stem if target or (param.is_id and param.stem) else param.words
        if len(words) > 1 and words[0] in ("new", "add", "remove", "is", "target", "destination", "updated"):
            moves = reading.op in ("update", "copy") and (target or param.suffix or reading.verb == "move")
            words = words[1:] if moves or words[0] not in ("target", "destination") else words
        if len(words) > 2 and words[-2:] in (("to", "add"), ("to", "remove")):
            words = words[:-2]
        if (
            len(param.item.get("properties", ())) > 3
            and "id" not in param.item["properties"]
            and words in self.entities.named
        ):
            # It describes a record in place, and so cannot share a column with that record's id.
            return "_".join((*words, "inline"))
        if param.words[:1] == ("is",) and self.entities.find(words):
            return param.key
        if target and param.key in PARAMETERS["implied"]:
            words = ()
        if target is sheet:
            return (
                "parent"
                if points_at_sibling(param) or words in sheet.entity.names or not words
                else "_".join(words)
            )
        if target and (
            not words
            or words in target.entity.names
            or ends(target.entity.name, words)
            or words == ("parent", *target.entity.name)
        ):
            return "_".join(target.entity.name)
        for name in sorted(sheet.entity.names | {sheet.entity.name[-1:], reading.noun[-1:]} - {()}):
            if len(words) > len(name) and words[: len(name)] == name and "_".join(words) not in sheet.meaning:
                return "_".join(words[len(name) :])
        return "_".join(words) or "value"

    def existing(self, sheet: Sheet, param: Param, reading: Reading) -> str | None:
        """The column that `param` means, if there is one yet."""
        key = self.key_of(sheet, param, reading)
        squashed = {known.replace("_", ""): name for known, name in sheet.meaning.items()}
        if name := sheet.meaning.get(key) or squashed.get(key.replace("_", "")):
            return name
        if param.type == "boolean":
            return None
        if reading.op == "update" and (
            alike := sheet.first(word for word in sheet.meaning if synonyms(word, key))
        ):
            return alike if param.words[0] in PARAMETERS.directions else None
        named = self.entities.find(param.stem) if param.scalar else None
        if named and param.stem in named.names and (name := sheet.meaning.get("_".join(named.name))):
            return name
        for group in (PARAMETERS.statuses, PARAMETERS.created, PARAMETERS.updated):
            if key in group and reading.reads and (name := sheet.first(group)):
                return name
        if param.suffix in ("name", "slug", "key") and param.stem and "_".join(param.stem) in sheet.meaning:
            return sheet.meaning["_".join(param.stem)]
        return None

    def column(self, sheet: Sheet, param: Param, reading: Reading, *, stored: bool) -> str:
        """The column for `param`, added or widened to fit it. With `stored`, the tool writes it."""
        target = self.target(param, reading)
        key, many = self.key_of(sheet, param, reading), param.many and stored
        name = self.existing(sheet, param, reading)
        if not name:
            name = self.ensure(sheet, key, self._name(key, param, target, many), **_column_for(param, many))
        column = sheet.columns[name]
        if many and column.type != "list" and name not in sheet.written:
            column.type = "list"
        if (
            target
            and not column.refers
            and name != "id"
            and (stored or name not in sheet.written or (param.is_id and key not in NOUNS.loose))
        ):
            column.refers, column.values, column.shape, column.default = target.name, [], None, None
        if column.refers:
            self.table(column.refers).namers.append(param)
        elif stored or name not in sheet.written:
            offered = [v for v in param.offered if stored or str(v).lower() not in ("all", "any", "*")]
            column.values += [value for value in dict.fromkeys(offered) if value not in column.values]
        if stored:
            sheet.written.add(name)
        return name

    def _name(self, key: str, param: Param, target: Sheet | None, many: bool) -> str:
        """A new column's name: the parameter's own, unless that says what to do with it."""
        words = tuple(key.split("_"))
        if target:
            own = param.stem and param.stem[0] not in ("add", "remove", "new", "target", "destination")
            return (
                param.name
                if param.is_id and own and many == param.many
                else self.spell((*(param.stem if own else words), "ids" if many else "id"))
            )
        prefixed = (
            param.words[0] in ("new", "add", "remove", "target", "destination", "updated")
            and param.key != key
        )
        if (
            many == param.many
            and not param.path.endswith("[]")
            and not prefixed
            and not (param.stem and words == (param.suffix,))
        ):
            return param.name
        return self.spell((*words[:-1], plural(words[-1])) if many else words)


def _is_made_within(entity: Entity, holder: Words, entities: Entities) -> bool:
    """Then a new holder cannot refer to one, as it has none yet."""
    makers = [reading for reading in entity.readings if reading.op == "create"]
    return bool(makers) and all(any(other.name == holder for _, other in others(r, entities)) for r in makers)


def _connection_settings(readings: list[Reading]) -> set[str]:
    """Addresses and the like, which most tools take whatever they do."""
    keys = Counter(key for reading in readings for key in {param.key for param in reading.params})
    common = [key for key, count in keys.items() if count > 3 and count * 2 > len(readings)]
    return {key for key in common if key.rpartition("_")[2] in PARAMETERS.connections}


def _column_for(param: Param, many: bool) -> dict[str, Any]:
    kind = "json" if param.free_form and param.type != "string" else _TYPES.get(param.type, "text")
    item = param.item
    constrained = any(key in item for key in _CONSTRAINTS) or (many and kind != "text")
    return {
        "type": "list" if many else "json" if param.type == "array" else kind,
        "format": item.get("format") or ("date" if re.search(r"yyyy-mm-dd(?![t ]h)", param.about) else None),
        "shape": _shape(param.schema if many or not param.many else item, 0) if constrained else None,
        "secret": param.key in PARAMETERS.secrets,
    }


def _shape(schema: Any, depth: int) -> Any:
    """The part of a schema that says what values look like."""
    if isinstance(schema, list):
        return [_shape(part, depth) for part in schema[:1]]
    if not isinstance(schema, dict) or depth > 3:
        return {}
    shape = {key: schema[key] for key in _SHAPE_KEYS if key in schema}
    for key in {"items", "anyOf", "oneOf"} & shape.keys():
        shape[key] = _shape(shape[key], depth + 1)
    if isinstance(shape.get("properties"), dict):
        required = shape.get("required", [])
        kept = [name for index, name in enumerate(shape["properties"]) if name in required or index < 4]
        shape["properties"] = {name: _shape(shape["properties"][name], depth + 1) for name in kept}
    return shape


def _distinct(name: str, taken: set[str]) -> str:
    """`name` as an identifier that is none of `taken`."""
    name = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:56].strip("_") or "value"
    name = name if name[0].isalpha() and not re.match(r"(rowid|oid)$|sqlite_", name.lower()) else f"n_{name}"
    lower = {other.lower().replace("_", "") for other in taken}
    return next(
        new
        for n in range(1, len(taken) + 2)
        if (new := name if n == 1 else f"{name}{n}").lower().replace("_", "") not in lower
    )
