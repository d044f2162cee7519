"""A plain call in-process, beside a hand-written function that pydantic validates."""

from benchmarks.speed.by_hand import Tools, connect
from benchmarks.speed.measuring import Figure, each, interleaved, require
from benchmarks.speed.worlds import NAME, Desk
from pydantic import validate_call

from worldfleet.runtime import templates
from worldfleet.runtime.db import times

_UNLIKE = ("id", "created_at", "updated_at", "next_cursor")
"""What differs by right between two implementations."""


def calls() -> list[Figure]:
    desk = Desk(1_000)

    def new(number: int) -> dict[str, str]:
        ticket = desk.ticket(number)
        return {"customer_id": ticket["customer_id"], "agent_id": ticket["agent_id"], "subject": "No invoice"}

    return [
        _compare(desk, "get_ticket", [{"ticket_id": desk.ticket(n)["id"]} for n in range(500)]),
        _compare(desk, "list_tickets", [{"status": ("open", "pending", "solved")[n % 3]} for n in range(50)]),
        _compare(desk, "update_ticket", [desk.rename(n) for n in range(500)]),
        _compare(desk, "create_ticket", [new(n) for n in range(500)]),
        _compare(desk, "create_ticket", [new(n) for n in range(500)], alone=True),
    ]


def _compare(desk: Desk, tool: str, batch: list[dict[str, str]], *, alone: bool = False) -> Figure:
    """If `alone`, no earlier episode has passed through the same times or made the same ids."""
    image, results = desk.file.read_bytes(), {}
    first = desk.rename(999)  # Otherwise our tickets would all come from the cache of unchanged tables.

    def ours() -> float:
        for shared in (times.at, times.iso, templates.numbered) if alone else ():
            shared.cache_clear()
        with desk.world.episode() as episode:
            episode.call(NAME, "update_ticket", first)
            return each(lambda: results.update(ours=[episode.call(NAME, tool, args).value for args in batch]))

    def theirs() -> float:
        tools = Tools(connect(image=image))
        tools.update_ticket(**first)
        function = validate_call(getattr(tools, tool))
        return each(lambda: results.update(theirs=[function(**args) for args in batch]))

    mine, other = (seconds / len(batch) for seconds in interleaved(101, ours, theirs))
    alike = [*map(_comparable, results["ours"])] == [*map(_comparable, results["theirs"])]
    require(alike, f"both sides' {tool} give the same")
    what = "The same, with times and ids that are new" if alone else f"A plain call in-process: `{tool}`"
    return Figure(what, "a hand-written one", "s", mine, other, 2)


def _comparable(result: dict) -> dict:
    own = {name: value for name, value in result.items() if name not in _UNLIKE}
    return own | {"tickets": [*map(_comparable, result.get("tickets", ()))]}
