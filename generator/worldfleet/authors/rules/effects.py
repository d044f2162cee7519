"""Writes that are named for one kind of record, and make or change another.

`admit_patient` takes a patient and makes a stay; `discharge_patient` takes that stay and ends it.
"""

import re

from worldfleet.authors.rules.outputs import fields_of, kind_of, states_of
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.words import Words, ends, leads_to, normal, split

_CREATES = re.compile(
    r"(?:^|[.,;:] |\b(?:and|this|it|which|will|by) )creat(?:es?|ing) an? (?:new )?([\w -]+)"
)
_FEWEST_FIELDS = 3


def follow_effects(readings: list[Reading]) -> None:
    kept = [reading for reading in readings if reading.noun and not reading.verbless]
    for reading in kept:
        if reading.reads or reading.switch or reading.action in ("delete", "remove", "copy"):
            continue
        others = [other for other in kept if other is not reading]
        given = _given(reading, others)
        if _takes(reading, reading.noun):
            # A known change of state does happen to the record named, whatever else it leaves behind.
            said = _said_to_create(reading, others) if reading.adds or reading.action == "other" else ()
            _make(reading, given or said, others)
        elif reading.action in ("other", "transition"):
            reading.noun = _changed(reading, given, others) or reading.noun


def _takes(reading: Reading, noun: Words) -> bool:
    """Whether a call must give the id of such a record."""
    return any(p.required and p.is_id and (not p.stem or ends(noun, p.stem)) for p in reading.params)


def _given(reading: Reading, others: list[Reading]) -> Words:
    """The noun of other tools whose record this one gives: by its schema's name, or else by its fields."""
    if (named := kind_of(reading.tool)) and any(other.noun == named for other in others):
        return named
    fields = {field.name for field in fields_of(reading.tool)}
    if len(fields) < _FEWEST_FIELDS:
        return ()
    readers = (other for other in others if other.reads)
    alike = {other.noun for other in readers if {field.name for field in fields_of(other.tool)} == fields}
    return alike.pop() if len(alike) == 1 else ()


def _said_to_create(reading: Reading, others: list[Reading]) -> Words:
    nouns = {other.noun for other in others}
    for phrase in _CREATES.findall(" ".join(reading.tool.description[:400].lower().split())):
        words = normal(split(phrase))
        if noun := next((words[:size] for size in (3, 2, 1) if words[:size] in nouns), None):
            return noun
    return ()


def _make(reading: Reading, noun: Words, others: list[Reading]) -> None:
    """Read the tool as making a `noun` for the record that it names."""
    if not noun or {*noun} & {*reading.noun} or any(ends(noun, p.stem) for p in reading.params if p.is_id):
        return
    makers = [other for other in others if other.noun == noun and other.action == "create"]
    complete = all(reading.takes(p.key) for maker in makers for p in maker.params if p.required)
    if complete and _takes_by_name(reading):
        reading.verb, reading.action, reading.noun = "create", "create", noun
    elif reading.adds or reading.action == "other":
        reading.doubt = f'it makes a "{" ".join(noun)}", and the spec does not say with what values'


def _takes_by_name(reading: Reading) -> bool:
    """A bare `id` would be taken for that of the new record."""
    return not any(param.is_id and not param.stem for param in reading.params)


def _changed(reading: Reading, given: Words, others: list[Reading]) -> Words:
    """The record whose id it takes instead of its noun's, if it gives that one or spells a state of it."""
    if any(ends(reading.noun, param.stem) for param in reading.params):
        return ()
    stems = [param.stem for param in reading.params if param.required and param.is_id]
    for other in others:
        if other.noun in stems:
            states = states_of(other.tool, other.params)
            if other.noun == given or any(leads_to((reading.verb,), state) for state in states):
                return other.noun
    return ()
