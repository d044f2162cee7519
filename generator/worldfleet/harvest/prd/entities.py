"""Entities that a text declares, by giving their fields, their routes or their relations."""

import re
from collections.abc import Sequence

from worldfleet.harvest.prd.english import BREAKS, PEOPLE, ROLES, VERBS, pieces, singular, snake, tokens
from worldfleet.harvest.prd.fields import coded_fields, read_field, table_fields
from worldfleet.harvest.prd.model import Entity, Field, Kind, Requirements
from worldfleet.harvest.prd.nouns import Nouns, noun_of
from worldfleet.harvest.prd.statements import Statement
from worldfleet.harvest.prose.outline import Block, unmarked

_NOUN = r"(?P<noun>[A-Za-z][\w-]*(?: [A-Za-z][\w-]*){0,2}?)"
_HAS = (
    r"(?:(?:must|shall|should|will|can|may|also) )*(?:ha(?:s|ve)|contains?|includes?|consists? of"
    r"|records?|stores?|holds?"
    r"|carries|needs|requires|captures|(?:is|are) (?:described|identified|defined) by|(?:is|are) made up of)"
)
_KEEP = r"(?:stores?|records?|keeps?|tracks?|captures?|holds?|needs?|notes?|knows?)"
_FOLLOWING = r"(?:(?:the following|these)(?: \w+)?:?|(?:fields|attributes)(?: for|:))?"
_DECLARATIONS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"^for (?:each|every|an?) {_NOUN},? (?:[\w ]{{0,30}} )?{_KEEP} {_FOLLOWING}(?P<list>.*)",
        rf"\b{_KEEP},? (?P<list>.*?) (?:for|of) (?:each|every) {_NOUN}\W*$",
        rf"\b{_KEEP},? for (?:each|every) {_NOUN}[,:] {_FOLLOWING}(?P<list>.*)",
        rf"(?:^|[,;:] (?:and )?)(?:(?:each|every|an?|the|all) |^){_NOUN} {_HAS}:?(?: "
        rf"|$){_FOLLOWING}(?P<list>.*)",
        r"\b(?P<noun>[a-z]+) (?:information|details|data|records?),? (?:including|such as) (?P<list>.*)",
    )
]
_BELONGS = re.compile(
    rf"^(?:each |every |an? |the )?{_NOUN}(?: (?:has|have) .*,? and)? (?:(?:must|shall|always) )?"
    r"(?P<how>belongs? to|(?:is|are|be) (?:part of|(?:linked|tied|attached|assigned|related) to"
    r"|associated with|owned by|for)"
    r"|references|links|connects) (?P<list>.*)",
    re.I,
)
_MANY = re.compile(
    r"(?:many|several|multiple|(?:one|zero) or more|any number of|a (?:list|number|set) of"
    r"|at least one) (.*)",
    re.I,
)
_MODEL = re.compile(r"entit|data model|domain|schema|tables|objects|^data$|records|concepts", re.I)
_FIELDS_OF = re.compile(
    r"(?:(?P<need>\w+) )?(?:fields|options|attributes|properties) (?:for|of) (?:an? |each "
    rf"|the )?{_NOUN}(?: \(.*\))?:?$",
    re.I,
)
_ROUTE = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE) (/[\w/{}:<>.-]+)")
_METHODS: dict[str, Kind] = {
    "GET": "read",
    "POST": "create",
    "PUT": "update",
    "PATCH": "update",
    "DELETE": "delete",
}
_BODY = re.compile(r"(required|optional|body|fields|request body|payload)(?: fields)?: (.*)", re.I)


def declare(found: Requirements, nouns: Nouns, text: Sequence[Statement]) -> None:
    routed: tuple[Entity, tuple[str, ...]] | None = None
    for number, statement in enumerate(text):
        if statement.block.kind == "code":
            for name, fields in coded_fields(statement.block.text):
                for one in fields if (noun := noun_of([name])) else ():
                    _own(nouns.add(noun), one)
        elif route := _ROUTE.search(statement.text):
            entity = _route(found, nouns, route[1], route[2])
            routed, statement.used = (entity, statement.headings) if entity else None, bool(entity)
        elif (
            routed
            and (body := _BODY.match(statement.text))
            and statement.headings[: len(routed[1])] == routed[1]
        ):
            need = {"required": True, "optional": False}.get(body[1].lower())
            statement.used = _add(routed[0], pieces(body[2]), need)
        elif statement.block.kind == "table" and not statement.text:
            if _table(nouns, statement):
                _mark_used(text[number:], [statement.block])
        elif not statement.used:
            if _listed(nouns, statement):
                statement.used = statement.declares = True
                _mark_used(text[number:], statement.below)
            else:
                statement.declares = _labelled(nouns, statement)
                statement.used = statement.declares or _sentence(nouns, statement)


