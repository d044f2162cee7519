"""The examples in the guides, and the one service that they leave out: together, a whole world."""

import json
import re
from importlib.resources import files

SCENARIO = "A county library in Ireland that lends books, and charges for lost ones."


def example(step):
    guide = (files("worldfleet.planet.authoring") / "guides" / f"{step}.md").read_text("utf-8")
    return json.JSONDecoder().raw_decode(guide, re.search(r"like this:\n\n", guide).end())[0]


FEES = {
    "description": "Charges to members.",
    "tables": {
        "charges": {
            "noun": "charge",
            "columns": {
                "loan_id": "text",
                "amount": "number 5..40",
                "status": "open|paid|written_off",
                "reason": "text: Moved away; Cannot pay?",
            },
            "actions": {
                "pay_charge": {"from": ["open"], "to": "paid"},
                "write_off_charge": {"from": ["open"], "to": "written_off", "takes": ["reason"]},
            },
        }
    },
}
_JOINED = (
    "FROM fees_charges c JOIN lending_loans l ON l.id = c.loan_id"
    " JOIN lending_members m ON m.id = l.member_id WHERE m.status = 'active' AND c.status = "
)
SUSPENSION = {
    "name": "write-off-suspends",
    "policy": "When a charge is written off, suspend the member.",
    "sql": f"SELECT c.id {_JOINED} 'written_off'",
    "from_now_on": True,
    "demonstration": {
        "breach": [
            {"select": f"SELECT c.id, m.id AS member {_JOINED} 'open' ORDER BY c.id", "save": "charge"},
            {"call": "fees.write_off_charge", "args": {"id": "${charge.id}"}},
        ],
        "mend": [{"call": "lending.suspend_member", "args": {"id": "${charge.member}"}}],
    },
}


def answers():
    wiring = example("wiring")
    wiring["invariants"].append(SUSPENSION)
    return {
        "plan": example("plan"),
        "service-lending": example("service"),
        "service-fees": FEES,
        "wiring": wiring,
    }
