"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import datetime, timedelta

REPLY_HOURS = {"premium": 4, "standard": 24, "basic": 72, None: 72}
NEXT_STATUSES = {
    "new": ["open"],
    "open": ["pending", "solved"],
    "pending": ["open", "solved"],
    "solved": ["open", "closed"],
}


def _check_email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse("email is not an email address; write it as name@company.example.com.")


def _active_entitlement(db, entitlement_id):
    entitlement = db.get("entitlements", entitlement_id)
    if entitlement["status"] != "active":
        db.refuse(f"Entitlement {entitlement['id']} has ended; to give support again, use grant_entitlement.")
    return entitlement


def _best_tier(db, organization_id):
    held = db.find("entitlements", {"organization_id": organization_id, "status": "active"})
    tiers = [entitlement["tier"] for entitlement in held]
    for tier in ("premium", "standard", "basic"):
        if tier in tiers:
            return tier
    return None


def _unclosed_ticket(db, ticket_id):
    ticket = db.get("tickets", ticket_id)
    if ticket["status"] == "closed":
        db.refuse(f"Ticket {ticket['id']} is closed, which is final; raise a follow-up with create_ticket.")
    return ticket


def _check_entitled(db, ticket, tier):
    if tier is None and ticket["category"] != "billing":
        db.refuse(f"{ticket['organization']} has no active entitlement; it can only raise billing tickets.")
    if ticket["priority"] == "urgent" and tier != "premium" and ticket["category"] != "outage":
        db.refuse("Without a premium entitlement only an outage can be urgent; use the priority high.")


def list_agents(db, args):
    return db.list("agents", db.pick(args, "role"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def search_organizations(db, args):
    return db.list(
        "organizations", search=args.get("query"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def get_organization(db, args):
    return db.get("organizations", args["organization_id"], embed=["entitlements", "requesters"])


def create_organization(db, args):
    return db.insert("organizations", db.pick(args, "name", "domain"))


def search_requesters(db, args):
    return db.list(
        "requesters",
        db.pick(args, "organization_id", "status"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def create_requester(db, args):
    _check_email(db, args["email"])
    return db.insert("requesters", db.pick(args, "organization_id", "name"), {"email": args["email"].lower()})


def suspend_requester(db, args):
    requester = db.get("requesters", args["requester_id"])
    if requester["status"] != "active":
        db.refuse(f"{requester['name']} is already suspended; restore_requester undoes that.")
    return db.update("requesters", requester["id"], {"status": "suspended"})


def restore_requester(db, args):
    requester = db.get("requesters", args["requester_id"])
    if requester["status"] != "suspended":
        db.refuse(f"{requester['name']} is not suspended, and can already raise tickets.")
    return db.update("requesters", requester["id"], {"status": "active"})


def list_entitlements(db, args):
    return db.list(
        "entitlements",
        db.pick(args, "organization_id", "subscription_id", "tier", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def grant_entitlement(db, args):
    other = db.first("entitlements", {"subscription_id": args["subscription_id"], "status": "active"})
    if other:
        db.refuse(f"That subscription already has the entitlement {other['id']}; change its tier, or end it.")
    return db.insert("entitlements", db.pick(args, "organization_id", "subscription_id", "tier"))


def change_entitlement_tier(db, args):
    entitlement = _active_entitlement(db, args["entitlement_id"])
    return db.update("entitlements", entitlement["id"], {"tier": args["tier"]})


def end_entitlement(db, args):
    entitlement = _active_entitlement(db, args["entitlement_id"])
    return db.update(
        "entitlements",
        entitlement["id"],
        {"status": "ended", "end_reason": args.get("reason", "other"), "ended_at": db.now()},
    )


def search_tickets(db, args):
    return db.list(
        "tickets",
        db.pick(
            args,
            "organization_id",
            "requester_id",
            "assignee_id",
            "status",
            "priority",
            "category",
            "escalated",
        ),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
        sort=args.get("sort"),
    )


def get_ticket(db, args):
    return db.get("tickets", args["ticket_id"], embed=["comments"])


def create_ticket(db, args):
    requester = db.get("requesters", args["requester_id"])
    if requester["status"] != "active":
        db.refuse(f"{requester['name']} is suspended; choose a colleague of theirs with search_requesters.")
    tier = _best_tier(db, requester["organization_id"])
    due = datetime.fromisoformat(db.now()) + timedelta(hours=REPLY_HOURS[tier])
    ticket = db.insert(
        "tickets",
        {"organization_id": requester["organization_id"], "requester_id": requester["id"]},
        db.pick(args, "subject", "description", "category", "priority"),
        {"reply_due_at": due.strftime("%Y-%m-%dT%H:%M:00Z")},
    )
    _check_entitled(db, ticket, tier)
    return ticket


def update_ticket(db, args):
    old = _unclosed_ticket(db, args["ticket_id"])
    ticket = db.update("tickets", old["id"], db.pick(args, "assignee_id", "subject", "category", "priority"))
    # A ticket outlives the entitlement under which it was raised, until it asks for more.
    raised = ticket["priority"] == "urgent" and old["priority"] != "urgent"
    if raised or ticket["category"] != old["category"]:
        _check_entitled(db, ticket, _best_tier(db, ticket["organization_id"]))
    if "assignee_id" in args and ticket["status"] == "new":
        return db.update("tickets", ticket["id"], {"status": "open"})
    return ticket


def set_ticket_status(db, args):
    ticket = _unclosed_ticket(db, args["ticket_id"])
    status, allowed = args["status"], NEXT_STATUSES[ticket["status"]]
    if status in ("pending", "solved") and not ticket["first_replied_at"]:
        db.refuse(f"The customer has had no reply on {ticket['id']}; send one with add_comment first.")
    if status not in allowed:
        db.refuse(f"Ticket {ticket['id']} is {ticket['status']}; it can become {' or '.join(allowed)}.")
    solved_at = {"solved": db.now(), "closed": ticket["solved_at"]}.get(status)
    return db.update("tickets", ticket["id"], {"status": status, "solved_at": solved_at})


def escalate_ticket(db, args):
    ticket = _unclosed_ticket(db, args["ticket_id"])
    if ticket["status"] == "solved":
        db.refuse(f"Ticket {ticket['id']} is solved; open it again with set_ticket_status first.")
    if ticket["escalated"]:
        db.refuse(f"Ticket {ticket['id']} is already escalated; add any news with add_comment.")
    if not ticket["assignee_id"]:
        db.refuse(f"Nobody has {ticket['id']} yet; assign it with update_ticket first.")
    db.insert(
        "comments", {"ticket_id": ticket["id"], "body": f"Escalated: {args['reason']}", "internal": True}
    )
    priority = "urgent" if ticket["priority"] == "urgent" else "high"
    return db.update("tickets", ticket["id"], {"escalated": True, "priority": priority})


def add_comment(db, args):
    ticket = _unclosed_ticket(db, args["ticket_id"])
    if not args.get("internal"):
        db.update(
            "tickets",
            ticket["id"],
            {
                "status": "open" if ticket["status"] == "new" else ticket["status"],
                "assignee_id": ticket["assignee_id"] or "me",
                "first_replied_at": ticket["first_replied_at"] or db.now(),
            },
        )
    return db.insert("comments", db.pick(args, "ticket_id", "body", "internal"))
