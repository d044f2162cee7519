"""What `catalog:NAME` stands for."""

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.spec import Skipped
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.entries import Catalog, Entry, category_names, open_catalog
from worldfleet.harvest.launches import Launch
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.reading import Reading


def read_catalog(source: str, reading: Reading) -> list[Found | Launch | Skipped]:
    """The entry of that name, or else every entry with tools in that category."""
    name = source.removeprefix("catalog:").strip().lower()
    with open_catalog(Workspace(reading.workspace)) as catalog:
        try:
            entry = catalog.entry(name)
            return [_read(catalog, one, reading) for one in ([entry] if entry else _members(catalog, name))]
        except BadInput as error:
            return [skip(source, error)]


def _members(catalog: Catalog, category: str) -> list[Entry]:
    if not (names := catalog.names()):
        raise BadInput("the catalog is empty", "fill it: worldfleet harvest SOURCE...")
    if category not in category_names():
        hint = suggest(category, [*names, *category_names()])
        raise BadInput("is neither an entry nor a category", hint)
    entries = catalog.entries(category)
    if with_tools := [entry for entry in entries if entry.tools]:
        return with_tools
    if entries:
        raise BadInput("holds only themes, which list no tools", f"name one, as in catalog:{entries[0].name}")
    raise BadInput("nothing harvested is in this category", "see `worldfleet catalog`")


def _read(catalog: Catalog, entry: Entry, reading: Reading) -> Found | Launch:
    if spec := catalog.spec(entry.name):
        return Found(spec, origin=entry.place, place=entry.place)
    theme = catalog.theme(entry.name)
    if theme and (theme.url or theme.command):
        return Launch(
            name=entry.name,
            holder=f"catalog:{entry.name}",
            place=entry.place,
            url=theme.url,
            headers=reading.headers,
            words=theme.command,
            literal=True,
        )
    raise BadInput(
        "is a theme, which lists no tools and no way to start its server",
        f"try its repository: {theme.repository}"
        if theme and theme.repository
        else "harvest the running server",
    )
