"""What people do to records, and the entities that only such sentences name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import cast

from worldfleet.harvest.prd.clauses import Clause, actor, clauses
from worldfleet.harvest.prd.english import (
    ABSTRACT,
    FACETS,
    MAKES,
    MAY_MAKE,
    PEOPLE,
    VERBS,
    noun_phrase,
    pieces,
    singular,
    snake,
)
from worldfleet.harvest.prd.fields import read_field
from worldfleet.harvest.prd.model import Entity, Kind, Operation, Requirements
from worldfleet.harvest.prd.nouns import Nouns, noun_of
from worldfleet.harvest.prd.statements import Statement
from worldfleet.harvest.prd.states import state_of

_WITH = re.compile(
    r"\b(?:with|giving|specifying|including|(?:by )?(?:entering|providing)) (.*?)(?:,? so\b|$)", re.I
)
_BY = re.compile(r"\bby (.*?)(?:,? so\b|$)", re.I)
_OUTCOME = re.compile(
    r"\b(?:becomes?|(?:status|state) (?:\w+ ){0,2}to|(?:marks?|marked|marking)(?: \w+){0,3}? as"
    r"|moves? (?:it )?to) \W?([\w -]+)",
    re.I,
)
_PLAIN_KINDS = ("create", "read", "update", "delete")
_BEFORE_FIELDS = ("with", "by", "giving", "specifying", "including", "providing", ",")
_LINKS = ("to", "for", "on", "in", "with", "against", "under", "at")


def discover(nouns: Nouns, text: Sequence[Statement]) -> None:
    """Add the nouns that are created, or that several kinds of thing are done to."""
    kinds: dict[str, set[str]] = defaultdict(set)
    sentences: dict[str, list[Statement]] = defaultdict(list)
    declared = [entity for entity in nouns.entities.values() if entity.fields]
    fields = {
        word for entity in declared for one in entity.fields.values() for word in (one.name, *one.values)
    }
    for statement in text:
        for clause in clauses(_purpose_cut(statement.said)) if not statement.used else ():
            noun = noun_of(clause.thing)
            if statement.is_heading and clause.verb not in statement.said:
                continue  # "Reporting problems" heads a topic
            if noun and clause.verb in VERBS and not clause.denied and not nouns.named(clause.thing):
                kinds[noun].add("make" if clause.verb in MAKES else VERBS[clause.verb])
                sentences[noun].append(statement)
    mentions = Counter(singular(word) for statement in text for word in statement.said)
    for noun in sorted(kinds, key=lambda noun: (-len(sentences[noun]), -len(noun))):
        head, done = noun.split()[-1], kinds[noun] - {"other"}
        done |= {kind for other in kinds if other == head for kind in kinds[other]} - {"other"}
        foreground = any(not statement.background for statement in sentences[noun]) or not declared
        often = mentions[head] >= (3 if len(declared) > 1 else 1)
        made = bool(done & {"create", "make"}) or ("manage" in done and head not in ABSTRACT)
        if snake(noun) in fields or head in fields or not (foreground and often) or nouns.named(noun.split()):
            continue
        if fuller := next((entity for entity in declared if entity.noun == f"{noun}ship"), None):
            nouns.aliases[noun] = fuller.noun
        elif made or (len(done) > 1 and head not in ABSTRACT) or (done == {"transition"} and not declared):
            if twin := _same_as(nouns, sentences[noun], text):
                nouns.rename(twin, noun)
            else:
                nouns.add(noun)


def read_operations(found: Requirements, nouns: Nouns, text: Sequence[Statement]) -> None:
    last: Entity | None = None
    for statement in text:
        who = actor(statement.text) or next(filter(None, map(actor, statement.headings[-1:])), "")
        for clause in clauses(_purpose_cut(statement.said)) if not statement.declares else ():
            if _is_general(clause):
                for noun in found.entities:
                    found.operation(cast(Kind, VERBS[clause.verb]), noun)
                statement.used = bool(found.entities)
                continue
            last = thing_of(nouns, clause, statement, last)
            done = _operations(found, nouns, clause, statement, last) if last and not clause.denied else []
            statement.used |= bool(done)
            for operation in done:
                if who and operation.kind == "create" and (doer := nouns.exactly(who)):
                    _made_by(nouns.entities[operation.entity], doer)
        last = last or nouns.subject(statement)


def thing_of(nouns: Nouns, clause: Clause, statement: Statement, last: Entity | None) -> Entity | None:
    """The entity that a clause is about, also where it names a field: "the due date of a task"."""
    if clause.thing in (["it"], ["them"]):
        mentioned = [entity for _, _, entity in nouns.within(statement.said) if entity.noun not in PEOPLE]
        return mentioned[0] if mentioned else last
    if named := nouns.named(clause.thing):
        return named
    if VERBS.get(clause.verb) not in ("read", "update", "manage"):
        return None
    if clause.rest[:1] in (["of"], ["on"]) and (holder := nouns.named(noun_phrase(clause.rest, 1)[0])):
        return holder
    owner = nouns.named(clause.thing[:1]) if len(clause.thing) > 1 else None
    name = "_".join(map(singular, clause.thing[bool(owner) :]))
    candidates = [owner] if owner else nouns.entities.values()
    holders = [one for one in candidates if name in one.fields or (name == "status" and one.states)]
    return holders[0] if len(holders) == 1 else None


def _is_general(clause: Clause) -> bool:
    """Whether it is about records of every kind: "delete existing entries"."""
    return (
        clause.thing in (["entries"], ["records"])
        and VERBS.get(clause.verb) in _PLAIN_KINDS
        and not clause.denied
    )


def _purpose_cut(said: list[str]) -> list[str]:
    """A story's "so that ..." gives a reason, and no requirement."""
    return said[: said.index("so")] if "so" in said else said


