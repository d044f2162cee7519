"""The first pass: each tool's name, read as a verb and a noun."""

from collections import Counter
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import takewhile

from worldfleet.authors.rules.inputs import Param, flatten
from worldfleet.authors.rules.vocabulary import ACTIONS, MARKS, NOUNS, PARAMETERS, VERBS
from worldfleet.authors.rules.words import (
    Words,
    leading_verb,
    normal,
    root,
    singular,
    split,
    summary,
    unsquash,
)
from worldfleet.formats.spec import Spec, ToolSpec


@dataclass(eq=False)
class Reading:
    """One tool, or one case of a tool that does several things. Later passes fill in the rest."""

    tool: ToolSpec
    verb: str
    action: str
    noun: Words
    params: list[Param] = field(default_factory=list)
    space: Words = ()
    """Words before the verb, when there is a noun after it too."""
    preposition: str = ""
    other: Words = ()
    """What follows the preposition."""
    plural: bool = False
    several: bool = False
    """The noun is plural where that says something: in `get_users`, but not in `users.get`."""
    views: set[str] = field(default_factory=set)
    """Words that pick among records: `mine`, `newest`, `children`, or an adjective."""
    verbless: bool = False
    """The name has no known verb, so the action is a guess."""
    said: Words = ()
    """The description's first sentence, after its verb."""
    said_action: str = ""
    switch: tuple[str, str] | None = None
    """The path of the parameter that chooses this case, and its value."""

    entity: Words = ()
    holder: Words = ()
    """The entity that the name puts the noun within: the issue, in `get_issue_comments`."""
    aspect: Words = ()
    """The part of `entity` that the name is about: the topic, in `set_channel_topic`."""
    kind: Words = ()
    """The sort of `entity` that the tool makes, where several tools each make one: a folder, among items."""
    state: str = ""
    """The state that a verb of the spec's own leads to."""
    op: str = ""
    keys: list[Param] = field(default_factory=list)
    reason: str = ""
    confidence: float = 1.0

    @property
    def subject(self) -> Words:
        """What the description says that the tool works on: its words up to the first preposition."""
        words = self.said[:10]
        lead = next((i for i, word in enumerate(words[:5]) if word in ("of", "about", "for")), None)
        if lead is not None and (lead == 0 or words[lead - 1] in ("list", *NOUNS.facets)):
            words = words[lead + 1 :]
        return tuple(takewhile(lambda word: word not in NOUNS.prepositions, words))

    @property
    def reads(self) -> bool:
        return self.action in ("get", "list")

    @property
    def lists(self) -> bool:
        return self.action == "list" or (self.action == "get" and self.several)

    @property
    def about_one(self) -> bool:
        """It works on a record that exists, so it should take that record's id."""
        return self.action not in ("create", "add", "save", "other") and not self.lists


def read(spec: Spec) -> list[Reading]:
    names = _without_product_words(spec)
    verb_last = _verbs_come_last([words for words, _ in names])
    readings = []
    first = [_read_name(tool, words, verb_last) for tool, (words, _) in zip(spec.tools, names, strict=True)]
    known = {reading.noun for reading in first if not reading.verbless}
    for reading, (words, dropped) in zip(first, names, strict=True):
        if _opens_with_a_verb(reading, words, known):
            reading = _read_name(reading.tool, words, verb_last, at=0)
        reading.space = reading.space or (() if reading.noun else dropped[-1:])
        readings += _cases(reading, words) or [reading]
    if not any(param.required for reading in readings for param in reading.params):
        _presume_required(readings)
    nouns = {reading.noun for reading in readings}
    return [case for reading in readings for case in _typed_cases(reading, nouns) or [reading]]


def _opens_with_a_verb(reading: Reading, words: Words, nouns: set[Words]) -> bool:
    """A first word that is in no noun, before one that other tools work on, is a verb of the spec's own."""
    unknown = (
        len(words) > 1 and words[0] not in ACTIONS and not any(singular(words[0]) in noun for noun in nouns)
    )
    reads = reading.said_action in ("get", "list") or (not reading.verbless and reading.verb in VERBS.sure)
    return unknown and not reads and normal(words[1:]) in nouns


