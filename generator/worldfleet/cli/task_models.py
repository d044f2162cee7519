"""The options of `worldfleet tasks` that need a model, and the report on what it did."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.output import show, tell
from worldfleet.formats.counting import counted

if TYPE_CHECKING:
    from worldfleet.arena.curation import Curated

RewordOption = Annotated[
    bool, typer.Option("--reword", help="Have the model reword instructions. Each is proven again.")
]
ProgramsOption = Annotated[
    int,
    typer.Option(
        "--model-programs", metavar="N", min=0, help="Ask the model for N more tasks a world, with programs."
    ),
]
QuestionsOption = Annotated[
    int,
    typer.Option(
        "--model-questions",
        metavar="N",
        min=0,
        help="Ask the model for N free-text questions a world, with rubrics.",
    ),
]
ConsistencyOption = Annotated[
    bool, typer.Option("--consistency", help="Keep only tasks that the model solves in 2 of 5 runs.")
]

_WORDS = {
    "reword": ("reworded", "left as it was"),
    "programs": ("programs proven", "rejected"),
    "questions": ("questions proven", "rejected"),
    "consistency": ("consistent", "dropped"),
}


def model_figures(curated: "Curated") -> dict[str, Any]:
    return {"tokens": curated.tokens} | {stage: vars(outcome) for stage, outcome in curated.stages.items()}


def show_curated(curated: "Curated") -> None:
    show(f"The model used {counted(curated.tokens, 'token')}")
    for stage, outcome in curated.stages.items():
        (good, bad), errors = _WORDS[stage], outcome.errors.total()
        total = outcome.passed + outcome.rejections.total() + errors
        show(
            f"  {outcome.passed:,} of {total:,} {good}" + f", with {counted(errors, 'error')}" * bool(errors)
        )
        for reason, number in outcome.rejections.most_common():
            show(f"    {number:,} {bad}: {reason}")
    show()


def tell_errors(curated: "Curated") -> bool:
    """Whether there were any."""
    errors = [pair for outcome in curated.stages.values() for pair in outcome.errors.most_common()]
    for message, number in errors:
        tell(f"error: {counted(number, 'task')}: {message}")
    if errors:
        tell("  the same command asks again for just what is missing")
    return bool(errors)
