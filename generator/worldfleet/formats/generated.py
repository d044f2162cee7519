"""`generated.json`: what was generated for a service, by which a user's edits are told from it."""

from pydantic import Field

from worldfleet.formats.documents import Document
from worldfleet.formats.limits import MAX_ROWS


class Generated(Document):
    seed: int
    rows: int = Field(ge=0, le=MAX_ROWS)
    blueprint: str
    """The digest of the blueprint that the other files were last emitted from."""
    inferred: list[str]
    """The tools that the blueprint held before anyone edited it."""
    files: dict[str, str]
    """The digest of each file as it was generated, by its path in the workspace."""
    supplied: list[str] = []
    """The tables whose files in `data/` hold rows that the user supplied."""
    authored: dict[str, str] = {}
    """The digest of each file as a model wrote it. These stay until the blueprint is inferred afresh."""
