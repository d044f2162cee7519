"""Which child records each read includes."""

from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import NOUNS
from worldfleet.authors.rules.words import holds, normal, split
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Table


def embed_children(tables: dict[str, Table], plans: dict[Reading, Plan], sketch: Sketch) -> None:
    """A read includes the child records that it mentions, and those that no other tool could show."""
    listed = {plan.table for plan in plans.values() if plan.op == "list"}
    fetched = {plan.table for plan in plans.values() if plan.op == "get"}
    referring: dict[str | None, dict[str, Table]] = {}
    for name, table in tables.items():
        for column in sketch.table(name).columns.values():
            referring.setdefault(column.refers, {})[name] = table
    for reading, plan in plans.items():
        if plan.also or not (plan.op == "get" or (plan.op == "list" and plan.table not in fetched)):
            continue
        whole = sketch.table(plan.table or "")
        for name, child in referring.get(whole.name, {}).items():
            sheet = sketch.table(name)
            links = [column for column in sheet.references(whole) if child.columns[column].type != "list"]
            if not links:
                continue
            if sheet is whole:
                nests = any("children" in r.views and r.op == "create" for r in sheet.entity.readings)
                included = nests and plan.op == "get"
            else:
                held = child.parent in links
                hangs_on_it = not child.parent and name not in fetched and len(links) == 1
                unread = sheet.made and name not in listed and (held or hangs_on_it)
                mentioned = plan.op == "get" and held and _asks_for(sheet, whole, reading)
                included = (unread or mentioned) and name not in tables[whole.name].columns
            if included:
                plan.embed.append(name)


def _asks_for(child: Sheet, whole: Sheet, reading: Reading) -> bool:
    """The tool speaks of the children, or reads a mere container, which has nothing else to show."""
    flags = [param.name for param in reading.params if param.type == "boolean"]
    said = normal(split(" ".join([reading.tool.description[:300], *flags])))
    return holds(said, child.entity.name[-1:]) or (reading.entity[-1] in NOUNS.implicit and not whole.written)
