"""The options of every command that trains."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import count_option
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.training import Recipe

WEIGHTS = typer.Option(
    "--weights",
    metavar="MODEL",
    help="A model to run here: its name on the Hugging Face hub, its folder, or what `train` wrote.",
)
CONCURRENCY = 32
ConcurrencyOption = Annotated[int, count_option("--concurrency", "Rollouts that are sampled at once.")]


def _recipe(
    warm_start: Annotated[
        bool, typer.Option("--warm-start", help="First fine-tune on the tasks' own solutions.")
    ] = False,
    epochs: Annotated[int, count_option("--epochs", "Passes over the examples.")] = 1,
    examples_per_step: Annotated[
        int, count_option("--examples-per-step", "Examples in a supervised step.")
    ] = 8,
    supervised_learning_rate: Annotated[
        float, typer.Option("--supervised-learning-rate", metavar="X", help="At its peak, on examples.")
    ] = 2e-4,
    steps: Annotated[
        int | None, count_option("--steps", "Steps of GRPO. Default: 100, if there are tasks.", 0)
    ] = None,
    tasks_per_step: Annotated[int, count_option("--tasks-per-step", "Tasks in a step of GRPO.")] = 32,
    samples: Annotated[int, count_option("--samples", "Rollouts of each task in a step.", 2)] = 8,
    updates_per_step: Annotated[
        int, count_option("--updates-per-step", "Updates of the weights from one step's rollouts.")
    ] = 2,
    learning_rate: Annotated[float, typer.Option("--learning-rate", metavar="X", help="Of GRPO.")] = 2e-5,
    max_turns: Annotated[int, count_option("--max-turns", "Replies of the model in one rollout.")] = 30,
    max_reply_tokens: Annotated[int, count_option("--max-reply-tokens", "Tokens in one reply.")] = 1024,
    context: Annotated[
        int | None,
        typer.Option(
            "--context",
            metavar="TOKENS",
            min=2,
            help="The longest conversation to train on. Default: the model's context.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies every random choice.")] = 0,
) -> None:
    """An option for each field of `Recipe`, which is too slow to import for every command."""


def with_recipe(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command those options in place of its parameter `recipe`. Typer has no groups of options."""
    options = signature(_recipe).parameters

    @wraps(command)
    def expanded(**given: Any) -> None:
        recipe = _validated({name: given.pop(name) for name in options})
        command(recipe=recipe, **given)

    own = signature(command)
    parameters = [
        one.replace(kind=Parameter.KEYWORD_ONLY)
        for name, parameter in own.parameters.items()
        for one in (options.values() if name == "recipe" else [parameter])
    ]
    vars(expanded)["__signature__"], expanded.__annotations__ = own.replace(parameters=parameters), {}
    return expanded


def _validated(options: dict[str, object]) -> "Recipe":
    from pydantic import ValidationError

    from worldfleet.formats.training import Recipe

    try:
        return Recipe.model_validate({name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        flag = str(fault["loc"][0]).replace("_", "-")
        raise BadInput(f"--{flag} {fault['input']}: is out of range", fault["msg"].lower()) from None
