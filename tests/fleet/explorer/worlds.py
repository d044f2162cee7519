"""What the explorer is tested on: a task for `saas`, and a service whose every text is markup."""

import json

from worldfleet.formats.task import Task
from worldfleet.tasks.digest import world_digest

MARKUP = '<img src=x onerror="window.pwned=1"><script>window.pwned=1</script><b>bold</b>'
REFUND = ("billing", "refund_invoice", {"invoice_id": "in_1"})
END = ("support", "end_entitlement", {"entitlement_id": "ent_1"})
BROKEN = "refund-ends-entitlement"

_TEXT = {"type": "string"}
_ORDER = {
    "type": "object",
    "required": ["serial", "size"],
    "properties": {
        "serial": {"type": "integer"},
        "size": {"enum": ["small", 2, MARKUP]},
        "price": {"type": "number"},
        "gift": {"type": "boolean"},
        "note": {"type": ["string", "null"], "description": MARKUP},
        "skipped": _TEXT,
        "labels": {"type": "array", "items": _TEXT},
        "lines": {
            "type": "array",
            "items": {"type": "object", "required": ["sku"], "properties": {"sku": _TEXT}},
        },
        "address": {"type": "object", "required": ["city"], "properties": {"city": _TEXT}},
        "payer": {"type": "object", "required": ["name"], "properties": {"name": _TEXT}},
        "due": {"anyOf": [_TEXT, {"type": "integer"}]},
        "extra": {},
    },
}
_ADD = {"type": "object", "properties": {"id": _TEXT, "title": _TEXT, "parent_id": _TEXT}}


def write_odd(root):
    tools = {"order": _ORDER, "add": _ADD, "paint": _ADD}
    spec = [{"name": name, "description": MARKUP, "input_schema": one} for name, one in tools.items()]
    columns = {"id": {"generate": "t{n}"}, "title": {}, "parent_id": {"refers": "things"}}
    service = {
        "rows": 0,
        "tables": {"things": {"noun": "thing", "title": "title", "columns": columns}},
        "tools": {name: {"function": name} for name in tools},
    }
    service["tools"]["paint"]["not_modelled"] = MARKUP
    cases = {
        "order": {"call": "order", "args": {"serial": 1, "size": 2}, "result": {"serial": 1}},
        "add": {"call": "add", "args": {"title": "A"}, "result": {"title": "A"}},
    }
    policy = {"name": "no-markup", "policy": MARKUP}
    policy["sql"] = "SELECT title FROM odd_things WHERE title LIKE '<%'"
    files = {
        "servers/odd/spec.json": {"name": "odd", "description": MARKUP, "tools": spec},
        "servers/odd/service.yaml": service,
        "servers/odd/schema.sql": "CREATE TABLE things (id TEXT, title TEXT, parent_id TEXT, at INT);",
        "servers/odd/tools.py": "def order(db, args):\n    return args\n\n\n"
        f'def add(db, args):\n    # {MARKUP}\n    return db.insert("things", args)\n',
        "manifests/oddities.yaml": {"description": MARKUP, "services": ["odd"], "invariants": [policy]},
    }
    for tool, step in cases.items():
        files[f"tool_tests/odd/{tool}.yaml"] = {"tool": tool, "cases": [{"name": MARKUP, "steps": [step]}]}
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(content if isinstance(content, str) else json.dumps(content))


def refund_task(world):
    """Its scope is whatever its solution changes."""
    with world.episode() as episode:
        changes = [change for call in (REFUND, END) for change in episode.call(*call).changes]
    scope = [
        {"service": one.service, "table": one.table, "op": one.op, "free": [*(one.before or ())]}
        for one in changes
    ]
    refunded = {"service": "billing", "table": "invoices", "op": "update", "key": "in_1"}
    return Task(
        id="refund",
        world=world.name,
        world_digest=world_digest(world),
        instruction=f"Refund in_1, and follow it through. {MARKUP}",
        solution=[dict(zip(("service", "tool", "arguments"), call, strict=True)) for call in (REFUND, END)],
        checks={
            "required": [refunded | {"values": {"status": "refunded"}}],
            "goals": [BROKEN],
            "scope": scope,
        },
    )
