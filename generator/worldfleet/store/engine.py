"""What the store needs of the SQLite that Python was built with."""

import sqlite3
from contextlib import closing
from functools import cache

from worldfleet.formats.errors import WorldfleetError

OLDEST = (3, 33)
"""`UPDATE ... FROM`, which the built-in worlds use, came last."""

_HINT = "use a Python with a newer one, such as those from python.org, conda-forge or `uv python install`"


@cache
def check_sqlite() -> None:
    have = f"this Python has SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < OLDEST:
        raise WorldfleetError(f"{have}, and worldfleet needs {OLDEST[0]}.{OLDEST[1]} or newer", _HINT)
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT 1 FROM json_each('[]')")
        except sqlite3.OperationalError:
            raise WorldfleetError(
                f"{have} without the JSON functions, which worldfleet needs", _HINT
            ) from None