def _presume_required(readings: list[Reading]) -> None:
    """Where a spec marks nothing as required, a tool needs the ids that its name mentions, and those of its scope."""
    for reading in readings:
        named = {*reading.space, *reading.noun, *reading.other}
        about_one = reading.about_one and reading.action != "update"
        reading.params = [
            replace(p, required=True)
            if p.is_id
            and (about_one or not p.stem or p.stem[-1] in named)
            and not (
                reading.action in ("create", "list") and (not p.stem or p.stem[-1:] == reading.noun[-1:])
            )
            else p
            for p in reading.params
        ]


def _without_product_words(spec: Spec) -> list[tuple[Words, Words]]:
    """Each tool's words, and those dropped from them because they only name the product."""
    known = {singular(word) for tool in spec.tools for word in split(tool.description[:400]) if len(word) > 2}
    known |= {*ACTIONS, *NOUNS.prepositions, "id"} - {"ls", "as", "at", "in", "on", "of"}
    names = [
        tuple(
            part
            for word in split(tool.name.rpartition("__")[2] or tool.name)
            for part in unsquash(word, known)
        )
        for tool in spec.tools
    ]
    product = set(split(f"{spec.name} {spec.source.rpartition('__')[2]}")) | {
        word for tool in spec.tools for word in split(tool.name.rpartition("__")[0])
    }
    shared = 0
    while len(names) > 1 and all(
        len(name) > shared + 1 and name[shared] == names[0][shared] for name in names
    ):
        if names[0][shared] in ACTIONS:
            break
        shared += 1
    taken = {word for tool in spec.tools for name in _all_names(tool) for word in normal(split(name))}
    sections = _sections([name[shared:] for name in names])
    result = []
    for name in names:
        rest = name[shared:]
        if rest[:1] in sections and singular(rest[0]) not in taken:
            rest = rest[1:]
        # A product may be named after its records, which the parameters then mention too.
        kept = tuple(
            word
            for word in rest
            if word not in product
            or word in ACTIONS
            or singular(word) in taken
            or _is_lone_plural(word, rest)
        )
        if any(word not in ACTIONS for word in kept) or len(rest) == len(kept):
            result.append((kept, normal(name[:shared])))
        else:
            result.append((kept, normal(tuple(word for word in rest if word not in kept))))
    return result


def _is_lone_plural(word: str, name: Words) -> bool:
    return singular(word) != word and all(other == word or other in ACTIONS for other in name)


def _sections(names: list[Words]) -> set[Words]:
    """First words that several tools share, and that each follows with a verb and a noun of its own."""
    groups: dict[Words, list[Words]] = {}
    for name in names:
        groups.setdefault(name[:1], []).append(name[1:])
    return {
        first
        for first, rests in groups.items()
        if first
        and first[0] not in ACTIONS
        and len(rests) > 2
        and all(len(rest) > 1 for rest in rests)
        and len({word for rest in rests for word in rest[:1] + rest[-1:] if word not in ACTIONS}) > 1
        and (len(rests) * 3 > len(names) * 2 or all(rest[0] in ACTIONS for rest in rests))
    }


def _all_names(tool: ToolSpec) -> list[str]:
    return [param.name for param in flatten(tool.input_schema, (), batch=False, writes=False) if param.suffix]


def _verbs_come_last(names: list[Words]) -> bool:
    ends = Counter(side for name in names if len(name) > 1 for side in (0, -1) if name[side] in VERBS.sure)
    return ends[-1] > ends[0]