def connect(nouns: Nouns, actors: Sequence[str]) -> None:
    """Turn the fields that name other entities into references."""
    for entity in list(nouns.entities.values()):
        for one in entity.fields.values():
            if entity.noun in PEOPLE and one.name in ("type", "role", "kind"):
                nouns.aliases |= {value: entity.noun for value in one.values if value in PEOPLE}
    for entity in list(nouns.entities.values()):
        given, entity.fields = entity.fields, {}
        for one in given.values():
            said = one.name.split("_")
            keyed = len(said) > 1 and said[-1] in ("id", "username")
            phrase = said[:-1] if keyed else said
            target = _target(nouns, one, phrase, actors)
            is_many = not keyed and singular(said[-1]) != said[-1]
            if target and is_many and target is not entity:
                target.refer_to(entity.noun, owned=target.noun not in PEOPLE)
                continue
            one.refers = target.noun if target and not is_many else None
            if one.refers and one.name != entity.owner:
                one.name, one.type = "_".join([*phrase, "id"]), "text"
            entity.add(one)


def _target(nouns: Nouns, one: Field, phrase: list[str], actors: Sequence[str]) -> Entity | None:
    if one.refers:
        return next((entity for _, _, entity in nouns.within(one.refers.split())), None)
    if one.values or one.type not in ("text", "integer") or phrase[0] == "number":
        return None
    if named := nouns.named(phrase) if phrase[-1] not in ("details", "data", "history") else None:
        return named
    if (noun := " ".join(phrase)) in actors:
        return nouns.add(noun)
    return nouns.exactly("user") if noun in ROLES else None


def _mark_used(text: Sequence[Statement], blocks: Sequence[Block]) -> None:
    inside = {id(part) for block in blocks for part in block.walk()}
    for statement in text:
        if id(statement.block) in inside:
            statement.used = statement.declares = True


def _add(entity: Entity, phrases: Sequence[str], need: bool | None = None) -> bool:
    fields = [one for phrase in phrases if (one := read_field(phrase))]
    for one in fields:
        one.required = need if one.required is None else one.required
        _own(entity, one)
    return bool(fields)


def _own(entity: Entity, one: Field) -> None:
    """An order's "order status" is its `status`. Its key is the twin's to give."""
    for prefix in (snake(entity.noun), entity.noun.split()[-1]):
        if not re.fullmatch(rf"{prefix}_(?:number|date)", one.name):
            one.name = one.name.removeprefix(f"{prefix}_")
    if one.name not in ("id", "identifier"):
        entity.add(one)


def _route(found: Requirements, nouns: Nouns, method: str, path: str) -> Entity | None:
    parts = [part for part in path.rstrip(".").split("/") if re.fullmatch(r"(?!api$|v\d+$)[a-z][\w-]*", part)]
    action = parts.pop() if len(parts) > 1 and parts[-1] in VERBS else ""
    chain = [nouns.add(noun) for part in parts if (noun := noun_of([part])) and singular(part) != part]
    if not chain:
        return None
    if len(chain) > 1:
        chain[-1].refer_to(chain[-2].noun, owned=True)
    if VERBS.get(action) == "transition":
        found.operation("transition", chain[-1].noun, action, action)
    elif not action:
        found.operation(_METHODS[method], chain[-1].noun)
    return chain[-1]


def _heading_noun(heading: str) -> str:
    bare = re.sub(
        r"^(?:entity|table|model)\b\W*|\b(?:fields|attributes|properties)\b|\(.*\)", "", heading, flags=re.I
    )
    said = tokens(snake(bare).replace("_", " "))
    return "" if BREAKS & set(said) else noun_of(said)


def _table(nouns: Nouns, statement: Statement) -> bool:
    rows = statement.block.rows
    if re.match(r"entit|object|table|record", rows[0][0].strip("*"), re.I) and len(rows[0]) > 1:
        lists = [
            i
            for i, cell in enumerate(rows[0])
            if re.search("fields|attributes|properties|columns", cell, re.I)
        ]
        for row in rows[1:] if lists else ():
            if len(row) > lists[0] and (noun := _heading_noun(unmarked(row[0]))):
                _add(nouns.add(noun), pieces(unmarked(row[lists[0]])))
        if lists:
            return True
    headed = next(filter(None, map(_subject_of, reversed(statement.headings[-2:]))), "")
    owned = [
        (noun, one) for own, one in table_fields(rows) if (noun := _heading_noun(own) if own else headed)
    ]
    for noun, one in owned:
        _own(nouns.add(noun), one)
    return bool(owned)


