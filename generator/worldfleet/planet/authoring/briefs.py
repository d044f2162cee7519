"""What a model is told at each step of a world, within its context."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec

from worldfleet.authors.model.outlines import clipped
from worldfleet.authors.model.protocol import Brief
from worldfleet.authors.model.sections import joined, read_guide, room_beside, section
from worldfleet.formats.documents import compact
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Column
from worldfleet.planet import sql
from worldfleet.planet.authoring.plans import Plan
from worldfleet.planet.authoring.sketches import Sketch
from worldfleet.planet.authoring.wiring import Wiring, wiring_schema
from worldfleet.planet.founding import purpose
from worldfleet.planet.offers import Offer
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.world import Tool, World
from worldfleet.store.schema import StoredTable

_VALUES_SHOWN = 8
_PROVIDERS = {"person": "people's names", "phone_number": "phones", "address": "addresses and towns"}
_guide = partial(read_guide, __package__)


def plan_brief(scenario: str, offers: Sequence[Offer], taken: Sequence[str], context: int) -> Brief:
    room = room_beside(_guide("plan"), context)
    menu = _within([_offer(offer) for offer in offers], room // 2)
    names = f"New services cannot take these names: {clipped(', '.join(taken), room // 10)}" if taken else ""
    story = section("The scenario", _cut(scenario, room - len(menu) - len(names)))
    return Brief(
        _guide("plan"), joined(story, section("Services at hand", menu), names), Plan.model_json_schema()
    )


def service_brief(name: str, scenario: str, plan: Plan, old: Sketch | None, lack: str, context: int) -> Brief:
    parts = [
        section("The company", _outline(plan)),
        section("Its sample people", _people(plan.locale)),
        section("Its design so far", compact(old.model_dump(exclude_defaults=True)) if old else ""),
        section("What that lacks (send the whole service again)", clipped(lack, 600)),
        section("Your task", f'Design the service "{name}", and no table that another service keeps.'),
    ]
    story = section("The scenario", _cut(scenario, room_beside(_guide("service"), context) // 2))
    return Brief(_guide("service"), joined(story, *parts), Sketch.model_json_schema())


def wiring_brief(plan: Plan, world: World, wiring: Wiring, context: int) -> Brief:
    so_far = wiring.model_dump(exclude_defaults=True)
    parts = [
        section("The company", _outline(plan)),
        section("Your wiring so far", compact(so_far) if so_far else ""),
    ]
    room = room_beside(_guide("wiring"), context) - sum(map(len, parts))
    # The services that only came along with a built-in one are wired already.
    names = [service.name for service in plan.services]
    names += [
        end
        for rule in (*plan.rules, *plan.automations)
        for end in (rule.trigger, rule.target)
        if end not in names
    ]
    with world.episode() as episode:
        texts = [
            _service(world, episode, name, max(room // len(names), 600), name in plan.new)
            for name in dict.fromkeys(names)
        ]
    task = joined(
        parts[0],
        "# Its services (* is required; today is " + world.program.manifest.now[:10] + ")",
        *texts,
        parts[1],
    )
    return Brief(_guide("wiring"), task, wiring_schema(is_first=not so_far))


def _people(locale: str) -> str:
    """Faker falls back on American values for whatever a locale lacks."""
    lacking = [what for one, what in _PROVIDERS.items() if not find_spec(f"faker.providers.{one}.{locale}")]
    if locale == "en_US":
        lacking = list(_PROVIDERS.values())
    local = [what for what in _PROVIDERS.values() if what not in lacking]
    lines = [f"Local without sample values: {', '.join(local)}."] if local else []
    lines += [f"American unless you give sample values: {', '.join(lacking)}."] if lacking else []
    return " ".join(lines)


def _service(world: World, episode: Episode, name: str, room: int, is_new: bool) -> str:
    """A new service's tables are all shown, with a row of each if there is room."""
    stored = world.program.recipe.schemas[name]
    tools = [_signature(tool) for tool in world.tools() if tool.service == name and _matters(tool, is_new)]
    tables = [_table(episode, name, own, table) for own, table in stored.items()]
    examples = [
        f"{line}\n  e.g. {_example(episode, table)}"
        for line, table in zip(tables, stored.values(), strict=True)
    ]
    if sum(map(len, [*examples, *tools])) <= room:
        tables = examples
    if not is_new:
        return "\n".join([f"## {name}", _within(tables, room // 2), _within(tools, room // 2)])
    return "\n".join(
        [f"## {name}", *tables, *tools, "Each update_NOUN takes id* and any column of its create_NOUN."]
    )


def _matters(tool: Tool, is_new: bool) -> bool:
    is_plain_update = is_new and tool.name.startswith("update_") and tool.description.startswith("Change one")
    return not tool.annotations.get("readOnlyHint") and not is_plain_update


def _signature(tool: Tool) -> str:
    schema = tool.input_schema
    names = (
        f"{name}{'*' * (name in schema.get('required', []))}{_choices(declared)}"
        for name, declared in schema.get("properties", {}).items()
    )
    about = "" if tool.description.startswith("Create one") else f": {clipped(tool.description, 140)}"
    return f"- {tool.service}.{tool.name}({clipped(', '.join(names), 300)}){about}"


def _choices(declared: Schema | bool) -> str:
    if not isinstance(declared, dict):
        return ""
    if "enum" in declared:
        return f"={'|'.join(map(str, declared['enum'][:_VALUES_SHOWN]))}"
    return {"array": "=[...]", "object": "={...}"}.get(str(declared.get("type")), "")


def _table(episode: Episode, service: str, own: str, table: StoredTable) -> str:
    [counted] = episode.sql(f'SELECT count(*) AS n FROM "{table.name}"')
    columns = (_column(episode, table, name, column) for name, column in table.meaning.columns.items())
    return f"{service}.{own} ({counted['n']} rows): {clipped(', '.join(columns), 700)}"


def _column(episode: Episode, table: StoredTable, name: str, column: Column) -> str:
    if column.refers:
        return f"{name} -> {column.refers}"
    if column.values and column.default is not None and column.type == "text":
        query = f'SELECT {sql.name(name)} AS value, count(*) AS n FROM "{table.name}" GROUP BY 1'
        counts = {row["value"]: row["n"] for row in episode.sql(query)}
        tallies = (f"{counts.get(value, 0)} {value}" for value in column.values[:_VALUES_SHOWN])
        return f"{name} ({', '.join(tallies)})"
    return name


def _example(episode: Episode, table: StoredTable) -> str:
    rows = episode.sql(f'SELECT * FROM "{table.name}" ORDER BY _rowid_ LIMIT 1')
    cells = [clipped(cell, 60) if isinstance(cell, str) else cell for row in rows for cell in row.values()]
    titles = []
    if (title := table.meaning.title) in table.meaning.lookup:
        titles = episode.sql(
            f'SELECT {sql.name(title or "")} AS it FROM "{table.name}" ORDER BY _rowid_ LIMIT {_VALUES_SHOWN}'
        )
    named = f"; named {clipped(', '.join(str(row['it']) for row in titles), 160)}" if titles else ""
    return f"{clipped(compact(cells), 300)}{named}"


def _offer(offer: Offer) -> str:
    brings = f" It brings {', '.join(offer.companions)} along." if offer.companions else ""
    return f"- {offer.name}: {purpose(offer)} ({', '.join(offer.nouns[:6])}).{brings}"


def _outline(plan: Plan) -> str:
    return "\n".join(
        [
            f"{plan.company.name}, {plan.company.country}: {plan.description}",
            *(f"- Service {one.name}: {one.purpose}" for one in plan.services),
            *(f"- Rule, {one.trigger} -> {one.target}: {one.rule}" for one in plan.rules),
            *(f"- Automation, {one.trigger} -> {one.target}: {one.rule}" for one in plan.automations),
        ]
    )


def _within(lines: Sequence[str], room: int) -> str:
    def fitting() -> Iterator[str]:
        used = 0
        for at, line in enumerate(lines):
            if (used := used + len(line) + 1) > room and at:
                yield f"(and {len(lines) - at} more)"
                return
            yield line

    return "\n".join(fitting())


def _cut(text: str, room: int) -> str:
    """Quoted, so that a document's headings cannot pass for the brief's."""
    lines = [line for line in text[:room].splitlines() if line.strip()]
    return "\n".join(
        [*(f"> {line}" for line in lines), *(["(The rest is left out.)"] if text[room:] else [])]
    )
