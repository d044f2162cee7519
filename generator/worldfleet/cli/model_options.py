"""The options of every command that asks a model. Pass them to `Endpoint.resolve` and to `Chat`."""

from typing import Annotated

import typer

from worldfleet.formats.errors import BadInput
from worldfleet.llm.endpoint import CONCURRENCY, CONTEXT, SMALLEST_CONTEXT, TIMEOUT

__all__ = [
    "CONCURRENCY",
    "CONTEXT",
    "TIMEOUT",
    "ApiKeyOption",
    "BaseUrlOption",
    "BudgetOption",
    "ConcurrencyOption",
    "ContextOption",
    "ModelOption",
    "TemperatureOption",
    "TimeoutOption",
]


def _temperature(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 100:
        raise BadInput(f"--temperature {value:g}: is out of range", "most endpoints take 0 to 2")
    return value


TemperatureOption = Annotated[
    float | None,
    typer.Option("--temperature", metavar="T", callback=_temperature, help="Default: the endpoint's own."),
]
ModelOption = Annotated[
    str | None, typer.Option("--model", metavar="NAME", help="The model, as its endpoint names it.")
]
BaseUrlOption = Annotated[
    str | None,
    typer.Option(
        "--base-url",
        metavar="URL",
        help="An OpenAI-compatible endpoint. Default: OPENAI_BASE_URL, or else OpenAI's.",
    ),
]
ApiKeyOption = Annotated[
    str | None,
    typer.Option(
        "--api-key", metavar="KEY", help="Default: OPENAI_API_KEY. A local endpoint usually needs none."
    ),
]
TimeoutOption = Annotated[
    float,
    typer.Option("--model-timeout", metavar="SECONDS", help="How long to wait for one reply of the model."),
]
ConcurrencyOption = Annotated[
    int, typer.Option("--concurrency", metavar="N", min=1, help="Requests to the model at once.")
]
ContextOption = Annotated[
    int,
    typer.Option(
        "--context", metavar="TOKENS", min=SMALLEST_CONTEXT, help="The model's context, to fit requests to."
    ),
]
BudgetOption = Annotated[
    int | None,
    typer.Option(
        "--budget", metavar="TOKENS", min=1, help="Stop asking the model after this many tokens in all."
    ),
]