def _same_as(nouns: Nouns, about: Sequence[Statement], text: Sequence[Statement]) -> Entity | None:
    """An entity that is declared under one noun and worked on under another, which its id identifies."""
    blocks = {id(statement.block) for statement in about}
    near = " ".join(statement.text.lower() for statement in text if id(statement.block) in blocks)
    keyed = [entity for entity in nouns.entities.values() if near.count(f"{entity.noun} id") > 1]
    return keyed[0] if len(keyed) == 1 and keyed[0].noun not in PEOPLE else None


def _operations(
    found: Requirements, nouns: Nouns, clause: Clause, statement: Statement, entity: Entity
) -> list[Operation]:
    verb, kind = clause.verb, VERBS.get(clause.verb, "other")
    made = (
        nouns.add(MAKES[verb])
        if verb in MAKES and not state_of(entity, verb)
        else nouns.exactly(MAY_MAKE.get(verb, ""))
    )
    if (
        made
        and made is not entity
        and not (kind == "create" and entity.noun in PEOPLE)
        and not state_of(entity, verb)
    ):
        made.refer_to(entity.noun, owned=True)
        _details(nouns, made, clause, statement)
        return [found.operation("create", made.noun, verb)]
    if verb.startswith("un") and (undone := nouns.exactly(MAKES.get(verb[2:], ""))):
        return [found.operation("delete", undone.noun, verb)]
    if moved := _transition(found, clause, statement, entity):
        return [moved]
    if kind == "assign":
        return _assignment(found, nouns, clause, entity)
    if kind == "manage":
        if whole := nouns.named(clause.thing):
            _details(nouns, entity, clause, statement)
        return [
            found.operation(cast(Kind, one), entity.noun) for one in (_PLAIN_KINDS if whole else ("update",))
        ]
    if kind not in _PLAIN_KINDS:
        return []
    if kind == "create":
        _details(nouns, entity, clause, statement)
    else:
        _mentioned_fields(nouns, entity, clause, kind)
    return [found.operation(cast(Kind, kind), entity.noun, verb)]


