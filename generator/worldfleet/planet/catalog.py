"""The catalog's servers as offers. Only those that are chosen become twins."""

from collections.abc import Iterable, Iterator, Sequence

from worldfleet.authors.rules import infer
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.entries import Entry, open_catalog
from worldfleet.planet.almanac import Words, plain
from worldfleet.planet.offers import Offer, offer_of
from worldfleet.planet.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import singular, words

_TRIED = 5
"""Of the servers that may be of one kind, this many have their tables inferred."""
_READS = ("none", "get", "list", "count")


def catalog_offers(workspace: Workspace, kinds: Iterable[str], names: Sequence[Words] = ()) -> list[Offer]:
    """The likeliest servers of each kind, and those with one of `names`, unless the name is taken."""
    taken = {*workspace.services(), *Workspace.builtin().services()}
    with open_catalog(workspace) as catalog:
        entries = [entry for entry in catalog.entries() if entry.tools and entry.name not in taken]
        entries.sort(key=lambda entry: -len(entry.tools))
        wanted = [entry for name in names for entry in _named(entries, name)]
        wanted += [entry for kind in kinds for entry in list(_likely(entries, kind))[:_TRIED]]
        specs = (catalog.spec(name) for name in dict.fromkeys(entry.name for entry in wanted))
        return [offer for spec in specs if spec and (offer := _offer(spec)).tools]


def _named(entries: Sequence[Entry], name: Words) -> list[Entry]:
    return [entry for entry in entries if name and {*name} <= {*plain(entry.name)}][:1]


def _likely(entries: Sequence[Entry], kind: str) -> Iterator[Entry]:
    """A table is named after the tools that use it, so their names must hold a kind's nouns."""
    system = vocabulary().systems[kind]
    for entry in entries:
        said = " | ".join(" ".join(map(singular, words(tool))) for tool in entry.tools)
        if all(any(f" {noun} " in f" {said} " for noun in some) for some in system.has):
            yield entry


def _offer(spec: Spec) -> Offer:
    blueprint = spec.blueprint or infer(spec)
    ops = [plan.op for plan in blueprint.tools.values()]
    tools, writes = sum(op != "none" for op in ops), sum(op not in _READS for op in ops)
    return offer_of(spec.name, "catalog", blueprint.tables, tools, writes)