def _subject_of(heading: str) -> str:
    declared = next(filter(None, (pattern.search(heading) for pattern in (_FIELDS_OF, *_DECLARATIONS))), None)
    return _heading_noun(declared["noun"] if declared else heading)


def _listed(nouns: Nouns, statement: Statement) -> bool:
    """A heading or an introduction, and a list of fields beneath it."""
    items = [block.plain for block in statement.below if block.kind == "item"]
    fields = [one for item in items if (one := read_field(item))]
    commands = sum(one.name.split("_")[0] in VERBS and "_" in one.name for one in fields)
    if not items or len(fields) < 0.7 * len(items) or 2 * commands > len(items):
        return False
    label = statement.text
    of = _FIELDS_OF.search(label)
    in_model = any(_MODEL.search(heading) for heading in statement.headings) and not _MODEL.fullmatch(label)
    if (
        of
        or any(pattern.search(label) for pattern in _DECLARATIONS)
        or re.search(r"\b(fields|attributes)\b", label, re.I)
    ):
        keyed = fields[0].name.removesuffix("_id") if fields[0].name.endswith("_id") else ""
        noun = _subject_of(label) or noun_of([keyed]) or _heading_noun("".join(statement.headings[-1:]))
    else:
        noun = _heading_noun(label) if in_model and not _MODEL.search(label.replace("Entity:", "")) else ""
    need = bool(of and (of["need"] or "").lower() in ("required", "compulsory", "mandatory")) or None
    return bool(noun) and _add(nouns.add(noun), items, need)


def _labelled(nouns: Nouns, statement: Statement) -> bool:
    """ "Book: title, author" in a data model, or "School table: holds ..., including ID and name"."""
    found = re.match(rf"{_NOUN}(?::| [-\u2013\u2014]| \()\s*(?P<list>.*)", statement.text)
    in_model = any(_MODEL.search(heading) for heading in statement.headings[-2:])
    if not found or not in_model or not (noun := _heading_noun(found["noun"])):
        return False
    listed = re.split(r"\b(?:including|fields for|fields:|such as|with|has)\s", found["list"])[-1]
    phrases = pieces(listed.removesuffix(")") if "(" not in listed else listed)
    if len(phrases) < 2 or not all(map(read_field, phrases)):
        return False
    return _add(nouns.add(noun), phrases)


def _sentence(nouns: Nouns, statement: Statement) -> bool:
    """ "Each order has a date and many lines", or "A task belongs to a project"."""
    used = False
    related = _BELONGS.match(statement.text)
    if related and (noun := _heading_noun(related["noun"])):
        for phrase in pieces(related["list"].replace(" to ", ", ")):
            if other := _heading_noun(phrase):
                owned = related["how"].lower().startswith("belong") and not used
                nouns.add(noun).refer_to(nouns.add(other).noun, owned=owned)
                used = True
    declared = next(filter(None, (pattern.search(statement.text) for pattern in _DECLARATIONS)), None)
    if (
        not declared
        or not (noun := _heading_noun(declared["noun"]))
        or re.match(r"(?:no|to|been|access)\b", declared["list"])
    ):
        return used
    phrases = pieces(
        re.split(r", (?:separated|so|but|which|and (?:it|is|can))\b|;| and belongs? to ", declared["list"])[0]
    )
    many = [
        child for phrase in phrases if (more := _MANY.match(phrase)) and (child := _heading_noun(more[1]))
    ]
    single = [phrase for phrase in phrases if not _MANY.match(phrase) and read_field(phrase)]
    sure = nouns.exactly(noun) or re.match(r"(?:for )?(?:each|every|an?) ", statement.text, re.I)
    if not (many or len(single) > 1 or (single and sure)) or (statement.background and not sure):
        return used
    if re.search(r"\b(?:at most|no more than|up to) \d+ (?!char)", declared["list"]) and len(phrases) == 1:
        return used
    entity = nouns.add(noun)
    for child in many:
        nouns.add(child).refer_to(entity.noun, owned=child not in PEOPLE)
    _add(entity, single, True if re.search(r"\b(?:must have|requires|needs)\b", statement.text) else None)
    return True
