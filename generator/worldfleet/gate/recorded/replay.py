"""Makes a recording's calls again, on an empty twin whose new rows take the real server's keys."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.blueprint import Plan
from worldfleet.formats.errors import BadInput, Refusal, ToolFault
from worldfleet.formats.workspace import Draft
from worldfleet.gate.recorded.identities import keys_in, records_in
from worldfleet.gate.recorded.replies import Reply, parts
from worldfleet.runtime.db import Db
from worldfleet.runtime.episode import Episode, Result, reenact
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.seeding.words import words
from worldfleet.runtime.world import World

Row = dict[str, Any]
State = Mapping[str, Mapping[Any, Row]]
"""Rows by table and key, oldest first."""


@dataclass(frozen=True)
class Turn:
    reply: Reply
    result: Result | None
    """None if the twin has no such tool, or it crashed."""
    state: State
    """After the call."""
    found: list[tuple[str, Row]]
    """Rows from before the recording, which this reply is the first to show."""

    @property
    def tool(self) -> str:
        return self.reply.exchange.tool

    @property
    def args(self) -> dict[str, Any]:
        return self.reply.exchange.arguments

    @property
    def raw(self) -> Any:
        return None if self.result is None else answer_of(self.result).raw

    @property
    def difference(self) -> str | None:
        if self.result is None:
            return "the twin gives no answer"
        return self.reply.difference(answer_of(self.result))


def empty(episode: Episode, draft: Draft) -> None:
    """Delete the seeded rows, but for those of tables that fix their own number, such as settings."""

    def clear(db: Db) -> None:
        for name, table in reversed(draft.service.tables.items()):
            for row in db.find(name) if table.rows is None else ():
                with suppress(Refusal):
                    db.delete(name, row[table.key])

    episode.arrange(draft.name, clear)


def replay(
    draft: Draft,
    world: World,
    plans: Mapping[str, Plan],
    sessions: Sequence[Sequence[Reply]],
    served: Collection[str] | None = None,
) -> list[list[Turn]]:
    """Each session starts afresh. The plans tell which replies show rows that the real server had already."""
    played = []
    for session in sessions:
        with world.episode() as episode:
            empty(episode, draft)
            player = _Player(draft, episode)
            played.append([player.play(reply, plans, served) for reply in session])
    return played


class _Player:
    def __init__(self, draft: Draft, episode: Episode) -> None:
        self._name, self._tables, self._episode = draft.name, draft.service.tables, episode
        self._state: dict[str, dict[Any, Row]] = {name: {} for name in self._tables}
        self._met: defaultdict[str, set[str]] = defaultdict(set)

    def play(self, reply: Reply, plans: Mapping[str, Plan], served: Collection[str] | None) -> Turn:
        tool, args = reply.exchange.tool, reply.exchange.arguments
        found = list(self._adopt(reply, plans[tool])) if tool in plans and not reply.refused else []
        taken = {str(item) for _, item in parts(args) if isinstance(item, str)}

        def offer(table: str) -> Any:
            keys = () if reply.refused else keys_in(reply.value, self._tables[table])
            key = next((one for one in keys if one not in self._state[table] and str(one) not in taken), None)
            taken.add(str(key))
            return key

        result = None
        if served is None or tool in served:
            with suppress(BadInput, ToolFault):
                result = reenact(self._episode, self._name, tool, args, offer)
        for change in result.changes if result else ():
            self._set(change.table, change.key, change.after)
        return Turn(reply, result, self._state, found)

    def _set(self, table: str, key: Any, row: Row | None) -> None:
        """Leaves earlier turns' states as they were."""
        rows = {**self._state[table], key: row}
        self._state = self._state | {table: {key: row for key, row in rows.items() if row is not None}}
        self._met[table].add(str(key))

    def _adopt(self, reply: Reply, plan: Plan) -> Iterator[tuple[str, Row]]:
        if plan.op not in ("get", "list", "update") or (name := plan.table) not in self._tables:
            return
        table, args = self._tables[name], reply.exchange.arguments
        columns = {words(own): own for own, column in table.columns.items() if not column.stamp}
        roles = {path: role for path, role in plan.roles().items() if path in args and not role.detail}
        scope = {role.target: args[path] for path, role in roles.items() if role.kind in ("key", "filter")}
        scope = {own: key for own, key in scope.items() if own == table.parent}
        records = [pair for pair in records_in(reply.value, table) if str(pair[0]) not in self._met[name]]
        for key, record in records if plan.sort else reversed(records):
            values = {
                columns[said]: item for field, item in record.items() if (said := words(field)) in columns
            }
            yield from self._insert(name, scope | values | {table.key: key})

    def _insert(self, name: str, values: Row) -> Iterator[tuple[str, Row]]:
        table = self._tables[name]
        if str(values[table.key]) in self._met[name]:
            return
        self._met[name].add(str(values[table.key]))
        for own, key in values.items():
            target = table.columns[own].refers
            if target and type(key) in (str, int) and not table.columns[own].loose:
                yield from self._insert(target, {self._tables[target].key: key})
        with suppress(Refusal):
            row = self._episode.arrange(self._name, lambda db: db.insert(name, values))
            self._set(name, row.get(table.key), row)
            yield name, values
