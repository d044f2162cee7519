"""The first pass: a reading of each tool, or of each case of a tool that does several things."""

from dataclasses import replace

from worldfleet.authors.rules.effects import follow_effects
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.names import read_name, verbs_come_last
from worldfleet.authors.rules.outputs import states_of
from worldfleet.authors.rules.products import without_product_words
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import ACTIONS, NOUNS, PARAMETERS, VERBS
from worldfleet.authors.rules.words import Words, leads_to, normal, singular, split
from worldfleet.formats.spec import Spec


def read(spec: Spec) -> list[Reading]:
    names = without_product_words(spec)
    verb_last = verbs_come_last([words for words, _ in names])
    readings = []
    first = [read_name(tool, words, verb_last) for tool, (words, _) in zip(spec.tools, names, strict=True)]
    known = {reading.noun for reading in first if not reading.verbless}
    states = {state for reading in first for state in states_of(reading.tool, reading.params)}
    for reading, (words, dropped) in zip(first, names, strict=True):
        if _opens_with_a_verb(reading, words, known, states) or _ends_with_its_record(reading, words, first):
            reading = read_name(reading.tool, words, verb_last, at=0)
        reading.space = reading.space or (() if reading.noun else dropped[-1:])
        readings += _cases(reading, words) or [reading]
    if not any(param.required for reading in readings for param in reading.params):
        _presume_required(readings)
    follow_effects(readings)
    nouns = {reading.noun for reading in readings}
    return [case for reading in readings for case in _typed_cases(reading, nouns) or [reading]]


def _opens_with_a_verb(reading: Reading, words: Words, nouns: set[Words], states: set[str]) -> bool:
    """A first word that is in no noun, before one that other tools work on, is a verb of the spec's own."""
    if len(words) < 2 or words[0] in ACTIONS or any(singular(words[0]) in noun for noun in nouns):
        return False
    said_to_read = reading.said_action in ("get", "list") and not any(leads_to(words[:1], s) for s in states)
    reads = said_to_read or (not reading.verbless and reading.verb in VERBS.sure)
    return not reads and normal(words[1:]) in nouns


def _ends_with_its_record(reading: Reading, words: Words, readings: list[Reading]) -> bool:
    """`triage_issue` issues nothing: it takes the id of an issue, which other tools work on."""
    if len(words) != 2 or words[0] in ACTIONS or reading.verb != words[1] or not reading.adds:
        return False
    noun = words[1:]
    takes_one = any(param.is_id and param.required and param.stem == noun for param in reading.params)
    return takes_one and any(other.noun == noun and not other.verbless for other in readings)


def _presume_required(readings: list[Reading]) -> None:
    """Where a spec marks nothing as required, a tool needs the ids of its record and of its scope."""
    for reading in readings:
        reading.params = [replace(p, required=True) if _is_needed(p, reading) else p for p in reading.params]


def _is_needed(param: Param, reading: Reading) -> bool:
    own = not param.stem or param.stem[-1:] == reading.noun[-1:]
    if not param.is_id or (own and reading.action in ("create", "list")):
        return False
    mentioned = not param.stem or param.stem[-1] in (*reading.space, *reading.noun, *reading.other)
    return mentioned or (reading.about_one and reading.action != "update")


def _cases(reading: Reading, words: Words) -> list[Reading]:
    """One reading for each value of a parameter that names the action."""
    if reading.verb in ("get", "list", "search", "fetch") and not reading.verbless:
        return []
    for param in reading.params:
        values = [value for value in param.offered if isinstance(value, str)]
        verbs = [value for value in values if any(word in ACTIONS for word in split(value))]
        common = [value for value in verbs if set(split(value)) & {*VERBS.sure, *VERBS.likely, "append"}]
        umbrella = param.required and any(word in VERBS.umbrellas for word in words)
        switches = param.key in PARAMETERS.switches and (common or umbrella)
        mostly_verbs = verbs and len(verbs) * 2 >= len(values)
        if mostly_verbs and not param.many and (switches or ("manage" in words and umbrella)):
            subject = tuple(word for word in words if word not in (*VERBS.umbrellas, *VERBS.sure))
            return [_case(reading, param, value, subject) for value in verbs]
    return []


def _case(reading: Reading, switch: Param, value: str, subject: Words) -> Reading:
    """The tool, read as if it were named after one value of its switch."""
    named = split(value)
    if all(word in ACTIONS or word in NOUNS.noise for word in named):
        phrase = (*named, *map(singular, subject))
    elif set(normal(subject)) & set(normal(named)):
        phrase = named
    else:
        phrase = (named[0], *map(singular, subject), *named[1:])
    case = read_name(reading.tool.model_copy(update={"description": ""}), phrase, verb_last=False)
    case.tool, case.switch, case.said = reading.tool, (switch.path, value), reading.said
    case.params = [other for other in case.params if other.path != switch.path]
    return case


def _typed_cases(reading: Reading, nouns: set[Words]) -> list[Reading]:
    """One reading for each value of a parameter that names the kind of record."""
    if reading.switch or (reading.noun and (len(reading.noun) > 1 or reading.noun[0] not in NOUNS.generic)):
        return []
    for param in reading.params:
        kinds = {value: normal(split(value)) for value in param.choices if isinstance(value, str)}
        names_kind = param.words[-1:] and param.words[-1] in PARAMETERS.type_switches
        if names_kind and param.required and not param.many and nouns & set(kinds.values()) - {()}:
            rest = [_renamed(other, reading.noun) for other in reading.params if other is not param]
            common = replace(reading, space=(), params=rest)
            return [
                replace(common, noun=kind, switch=(param.path, value), views=set(reading.views))
                for value, kind in kinds.items()
                if kind
            ]
    return []


def _renamed(param: Param, generic: Words) -> Param:
    """`object_id` is simply the id of whichever kind of record is meant."""
    return param.renamed("id") if param.is_id and param.stem == generic else param
