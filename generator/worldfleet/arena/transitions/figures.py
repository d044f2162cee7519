"""Adding up marks, for a model and for rules of thumb that know nothing."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, get_args

from worldfleet.arena.estimates import wilson
from worldfleet.arena.transitions.marking import Marks, mark
from worldfleet.arena.transitions.predicting import Predictions
from worldfleet.formats.transitions import Kind, Outcome, Transition
from worldfleet.runtime.db.cells import leaves

MEASURES = ("exact", "refused", "changes", "result", "overlap")

Marked = Sequence[tuple[Transition, Marks]]


def _echo(transition: Transition) -> Outcome:
    """The last row that the arguments name, with the arguments laid over it."""
    given, tables = list(leaves(transition.arguments)), transition.state.tables.values()
    named = [{}, *(row for table in tables for row in table.rows if row.get(table.key) in given)][-1]
    laid = {name: value for name, value in transition.arguments.items() if not named or name in named}
    return Outcome(refused=False, result=named | laid, changes=[])


BASELINES: dict[str, Callable[[Transition], Outcome]] = {
    "nothing changes": lambda _: Outcome(refused=False, result=None, changes=[]),
    "always refuses": lambda _: Outcome(refused=True, result=None, changes=[]),
    "echoes the row": _echo,
}


def figures(transitions: Sequence[Transition], predictions: Predictions) -> dict[str, Any]:
    """`docs/world-models.md` describes them. Baselines are marked on just what the model was marked on."""
    marked = [
        (transitions[at], mark(transitions[at], given)) for at, given in sorted(predictions.given.items())
    ]
    errors = [(transitions[at], error) for at, error in sorted(predictions.errors.items())]
    by_tool = defaultdict(list)
    for one, marks in marked:
        by_tool[_tool(one)].append((one, marks))
    return {
        "transitions": len(transitions),
        "scored": len(marked),
        "pending": len(transitions) - len(marked) - len(errors),
        **_groups(marked),
        "by_tool": {tool: _rates(by_tool[tool]) for tool in sorted(by_tool)},
        "baselines": {
            name: _groups([(one, mark(one, guess(one))) for one, _ in marked])
            for name, guess in BASELINES.items()
        },
        "mistakes": [
            {"id": one.id, "tool": _tool(one), "message": marks.mistake}
            for one, marks in marked
            if marks.mistake
        ],
        "errors": [{"id": one.id, "tool": _tool(one), "message": error.line} for one, error in errors],
        "tokens": predictions.usage.total,
    }


def _tool(transition: Transition) -> str:
    return f"{transition.service}.{transition.tool}"


def _groups(marked: Marked) -> dict[str, Any]:
    kinds = {kind: [pair for pair in marked if pair[0].kind == kind] for kind in get_args(Kind)}
    return {"overall": _rates(marked), "by_kind": {kind: _rates(own) for kind, own in kinds.items() if own}}


def _rates(marked: Marked) -> dict[str, dict[str, float]]:
    rates = {}
    for measure in MEASURES:
        if values := [value for _, marks in marked if (value := getattr(marks, measure)) is not None]:
            mean = sum(values) / len(values)
            value, low, high = (round(share, 6) for share in (mean, *wilson(mean, len(values))))
            rates[measure] = {"value": value, "low": low, "high": high, "count": len(values)}
    return rates
