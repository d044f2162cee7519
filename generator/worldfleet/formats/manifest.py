"""`manifests/NAME.yaml`: a world."""

from pydantic import Field, JsonValue

from worldfleet.formats.documents import Document

DEFAULT_NOW = "2026-01-15T09:00:00Z"


class Manifest(Document):
    description: str = ""
    services: list[str] = Field(min_length=1)
    seed: int = 0
    locale: str = "en_US"
    now: str = DEFAULT_NOW
    """When an unnamed episode starts."""
    rows: dict[str, dict[str, list[dict[str, JsonValue]]]] = {}
    """Rows to add to the seeded ones, by service and table."""
