"""Four of the helpdesk's tools on `sqlite3`, as a user would write them. They give the twin's results."""

import json
import secrets
import sqlite3
import time
from typing import Annotated, Any, Literal

from pydantic import Field

Priority = Literal["low", "normal", "high", "urgent"]
Status = Literal["open", "pending", "solved"]
Ticket = dict[str, Any]

_TICKETS = """
SELECT t.*, c.name AS customer, a.name AS agent FROM helpdesk_tickets t
JOIN helpdesk_customers c ON c.id = t.customer_id LEFT JOIN helpdesk_agents a ON a.id = t.agent_id
"""
_ONE = f"{_TICKETS} WHERE t.id = ?"


def connect(path: str = ":memory:", image: bytes | None = None) -> sqlite3.Connection:
    """`deserialize` is the quickest way to a private copy in memory."""
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    if image:
        db.deserialize(image)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    return db


class Tools:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def get_ticket(self, ticket_id: str) -> Ticket:
        with self._transaction():
            return self._ticket(ticket_id)

    def list_tickets(self, status: Status, limit: Annotated[int, Field(ge=1, le=100)] = 25) -> dict[str, Any]:
        with self._transaction() as db:
            rows = db.execute(f"{_TICKETS} WHERE t.status = ? ORDER BY t.rowid DESC LIMIT ?", (status, limit))
            tickets = [self._shown(row) for row in rows]
            [total] = db.execute(
                "SELECT count(*) FROM helpdesk_tickets WHERE status = ?", [status]
            ).fetchone()
            return {"tickets": tickets, "total": total, "has_more": total > limit}

    def create_ticket(
        self,
        customer_id: str,
        subject: str,
        agent_id: str,
        description: str | None = None,
        priority: Priority = "normal",
    ) -> Ticket:
        key, now = f"ticket_{secrets.token_hex(7)}", _now()
        with self._transaction() as db:
            db.execute(
                "INSERT INTO helpdesk_tickets VALUES (?, ?, ?, ?, ?, ?, 'open', NULL, ?, ?)",
                (key, customer_id, subject, description, priority, agent_id, now, now),
            )
            return self._ticket(key)

    def update_ticket(
        self,
        ticket_id: str,
        subject: str | None = None,
        description: str | None = None,
        status: Status | None = None,
        priority: Priority | None = None,
        agent_id: str | None = None,
    ) -> Ticket:
        given = {"subject": subject, "description": description, "status": status, "priority": priority}
        given |= {"agent_id": agent_id, "updated_at": _now()}
        values = {name: value for name, value in given.items() if value is not None}
        sets = ", ".join(f"{name} = ?" for name in values)
        with self._transaction() as db:
            db.execute(f"UPDATE helpdesk_tickets SET {sets} WHERE id = ?", (*values.values(), ticket_id))
            return self._ticket(ticket_id)

    def _transaction(self) -> sqlite3.Connection:
        self.db.execute("BEGIN")
        return self.db

    def _ticket(self, key: str) -> Ticket:
        if (row := self.db.execute(_ONE, [key]).fetchone()) is None:
            raise ValueError(f"There is no ticket {key}.")
        return self._shown(row)

    def _shown(self, row: sqlite3.Row) -> Ticket:
        ticket = dict(row)
        ticket["tag_ids"] = keys = json.loads(row["tag_ids"]) if row["tag_ids"] else []
        name = "SELECT name FROM helpdesk_tags WHERE id = ?"
        ticket["tags"] = [self.db.execute(name, [key]).fetchone()[0] for key in keys]
        return ticket


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
