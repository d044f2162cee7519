"""The states of entities, and the moves between them."""

import re
from collections.abc import Sequence
from itertools import pairwise, product

from worldfleet.harvest.prd.english import (
    INITIAL,
    REVIVING,
    VERBS,
    choices,
    is_participle,
    participle,
    snake,
    stems,
    tokens,
    verb_of,
)
from worldfleet.harvest.prd.model import Entity, Requirements
from worldfleet.harvest.prd.nouns import Nouns
from worldfleet.harvest.prd.statements import Statement
from worldfleet.harvest.prose.entries import column
from worldfleet.harvest.prose.outline import unmarked

_ARROW = re.compile(r"\s*(?:-+>|=>|[→⟶➜])\s*")
_CUE = r"(?:status(?:es)?|states?|stages?|life ?cycle)"
_LISTED = re.compile(
    rf"\b(?:{_CUE}\b[\w ]{{0,50}}(?::|\b(?:is|are|be|of)\b:?)|(?:moves?|go(?:es)?"
    r"|pass(?:es)?) through(?: the \w+)?"
    rf"|(?P<loose>can be|is either|is one of))(?: one of| either)?:? (?P<list>[^:]*)$",
    re.I,
)
_STARTS = re.compile(
    r"\b(?:starts?|begins?|(?:is|are) created)(?: out| life)? (?:as|in|with(?: the)? status) (?:an? "
    r"|the )?\W?([\w -]+)",
    re.I,
)
_MOVES = re.compile(r"\b(?:moves?|go(?:es)?|changes?|transitions?|progress(?:es)?) from (.*)", re.I)


def read_states(found: Requirements, nouns: Nouns, text: Sequence[Statement]) -> None:
    for entity in nouns.entities.values():
        name = next((name for name in ("status", "state", "stage") if name in entity.fields), "")
        if name and (status := entity.fields[name]).values:
            _add(entity, list(map(snake, status.values)), first=snake(status.default or ""))
            entity.fields.pop(name, None)
    last: Entity | None = None
    tables: set[int] = set()
    for statement in text:
        named = nouns.subject(statement)
        last = (last if re.match(r"(?:it|its|they)\b", statement.text, re.I) else None) or named or last
        if last and statement.block.kind == "table" and not statement.text:
            tables |= {id(statement.block)} if _table(found, last, statement.block.rows) else set()
        elif id(statement.block) in tables:
            statement.used = True
        elif last:
            statement.used |= _sentence(last, statement)


def state_of(entity: Entity, verb: str) -> str:
    """The stated state that a verb leads to: `cancelled` for "cancel"."""
    named = (state for state in entity.states if verb in stems(state) and (state != verb or verb in VERBS))
    return next(named, entity.states[0] if verb in REVIVING and entity.states else "")


def complete_transitions(found: Requirements) -> None:
    """Give each transition a state, each state a way in, and each way in the guard that the moves imply."""
    for operation in [one for one in found.operations if one.kind == "transition"]:
        entity = found.entities[operation.entity]
        if not entity.states:
            entity.states = [
                "pending" if operation.verb in ("approve", "reject", "accept", "confirm") else "open"
            ]
        if operation.target not in entity.states:
            found.operations.remove(operation)
            target = state_of(entity, operation.verb) or participle(operation.verb)
            _add(entity, [target])
            found.operation("transition", entity.noun, operation.verb, target)
    for entity in found.entities.values():
        for state in entity.states:
            sources = [start for start, end in entity.moves if end == state]
            if sources or state != entity.states[0]:
                verb = verb_of(state) if is_participle(state) else ""
                found.operation("transition", entity.noun, verb or "mark", state).requires = sources


def _add(entity: Entity, states: Sequence[str], first: str | None = None) -> None:
    entity.states = list(dict.fromkeys([*([first] if first else []), *entity.states, *states]))
    entity.fields.pop("status", None)


