"""The rules that a text states, and the guards and constraints that enforce those that can be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from worldfleet.harvest.prd.clauses import Clause, clauses
from worldfleet.harvest.prd.english import PEOPLE, STATES, VERBS, singular
from worldfleet.harvest.prd.fields import limits
from worldfleet.harvest.prd.model import Entity, Field, Operation, Requirements, Rule
from worldfleet.harvest.prd.nouns import Nouns
from worldfleet.harvest.prd.operations import thing_of
from worldfleet.harvest.prd.statements import Statement
from worldfleet.harvest.prd.states import state_of

Enforced = Literal["wholly", "partly", "not"]

_RULE = re.compile(
    r"\b(?:only|cannot|can't|can no longer|never|unless|unique|at most|no more than|not allowed"
    r"|no two|prevents?|fails"
    r"|(?:can|may|must|shall|should) not|up to \d|(?:their|my) own|(?:is|are) (?:required|mandatory)"
    r"|must(?! (?:be able|allow|let|enable|support|provide))|shall be (?:between|at least|positive"
    r"|greater))\b",
    re.I,
)
_CONDITIONAL = re.compile(
    r"\d|\b(?:hours?|days?|weeks?|months?|except|own|another|someone|same)\b|\bby (?:an? |the )?\w+"
)
_WHEN = ("while", "if", "when", "once", "after", "until", "before", "unless")
_PRECONDITION = re.compile(r"\bmust be .* before (?:it|they)\b")


def read_rules(found: Requirements, nouns: Nouns, text: Sequence[Statement]) -> None:
    last: Entity | None = None
    for statement in text:
        subject = next((entity for _, _, entity in nouns.within(statement.said)), None)
        last = nouns.subject(statement) or last
        if statement.is_heading or (not subject and statement.background):
            continue
        conditional = _is_conditional(found, nouns, statement, last)
        if not (_RULE.search(statement.text) or conditional):
            continue
        parts = [replace(statement, text=part) for part in re.split(r",? but |; |, while ", statement.text)]
        guards = [_guard(found, nouns, part, last) for part in parts if part.said]
        enforced = next(filter(None, guards), None) or _constraint(nouns, statement, subject)
        declares = statement.used and not re.search(
            r"\b(?:only|cannot|not|own|up to|fails|most)\b", statement.text, re.I
        )
        if enforced or not (declares or statement.background):
            found.rules.append(Rule(statement.text, enforced or "not"))
            statement.used = True


def _is_conditional(found: Requirements, nouns: Nouns, statement: Statement, last: Entity | None) -> bool:
    """Whether a permission comes with a state: "cancel a pending order", or "... while it is pending"."""
    for clause in clauses(statement.said):
        entity = thing_of(nouns, clause, statement, last)
        condition = clause.rest[:6] if set(clause.rest[:1]) & set(_WHEN) else clause.thing[:-1]
        if entity and _states(entity, condition) and _operation(found, clause, entity):
            return True
    return False


def _operation(found: Requirements, clause: Clause, entity: Entity) -> Operation | None:
    kind = VERBS.get(clause.verb)
    own = [
        one for one in found.operations if one.entity == entity.noun and one.kind in ("transition", "assign")
    ]
    state = state_of(entity, clause.verb)
    if named := next(
        (one for one in own if one.verb == clause.verb or (state and one.target == state)), None
    ):
        return named
    if kind == "update":
        return found.operation("update", entity.noun, clause.verb)
    return found.operation("delete", entity.noun, clause.verb) if kind == "delete" else None


def _states(entity: Entity, said: Sequence[str]) -> list[str]:
    joined = f"_{'_'.join(said).replace('-', '_')}_".replace("canceled", "cancelled")
    return [
        state for state in entity.states if re.search(f"_{state.replace('canceled', 'cancelled')}s?_", joined)
    ]


def _guard(found: Requirements, nouns: Nouns, statement: Statement, last: Entity | None) -> Enforced | None:
    said, text = statement.said, statement.text.lower()
    guarded = [
        (clause, entity, operation)
        for clause in clauses(said)
        if (entity := thing_of(nouns, clause, statement, last))
        if not (_PRECONDITION.search(text) and "before" in clause.rest)
        if (operation := _operation(found, clause, entity))
    ]
    qualified = bool(_CONDITIONAL.search(text))
    enforced = False
    for clause, entity, operation in guarded:
        denied = clause.denied or "prevent" in text or said[0] == "no"
        if denied and qualified:
            continue  # forbidding it outright would refuse what the text allows
        if denied and (blockers := _blockers(nouns, said, entity)):
            operation.blocked_by |= blockers
            enforced = True
            continue
        _adopt_states(entity, said)
        acted = {one.target for _, _, one in guarded}
        if not (states := [state for state in _states(entity, said) if state not in acted]):
            continue
        if denied == bool({"unless", "until", "before"} & set(said)) or _PRECONDITION.search(text):
            joins = "only" not in said and not denied  # a bare permission is one of perhaps several
            operation.requires = list(dict.fromkeys([*(operation.requires if joins else ()), *states]))
        else:
            operation.forbids += [state for state in states if state not in operation.forbids]
        enforced = True
    by_role = re.search(r"\bonly (?:an? |the )?(?:\w+ )?(\w+) (?:can|may)\b", text)
    partly = qualified or (by_role and singular(by_role[1]) in PEOPLE)
    return ("partly" if partly else "wholly") if enforced else None


def _adopt_states(entity: Entity, said: Sequence[str]) -> None:
    """Where no list of states was given, "only a draft can be sent" names the first."""
    if entity.states[:1] in (["open"], ["pending"]) and not entity.moves and not _states(entity, said)[:-1]:
        named = [word for word in said if word in STATES and word not in ("new", "overdue", *entity.states)]
        entity.states[:1] = named[:1] or entity.states[:1]


def _blockers(nouns: Nouns, said: Sequence[str], entity: Entity) -> dict[str, list[str]]:
    """The records in "while it has open loans"."""
    start = next((i for i, word in enumerate(said) if word in ("has", "have", "with", "contains")), len(said))
    return {
        other.noun: _states(other, said[start : start + end])
        for at, end, other in nouns.within(said[start:])
        if any(one.refers == entity.noun for one in other.fields.values())
        if not (at and said[start + at - 1] in STATES and not _states(other, said[start : start + end]))
    }


def _constraint(nouns: Nouns, statement: Statement, subject: Entity | None) -> Enforced | None:
    text, joined = statement.text.lower(), f"_{'_'.join(map(singular, statement.said))}_"
    named: list[Field] = []
    for entity in [subject] if subject else nouns.entities.values():
        fields = [one for one in entity.fields.values() if not one.refers]
        whole = [one for one in fields if f"_{'_'.join(map(singular, one.name.split('_')))}_" in joined]
        named += (
            whole
            or [one for one in fields if f"_{one.name.split('_')[0]}_" in joined and "_" in one.name][:1]
        )
    taken = re.search(r"already (?:exists|taken|in use)", text)
    if not named or (re.search(r"\b(?:if|when|unless|per|within)\b", text) and not taken):
        return None
    bounds = limits(text)
    if (taken or re.search(r"\bunique\b|\bno two\b", text)) and len({one.name for one in named}) == 1:
        for one in named:
            one.unique = True
    elif (
        bounds
        and len(named) == 1
        and (named[0].type in ("integer", "number")) != any("Length" in key for key in bounds)
    ):
        named[0].limits |= bounds
    elif re.search(
        r"\b(?:required|mandatory|must have|not be (?:empty|blank)|cannot be (?:empty|blank))\b", text
    ):
        for one in named:
            one.required = True
    else:
        return None
    return "wholly"