def _transition(
    found: Requirements, clause: Clause, statement: Statement, entity: Entity
) -> Operation | None:
    verb, kind = clause.verb, VERBS.get(clause.verb, "other")
    referring = [
        one for one in found.entities.values() if any(f.refers == entity.noun for f in one.fields.values())
    ]
    for holder in (entity, *(referring if kind == "transition" else ())):
        state = state_of(holder, verb)
        if state and (kind != "create" or state != holder.states[0]) and kind != "read":
            return found.operation("transition", holder.noun, verb, state)
    outcome = _OUTCOME.search(statement.text)
    if outcome and kind not in ("create", "read", "delete"):
        said = snake(outcome[1]).split("_")
        state = next((name for size in (3, 2, 1) if (name := "_".join(said[:size])) in entity.states), "")
        if not state and verb == "mark" and said[0]:
            state = "_".join(said[: 2 if said[0] in ("in", "on", "no", "not") else 1])
            entity.states = [*(entity.states or ["open"]), state]
        if state:
            return found.operation("transition", entity.noun, "mark" if kind == "update" else verb, state)
    if kind == "transition" and verb not in ("mark", "receive", "renew", "sign"):
        return found.operation("transition", entity.noun, verb, verb)
    return None


def _assignment(found: Requirements, nouns: Nouns, clause: Clause, entity: Entity) -> list[Operation]:
    phrase = noun_phrase(clause.rest, 1)[0] if clause.rest[:1] == ["to"] else []
    other = nouns.named(phrase) or (
        nouns.add(noun_of(phrase)) if phrase and singular(phrase[-1]) in PEOPLE else None
    )
    if not other or other is entity:
        return []
    if entity.noun.split()[-1] in PEOPLE:
        entity, other = other, entity
    field = entity.fields.get("assignee_id") or entity.refer_to(other.noun)
    return [found.operation("assign", entity.noun, "assign", field.name)]


def _details(nouns: Nouns, entity: Entity, clause: Clause, statement: Statement) -> None:
    """What "add a comment to a ticket, with a text" says of comments."""
    at = 0
    while at < len(clause.rest) and clause.rest[at] in _LINKS:
        phrase, end = noun_phrase(clause.rest, at + 1)
        if not (other := nouns.named(phrase)) or other is entity:
            break
        if not any(one.refers == entity.noun for one in other.fields.values()):
            entity.refer_to(
                other.noun, owned=clause.rest[at] in ("to", "on", "in") and entity.noun not in PEOPLE
            )
        at = end
    opening = "".join(clause.rest[at : at + 1])
    listed = _WITH.search(statement.text) if opening in _BEFORE_FIELDS else None
    listed = re.search(r"\(([^()]*,[^()]*,[^()]*)\)", statement.text) if opening == "(" else listed
    for one in filter(None, map(read_field, pieces(listed[1]) if listed else ())):
        if other := nouns.named(one.name.split("_")):
            entity.refer_to(other.noun)
        elif one.name not in FACETS and one.name != "details":
            entity.add(one)


def _mentioned_fields(nouns: Nouns, entity: Entity, clause: Clause, kind: str) -> None:
    """The fields in "filter tickets by priority", "the title of a post" and "a task's due date"."""
    phrases = []
    if kind == "read" and clause.rest[:1] == ["by"] and (by := _BY.match(" ".join(clause.rest))):
        phrases = pieces(by[1].replace(" or ", ", "))
    elif kind == "update" and clause.rest[:1] == ["'s"]:
        phrases = [" ".join(noun_phrase(clause.rest, 1)[0])]
    elif kind == "update" and clause.rest[:1] == ["of"] and not nouns.named(clause.thing):
        phrases = [" ".join(clause.thing)]
    for one in filter(None, map(read_field, phrases)):
        said = one.name.split("_")
        vague = singular(said[-1]) in (*FACETS, "id", "keyword", "range", "status", "state")
        if not (vague or nouns.named(said) or any(said[-1] in name for name in entity.fields)):
            entity.add(one)


def _made_by(entity: Entity, doer: Entity) -> None:
    if entity is not doer and entity.noun.split()[-1] not in PEOPLE and "username" not in entity.fields:
        entity.refer_to(doer.noun)
