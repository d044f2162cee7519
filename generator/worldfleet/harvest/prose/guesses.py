"""Parameters for tools that a page only names, so that a twin of them can be used."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from inflection import singularize

from worldfleet.harvest.prose.entries import Entry
from worldfleet.harvest.prose.lexicon import FILLER, OFTEN_NOUNS, PREPOSITIONS, TEXTUAL, TITLED, VERBS
from worldfleet.harvest.prose.parameters import Parameter
from worldfleet.runtime.seeding.words import words

Noun = tuple[str, ...]

_BATCH = ("batch", "bulk", "multiple")


@dataclass(frozen=True)
class _Name:
    """What a tool's name says: `list_tasks_for_project` lists, many, tasks, of a project."""

    kind: str
    noun: Noun
    many: bool
    beside: Noun
    batch: bool


class Guesser:
    """Reads the names of one page together: they show which nouns have many records."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.names = {entry.name: _read(entry.name) for entry in entries}
        self.several = {
            name.noun
            for name in self.names.values()
            if name.many or name.kind in ("list", "search", "create", "delete", "act")
        }

    def parameters(self, entry: Entry) -> list[Parameter]:
        name = self.names[entry.name]
        if name.kind == "search":
            return [_text("query", "What to look for.", required=True), _limit()]
        if not name.noun or name.kind == "other":
            return []
        owner = self._owner(name, entry.description) if name.kind in ("create", "list") else None
        within = [_key(owner, required=name.kind == "create" or bool(name.beside))] if owner else []
        if name.kind == "list":
            return [*within, _limit()]
        if name.kind == "create":
            return [
                *within,
                *([_batch(name.noun, keyed=False)] if name.many else _fields(name.noun, new=True)),
            ]
        if name.batch:
            about = {"type": "array", "items": {"type": "string"}, "description": "Their ids."}
            keys = Parameter("_".join((*name.noun, "ids")), about, True)
            return [_batch(name.noun, keyed=True) if name.kind == "update" else keys]
        specific = re.search(r"\b(?:specific|single|by (?:its )?id|existing)\b", entry.description, re.I)
        target = name.noun if name.noun in self.several or specific else self._holder(name.noun)
        keyed = [_key(target)] if target else []
        return [*keyed, *(_fields(name.noun, new=False, named=bool(keyed)) if name.kind == "update" else [])]

    def _owner(self, name: _Name, description: str) -> Noun | None:
        """The record that others belong to: by the name, or by "in a project" in the description."""
        said = re.search(
            r"\b(?:for|in|on|to|of) (?:an?|the) (?:(?:specific|existing|given) )?(.*)", description
        )
        after = _singular(words(said[1])[:3]) if said else ()
        spoken = [after[:size] for size in (3, 2, 1)]
        options = [
            name.beside,
            *spoken,
            self._holder(name.noun) if name.noun[-1:] and name.noun[-1] in TEXTUAL else (),
        ]
        return next((noun for noun in options if noun in self.several and noun != name.noun), None)

    def _holder(self, noun: Noun) -> Noun:
        """The record that a noun is part of: `payment` for `payment card`."""
        return next((noun[:size] for size in range(len(noun) - 1, 0, -1) if noun[:size] in self.several), ())


def _read(name: str) -> _Name:
    parts = [word for word in words(name) if word not in _BATCH]
    batch = len(parts) < len(words(name))
    places = sorted((word in OFTEN_NOUNS, i) for i, word in enumerate(parts) if word in VERBS)
    if not places:
        return _Name("other", (), many=False, beside=(), batch=batch)
    at = places[0][1]
    # What precedes the verb is the product's name, unless nothing follows it.
    kind, after = VERBS[parts[at]], parts[at + 1 :]
    if parts[at] == "mark" and len(after) > 1:
        after.pop()  # the state, in `mark_task_done`
    cut = next((i for i, word in enumerate(after) if word in PREPOSITIONS and i), len(after))
    said = [word for word in after[:cut] or parts[:at] if word not in FILLER and word not in PREPOSITIONS]
    many = bool(said and after) and singularize(said[-1]) != said[-1]
    if kind == "get" and many and not batch:
        kind = "list"
    beside = _singular([word for word in after[cut + 1 :] if word not in FILLER])
    return _Name(kind, _singular(said), many or batch, beside, batch)


def _singular(said: Sequence[str]) -> Noun:
    return tuple(map(singularize, said))


def _text(name: str, about: str, *, required: bool) -> Parameter:
    return Parameter(name, {"type": "string", "description": about}, required)


def _key(noun: Noun, *, required: bool = True) -> Parameter:
    return _text("_".join((*noun, "id")), f"The {' '.join(noun)}'s id.", required=required)


def _limit() -> Parameter:
    return Parameter("limit", {"type": "integer", "description": "The most results to give."}, False)


def _fields(noun: Noun, *, new: bool, named: bool = True) -> list[Parameter]:
    main = "body" if noun[-1] in TEXTUAL else "title" if noun[-1] in TITLED else "name"
    about = f"{'Other fields' if named else 'Fields'} of the {' '.join(noun)}, by name."
    others = Parameter("data", {"type": "object", "description": about}, not named)
    return [_text(main, f"The {' '.join(noun)}'s {main}.", required=new), others] if named else [others]


def _batch(noun: Noun, *, keyed: bool) -> Parameter:
    parts = [*([_key(noun)] if keyed else []), *_fields(noun, new=not keyed)]
    return Parameter(
        "items", {"type": "array", "description": f"One for each {' '.join(noun)}."}, True, parts
    )