def _read_name(tool: ToolSpec, words: Words, verb_last: bool, at: int | None = None) -> Reading:
    sentence = split(summary(tool.description))
    said_verb, said = leading_verb(sentence)
    said_action = ACTIONS.get(said_verb, "")
    at = _verb_position(words, said_verb, verb_last) if at is None else at
    if at is None and len(words) > 1 and sentence and said_action != "get":
        # A verb that is not in the vocabulary shows itself by opening the description too.
        at = next((i for i in (0, len(words) - 1) if root(words[i]) == root(singular(sentence[0]))), None)
        at = None if sentence[0].endswith("s") and words[at or 0].endswith("s") else at
    if at is None and said_verb and words and get_close_matches(words[0], [said_verb], cutoff=0.8):
        at, words = 0, (said_verb, *words[1:])  # It is misspelt.
    verb = words[at] if at is not None else said_verb or "get"
    before, after = (words[:at], words[at + 1 :]) if at is not None else ((), words)
    action = ACTIONS.get(verb, "other")
    if (
        verb not in ACTIONS
        and said_action in ("create", "update", "delete")
        and normal(after)[-1:] in [normal(said[:4])[i : i + 1] for i in range(4)]
    ):
        action = said_action
    if after[:1] in (("or",), ("and",)) and after[1:2] and after[1] in ACTIONS:
        both = {action, ACTIONS[after[1]]}
        action, after = ("save" if both in ({"create", "update"}, {"add", "update"}) else action), after[2:]
    if (
        verb in ("post", "put", "patch")
        and said_action not in ("", "other")
        and said_verb not in ("post", "send")
    ):
        # These may be HTTP methods, which say less than the description does.
        verb, action = said_verb, said_action
        after = tuple(word for word in after if word not in ("query", "search", "create", "update"))
    reading = Reading(tool, verb, action, (), verbless=at is None, said=normal(said), said_action=said_action)
    _read_noun(reading, before, after)
    batch = (reading.several or any(word in NOUNS.batch for word in words)) and action != "list"
    reading.params = flatten(tool.input_schema, reading.noun, batch=batch, writes=not reading.reads)
    mark = verb.removeprefix("un")
    if mark in ("tag", "label") and any(param.is_id and param.stem == (mark,) for param in reading.params):
        # To tag a contact is to add a tag to it.
        reading.verb, reading.preposition, reading.other, reading.noun = action, "to", reading.noun, (mark,)
    if (
        reading.plural
        and len(reading.noun) > 1
        and reading.noun[-1] not in NOUNS.singular_only
        and not reading.verbless
    ):
        # In `workspaceFoldersGet`, nothing names one folder.
        keys = [p for p in reading.params if p.required and (p.stem[-1:] == reading.noun[-1:] or not p.stem)]
        reading.several |= not keys and at == len(words) - 1
    return reading


def _verb_position(words: Words, said_verb: str, verb_last: bool) -> int | None:
    def score(index: int) -> float:
        word = words[index]
        strength = 3 if word in VERBS.sure else 2 if word in VERBS.likely else 1
        if word in VERBS.nouns:
            strength = 0
        first = all(earlier in NOUNS.noise for earlier in words[:index])
        placed = index == len(words) - 1 if verb_last else first
        agrees = word == said_verb or (said_verb != "" and ACTIONS[word] == ACTIONS[said_verb] != "other")
        return strength + 1.2 * placed + 1.0 * agrees + 0.3 * first - 0.01 * index

    best = max((i for i, word in enumerate(words) if word in ACTIONS), key=score, default=None)
    if best is None or score(best) < 0.9:
        return None
    # A name made of nouns, of which the description says that it reads them.
    noun_like = words[best] in VERBS.nouns and ACTIONS.get(said_verb) in ("get", "list")
    return None if noun_like and ACTIONS[words[best]] not in ("get", "list") else best


def _read_noun(reading: Reading, before: Words, after: Words) -> None:
    if reading.action == "mark" and (
        mark := next((word for word in reversed(after) if word in MARKS or word.endswith("ed")), None)
    ):
        reading.verb, after = mark, tuple(word for word in after if word not in (mark, "as"))
    before, after = (tuple(word for word in part if word not in NOUNS.noise) for part in (before, after))
    if reading.action == "get" and after[1:] and after[-1] == "search":
        reading.action, after = "list", after[:-1]
    if reading.action == "list" and after[:1] == ("for",):
        after = after[1:]
    if reading.action == "list":
        before = tuple(word for word in before if word not in NOUNS.searching)
    cut = next((i for i, word in enumerate(after[:-1]) if word in NOUNS.prepositions), len(after))
    after = after[:-1] if after[-1:] in (("to",), ("for",), ("from",), ("by",)) else after
    if cut < len(after):
        reading.preposition, reading.other = after[cut], normal(after[cut + 1 :])
    asks_for_details = bool(after) and normal(after[:cut] or after)[-1] in NOUNS.facets
    after = _trimmed(after[:cut], reading)
    before = _trimmed(before, reading)
    if not after and reading.verb in VERBS.self_naming and reading.preposition in ("on", "to"):
        after = (reading.verb,)
    if not after and reading.verb == "append" and reading.other:
        after, reading.other = reading.other, ()
    noun = after or before
    reading.plural = reading.several or (bool(noun) and singular(noun[-1]) != noun[-1])
    whole = asks_for_details or (
        reading.verb != "list"
        and normal(noun)[-1:] in [(word,) for word in NOUNS.singular_only if word != "profile"]
    )
    reading.several |= reading.plural and bool(after) and not whole
    reading.noun, reading.space = normal(noun), normal(before) if after else ()
    if not noun and "mine" in reading.views:
        reading.noun = ("user",)
    elif not noun and reading.preposition in ("to", "from", "in", "into") and reading.reads:
        reading.space = reading.other


