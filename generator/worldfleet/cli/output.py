"""Printing. Text from specs and tools is untrusted, so none of it may steer the terminal."""

import json
import logging
import re
import sys
from contextlib import suppress

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` with its control characters spelled as JSON spells them."""
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def show(text: str = "") -> None:
    """Print a result."""
    print(printable(text), flush=True)


def show_json(value: object, *, indent: int | None = None) -> None:
    """Print a result that parses back to `value`, whatever the encoding of standard output."""
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    show(json.dumps(value, indent=indent, ensure_ascii=not is_unicode))


def tell(text: str = "") -> None:
    """Print progress, a warning or an error."""
    print(printable(text), file=sys.stderr, flush=True)


def tell_warning(
    message: object,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: object = None,
) -> None:
    """Python's own way quotes the line, which may be from someone's `tools.py`."""
    tell(f"{filename}:{lineno}: {category.__name__}: {message}")


class Telling(logging.Handler):
    """Prints what is logged, by us or by a library."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError, ValueError):  # Standard error is closed.
            tell(self.format(record))
