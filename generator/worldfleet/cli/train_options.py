"""The options of every command that trains. Their defaults are those of `formats.training.Recipe`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import count_option
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.training import Recipe


def _number(flag: str, meaning: str) -> Any:
    return typer.Option(flag, metavar="X", help=meaning)


WeightsOption = Annotated[
    str | None,
    typer.Option(
        "--weights",
        metavar="MODEL",
        help="A model to run here: its name on the Hugging Face hub, its folder, or what `train` wrote.",
    ),
]
WarmStartOption = Annotated[
    bool, typer.Option("--warm-start", help="First fine-tune on the tasks' own solutions.")
]
EpochsOption = Annotated[int | None, count_option("--epochs", "Passes over the examples. Default: 1.")]
BatchOption = Annotated[int | None, count_option("--batch", "Examples in a supervised step. Default: 8.")]
SupervisedRateOption = Annotated[
    float | None, _number("--supervised-rate", "The peak learning rate on examples. Default: 0.0002.")
]
StepsOption = Annotated[
    int | None, count_option("--steps", "Steps of GRPO. Default: 100, if there are tasks.", 0)
]
TasksPerStepOption = Annotated[
    int | None, count_option("--tasks-per-step", "Tasks in a step of GRPO. Default: 32.")
]
SamplesOption = Annotated[
    int | None, count_option("--samples", "Rollouts of each task in a step. Default: 8.", 2)
]
UpdatesOption = Annotated[
    int | None, count_option("--updates", "Updates from one step's rollouts. Default: 2.")
]
RateOption = Annotated[float | None, _number("--rate", "The learning rate of GRPO. Default: 0.00002.")]
TemperatureOption = Annotated[float | None, _number("--temperature", "Of GRPO's rollouts. Default: 1.")]
MaxTurnsOption = Annotated[int | None, count_option("--max-turns", "Replies in one rollout. Default: 30.")]
MaxReplyTokensOption = Annotated[
    int | None, count_option("--max-reply-tokens", "Tokens in one reply. Default: 1024.")
]
ContextOption = Annotated[
    int | None,
    count_option("--context", "Tokens in one conversation. Default: as many as the model takes.", 2),
]
RankOption = Annotated[int | None, count_option("--rank", "Of a new LoRA adapter. Default: 16.")]
ConcurrencyOption = Annotated[int, count_option("--concurrency", "Rollouts that are sampled at once.")]
CheckpointEveryOption = Annotated[int, count_option("--checkpoint-every", "Steps between checkpoints.")]


def recipe(**given: object) -> "Recipe":
    """By the names of its fields. An option that is None keeps its default."""
    from pydantic import ValidationError

    from worldfleet.formats.training import Recipe

    try:
        return Recipe.model_validate({name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        flag = str(fault["loc"][0]).replace("_", "-")
        raise BadInput(f"--{flag} {fault['input']}: is out of range", fault["msg"].lower()) from None