def _trimmed(words: Words, reading: Reading) -> Words:
    """`words` without those that only pick among records or ask for their details."""
    while words and (
        view := next((v for v in ("mine", "newest", "harmless", "top") if words[0] in getattr(NOUNS, v)), "")
    ):
        if (words[0] == "authenticated" and words[1:2] != ("user",)) or (view == "top" and not reading.reads):
            break
        reading.views.add(view)
        words = words[1:]
    if len(words) > 1 and words[0] in ("new", "detailed", "full"):
        words = words[1:]
    if len(words) > 1 and words[0] in NOUNS.children:
        reading.views.add("children")
        words = words[1:]
    while words and normal(words[-1:])[-1] in NOUNS.facets:
        reading.several |= words[-1] == "ids"
        words = words[:-1]
    if len(words) > 1 and words[-1] == "list" and reading.verb in ("get", "fetch", "retrieve"):
        params = flatten(reading.tool.input_schema, (), batch=False, writes=False)
        if not any(
            "list" in param.name.lower() or (param.key == "id" and param.required) for param in params
        ):
            reading.several, words = True, words[:-1]
    return words


def _cases(reading: Reading, words: Words) -> list[Reading]:
    """One reading for each value of a parameter that names the action."""
    for param in reading.params:
        values = [value for value in param.offered if isinstance(value, str)]
        verbs = [value for value in values if any(word in ACTIONS for word in split(value))]
        common = [value for value in verbs if set(split(value)) & {*VERBS.sure, *VERBS.likely, "append"}]
        umbrella = param.required and any(word in VERBS.umbrellas for word in words)
        switches = param.key in PARAMETERS.switches and (common or umbrella)
        if (
            param.many
            or not verbs
            or len(verbs) * 2 < len(values)
            or not (switches or ("manage" in words and umbrella))
        ):
            continue
        subject = tuple(word for word in words if word not in (*VERBS.umbrellas, *VERBS.sure))
        cases = []
        for value in verbs:
            named = split(value)
            bare = all(word in ACTIONS or word in NOUNS.noise for word in named)
            repeats = set(normal(subject)) & set(normal(named))
            phrase = (
                (*named, *map(singular, subject))
                if bare
                else named
                if repeats
                else (named[0], *map(singular, subject), *named[1:])
            )
            case = _read_name(reading.tool.model_copy(update={"description": ""}), phrase, False)
            case.tool, case.switch, case.said = reading.tool, (param.path, value), reading.said
            case.params = [other for other in case.params if other.path != param.path]
            cases.append(case)
        return cases
    return []


def _typed_cases(reading: Reading, nouns: set[Words]) -> list[Reading]:
    """One reading for each value of a parameter that names the kind of record."""
    if reading.switch or (reading.noun and (len(reading.noun) > 1 or reading.noun[0] not in NOUNS.generic)):
        return []
    for param in reading.params:
        kinds = {value: normal(split(value)) for value in param.choices if isinstance(value, str)}
        names_kind = param.words[-1:] and param.words[-1] in PARAMETERS.type_switches
        if names_kind and param.required and not param.many and nouns & set(kinds.values()) - {()}:
            rest = [_renamed(other, reading.noun) for other in reading.params if other is not param]
            return [
                replace(
                    reading,
                    noun=kind,
                    space=(),
                    params=rest,
                    switch=(param.path, value),
                    views=set(reading.views),
                )
                for value, kind in kinds.items()
                if kind
            ]
    return []


def _renamed(param: Param, generic: Words) -> Param:
    """`object_id` is simply the id of whichever kind of record is meant."""
    return param.renamed("id") if param.is_id and param.stem == generic else param
