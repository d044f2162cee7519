"""What a recording adds to a blueprint that its user has edited: only where they have said nothing."""

from collections import Counter

from worldfleet.authors.recorded.flows import take_templates
from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.recorded.values import take_defaults
from worldfleet.authors.recorded.wording import Wording
from worldfleet.authors.shapes import shape_declared, shape_missing
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.recording import Recording
from worldfleet.formats.spec import Spec


def learn_beneath(spec: Spec, edited: Blueprint, guess: Blueprint, recording: Recording) -> Blueprint:
    """`edited` with the ids, defaults, results and refusals that it lacks, or still has from `guess`."""
    bare = {
        name: plan.model_copy(update={"result": None, "text": None}) for name, plan in edited.tools.items()
    }
    trials, declared = (
        Trials(spec, recording),
        shape_declared(spec, edited.model_copy(update={"tools": bare})),
    )
    blueprint = shape_missing(spec, edited).model_copy(deep=True)
    if not trials.play(blueprint):
        return edited
    guessed = {name: table.columns[table.key].generate for name, table in guess.tables.items()}
    tables = blueprint.tables.items()
    take_templates(
        trials,
        blueprint,
        [name for name, one in tables if one.columns[one.key].generate == guessed.get(name)],
    )
    take_defaults(trials, blueprint)
    unsaid = [
        name
        for name, plan in edited.tools.items()
        if name in trials.tools
        and not plan.cases
        and any((plan.result, plan.text) == own for own in [(None, None), *_looks(name, guess, declared)])
    ]
    _take_results(trials, blueprint, unsaid)
    own = edited.refusals or any(plan.refusals for plan in edited.tools.values())
    if not own and "refusals_are_errors" not in edited.model_fields_set:
        Wording(trials, blueprint).refusals(trials.play(blueprint) or [])
    return blueprint if trials.play(blueprint) else edited


def _looks(tool: str, *blueprints: Blueprint) -> list[tuple[object, object]]:
    return [(plan.result, plan.text) for one in blueprints if (plan := one.tools.get(tool))]


def _take_results(trials: Trials, blueprint: Blueprint, tools: list[str]) -> None:
    """Each tool's learned templates, unless fewer of its calls then agree. For Python, more must."""
    worded, turns = blueprint.model_copy(deep=True), trials.play(blueprint) or []
    wording = Wording(trials, worded)
    for name in tools * 2:
        wording.results(trials.tools[name], turns)
    before = Counter(turn.tool for turn in turns if not turn.difference)
    after = Counter(turn.tool for turn in trials.play(worded) or [] if not turn.difference)
    for name in tools:
        if after[name] >= before[name] + (blueprint.tools[name].op == "python"):
            blueprint.tools[name] = worded.tools[name]
