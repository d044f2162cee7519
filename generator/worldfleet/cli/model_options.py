"""The options of every command that asks a model. Pass them to `Endpoint.resolve` and to `Chat`."""

from typing import Annotated

import typer

from worldfleet.formats.errors import BadInput
from worldfleet.llm.endpoint import RETRIES, TIMEOUT

__all__ = [
    "RETRIES",
    "TIMEOUT",
    "ApiKeyOption",
    "BaseUrlOption",
    "BudgetOption",
    "ModelOption",
    "RetriesOption",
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
    float, typer.Option("--timeout", metavar="SECONDS", help="How long to wait for one reply of the model.")
]
RetriesOption = Annotated[
    int,
    typer.Option(
        "--retries", metavar="N", min=0, help="How often to repeat a request that is rate-limited or fails."
    ),
]
BudgetOption = Annotated[
    int | None,
    typer.Option(
        "--budget", metavar="TOKENS", min=1, help="Stop asking the model after this many tokens in all."
    ),
]
