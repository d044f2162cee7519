"""`research.json`: the pages that a service's rows were mined from, and where research goes on."""

from typing import Any, Literal

from worldfleet.formats.documents import Document, Model

Method = Literal["table", "json-ld", "file", "model"]


class Find(Model):
    """Rows of one table, from one part of a page."""

    table: str
    method: Method
    rows: list[dict[str, Any]]


class Visit(Model):
    url: str
    time: str
    """When it was fetched, in UTC."""
    via: str = ""
    """The address that redirected here."""
    model: str = ""
    """The model that was there to read its prose."""
    finds: list[Find] = []
    problem: str = ""
    """Why it was not read."""
    notes: list[str] = []
    """What it holds that could not be placed, and what was interpreted."""
    unfinished: bool = False
    """Another run may do better, so it is read again."""
    pending: bool = False
    """Its finds are not yet in the tables."""


class Lead(Model):
    """A link that has not been followed."""

    text: str = ""
    promise: int = 0
    """What the page that holds it says for it, whatever the tables lack."""


class Research(Document):
    visits: list[Visit] = []
    leads: dict[str, Lead] = {}
    queries: list[str] = []
    """Those whose results have all been read."""