def _chain(entity: Entity, steps: Sequence[str]) -> bool:
    """Each step is one state or several: "submitted", "approved or rejected"."""
    steps = [re.sub(r"\s*\(.*?\)|[\"'.]", "", step).strip() for step in steps]
    groups = [choices(step) or [snake(step)] for step in steps]
    if len(groups) < 2 or not all(
        0 < len(state.split("_")) <= 3 and state for group in groups for state in group
    ):
        return False
    _add(entity, [state for group in groups for state in group])
    entity.moves += [move for pair in pairwise(groups) for move in product(*pair) if move not in entity.moves]
    return True


def _sentence(entity: Entity, statement: Statement) -> bool:
    text = statement.text
    if _ARROW.search(text) and not statement.used:
        cued = re.search(
            rf"{_CUE}|flow|transition|moves|goes", " ".join([*statement.headings[-2:], text]), re.I
        )
        lines = statement.block.text.splitlines() if statement.block.kind == "code" else re.split(r";", text)
        chains = [
            _ARROW.split(re.sub(r"^[^→>]*(?::|\b(?:is|through|from|goes|moves)\b)", "", line))
            for line in lines
        ]
        read = [_chain(entity, [*chain[:-1], chain[-1].partition(":")[0]]) for chain in chains if cued]
        return any(read)
    used = False
    if moves := _MOVES.search(text):
        for run in re.split(r",? (?:and|or) from ", moves[1]):
            run = re.split(r"\s+(?:when|once|after|if|as)\b|;", run)[0]
            used |= _chain(entity, re.split(r",?\s+(?:and |then |finally )*to\s+|,? (?:and )?then ", run))
    elif (listed := _LISTED.search(text)) and (states := choices(listed["list"])):
        said = {word for state in states for word in state.split("_")}
        is_field = any(
            name in statement.said
            for name, one in entity.fields.items()
            if name != "status" and not one.refers
        )
        if not listed["loose"] or (not is_field and said & INITIAL and "by" not in said):
            _add(entity, states)
            used = True
    elif re.search(rf"\b{_CUE}\W*$", text, re.I):
        names = [
            re.split(r"[:(]| [-\u2013\u2014] ", block.plain)[0]
            for block in statement.below
            if block.kind == "item"
        ]
        if not any(map(_ARROW.search, names)) and (states := choices(", ".join(names))):
            _add(entity, states)
            used = True
    if starts := _STARTS.search(text):
        opening = tokens(starts[1])
        spellings = ("_".join(opening[:size]) for size in (3, 2, 1))
        known = next((state for state in spellings if state in entity.states), "")
        word = opening[0] if opening else ""
        if first := known or (word if word and (word in INITIAL or is_participle(word)) else ""):
            _add(entity, [], first=first)
            used = True
    return used


def _table(found: Requirements, entity: Entity, rows: list[list[str]]) -> bool:
    header = [unmarked(cell).lower() for cell in rows[0]]
    start, end = column(header, r"^(?:from|current)"), column(header, r"^(?:to|next|new)\b")
    action = column(header, r"action|event|trigger|operation")
    if start is None or end is None:
        names = [unmarked(row[0]) for row in rows[1:]] if re.fullmatch(_CUE, header[0]) else []
        if states := choices(", ".join(names)):
            _add(entity, states)
        return bool(states)
    for row in ([unmarked(cell) for cell in row] + [""] * len(header) for row in rows[1:]):
        if row[start].lower() in ("any", "*"):
            _add(entity, [snake(row[end])])
        elif not _chain(entity, [row[start], row[end]]):
            continue
        said = tokens(row[action]) if action is not None else []
        is_phrase = len(said) == 1 or said[1:] in (["in"], ["out"], ["up"], ["off"])
        verb = " ".join(said) if is_phrase else next(filter(None, map(verb_of, said)), "")
        if verb and snake(row[end]) in entity.states:
            found.operation("transition", entity.noun, snake(verb), snake(row[end]))
    return True
