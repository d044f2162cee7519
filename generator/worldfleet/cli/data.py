"""`--data`, and the options that settle what its files leave open."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.harvest.data.files import Data

DataOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--data",
        metavar="PATH",
        help="Rows for the tables: a CSV, JSON, JSON Lines or SQLite file, or a folder of them."
        " With no source, makes a service over them. Repeatable.",
    ),
]
DecimalOption = Annotated[
    Literal["point", "comma"] | None,
    typer.Option(
        "--decimal", metavar="point|comma", help="The data's decimal mark, where 1.234 leaves it open."
    ),
]
DatesOption = Annotated[
    Literal["dmy", "mdy"] | None,
    typer.Option(
        "--dates", metavar="dmy|mdy", help="The order of the data's dates, where 01/02/2024 leaves it open."
    ),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The data's text encoding. Default: Unicode or Windows-1252, as detected.",
    ),
]


def given_data(
    paths: DataOption, decimal: DecimalOption, dates: DatesOption, encoding: str | None
) -> "Data | None":
    if not paths:
        if decimal or dates or encoding:
            raise BadInput("--decimal, --dates and --encoding say how to read data", "give --data PATH too")
        return None
    from worldfleet.harvest.data.dataset import Conventions
    from worldfleet.harvest.data.files import Data, read_data

    conventions = Conventions(decimal=decimal, dates=dates, encoding=encoding)
    parts = [read_data(path, conventions) for path in dict.fromkeys(paths)]
    return Data(
        parts[0].name,
        [dataset for part in parts for dataset in part.datasets],
        [skipped for part in parts for skipped in part.skipped],
    )
