"""Replacing a file whole, or not at all."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to, which then takes the place of `path`.

    Its name cannot be guessed, so no link that came with someone's workspace can lead the write elsewhere.
    """
    draft = path.with_name(f".{secrets.token_hex(8)}")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, text: str) -> None:
    """Half of a surrogate pair is written as its escape, which JSON reads back."""
    with replacing(path) as draft:
        draft.write_bytes(text.encode(errors="backslashreplace"))
