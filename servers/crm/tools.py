"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import date

OPEN_STAGES = ["qualification", "proposal", "negotiation"]
FREE_DISCOUNT = 10


def _check_date(db, args, name):
    if name in args:
        try:
            exact = date.fromisoformat(args[name]).isoformat() == args[name]
        except ValueError:
            exact = False
        if not exact:
            db.refuse(f"{name} is not a date; write it as YYYY-MM-DD.")


def _open_deal(db, deal_id):
    deal = db.get("deals", deal_id)
    if deal["stage"] not in OPEN_STAGES:
        db.refuse(f"Deal {deal['id']} is {deal['stage']}, which is final; open a new one with create_deal.")
    return deal


def _priced(db, deal):
    """Stores twelve months at the discounted price, which is rounded up to a cent as billing does."""
    product = db.get("products", deal["product_id"])
    if deal["seats"] < product["min_seats"]:
        db.refuse(
            f"{product['name']} needs at least {product['min_seats']} seats; add seats, or change product."
        )
    monthly = product["seat_price"] * deal["seats"]
    monthly -= monthly * deal["discount_percent"] // 100
    return db.update("deals", deal["id"], {"annual_value": 12 * monthly})


def _check_email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse("email is not an email address; write it as name@company.example.com.")


def list_users(db, args):
    return db.list("users", db.pick(args, "role"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def list_products(db, args):
    return db.list("products", sort="seat_price")


def search_accounts(db, args):
    return db.list(
        "accounts",
        db.pick(args, "stage", "owner_id"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_account(db, args):
    return db.get("accounts", args["account_id"], embed=["contacts", "deals"])


def create_account(db, args):
    return db.insert("accounts", db.pick(args, "name", "domain", "industry", "city", "owner_id"))


def update_account(db, args):
    account = db.get("accounts", args["account_id"])
    if args.get("stage") == "churned" and account["stage"] == "prospect":
        db.refuse(f"{account['name']} was never a customer, so cannot churn; close its deals with lose_deal.")
    if args.get("stage") == "prospect" and account["stage"] != "prospect":
        db.refuse(f"{account['name']} has been a customer; if it has left, set its stage to churned.")
    return db.update(
        "accounts", account["id"], db.pick(args, "name", "industry", "city", "stage", "owner_id")
    )


def search_contacts(db, args):
    return db.list(
        "contacts",
        db.pick(args, "account_id", "status"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def create_contact(db, args):
    _check_email(db, args["email"])
    return db.insert(
        "contacts",
        db.pick(args, "account_id", "name", "job_title", "phone"),
        {"email": args["email"].lower()},
    )


def update_contact(db, args):
    return db.update("contacts", args["contact_id"], db.pick(args, "name", "job_title", "phone", "status"))


def list_deals(db, args):
    return db.list(
        "deals",
        db.pick(
            args,
            "account_id",
            "stage",
            "owner_id",
            {"annual_value__gte": "min_annual_value", "expected_close_date__lte": "closing_by"},
        ),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
        sort=args.get("sort"),
    )


def get_deal(db, args):
    return db.get("deals", args["deal_id"])


def create_deal(db, args):
    _check_date(db, args, "expected_close_date")
    account = db.get("accounts", args["account_id"])
    deal = db.insert(
        "deals",
        {"account_id": account["id"], "owner_id": account["owner_id"]},
        db.pick(args, "name", "product_id", "seats", "discount_percent", "expected_close_date", "owner_id"),
    )
    return _priced(db, deal)


def update_deal(db, args):
    _check_date(db, args, "expected_close_date")
    old = _open_deal(db, args["deal_id"])
    if old["stage"] == "qualification" and args.get("stage") == "negotiation":
        db.refuse(f"Deal {old['id']} is in qualification; move it to proposal first.")
    deal = db.update(
        "deals",
        old["id"],
        db.pick(args, "name", "stage", "expected_close_date", "owner_id"),
        db.pick(args, "product_id", "seats", "discount_percent"),
    )
    if all(deal[term] == old[term] for term in ("product_id", "seats", "discount_percent")):
        return deal
    return _priced(db, db.update("deals", deal["id"], {"approver_id": None}))


def approve_discount(db, args):
    deal = _open_deal(db, args["deal_id"])
    approver = db.get("users", args.get("approver_id", "me"))
    if deal["discount_percent"] <= FREE_DISCOUNT:
        db.refuse(f"A discount of {deal['discount_percent']}% needs no approval; go on with the deal.")
    if deal["approver_id"]:
        db.refuse(f"{deal['approver']} has already approved this discount; go on with the deal.")
    if approver["role"] != "manager":
        db.refuse(f"{approver['name']} is not a manager; find one with list_users.")
    if approver["id"] == deal["owner_id"]:
        db.refuse(f"{approver['name']} owns this deal; name another manager as approver_id.")
    return db.update("deals", deal["id"], {"approver_id": approver["id"]})


def win_deal(db, args):
    deal = _open_deal(db, args["deal_id"])
    if deal["stage"] != "negotiation":
        db.refuse(
            f"Deal {deal['id']} is in {deal['stage']}; move it on to negotiation with update_deal first."
        )
    if deal["discount_percent"] > FREE_DISCOUNT and not deal["approver_id"]:
        db.refuse(
            f"A discount of more than {FREE_DISCOUNT}% needs approval; use approve_discount, or lower it."
        )
    db.update("accounts", deal["account_id"], {"stage": "customer"})
    return db.update("deals", deal["id"], {"stage": "won", "closed_at": db.now()})


def lose_deal(db, args):
    deal = _open_deal(db, args["deal_id"])
    return db.update(
        "deals", deal["id"], {"stage": "lost", "lost_reason": args["reason"], "closed_at": db.now()}
    )


def list_tasks(db, args):
    return db.list(
        "tasks",
        db.pick(args, "account_id", "assignee_id", "status", {"due_date__lte": "due_by"}),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
        sort="due_date",
    )


def create_task(db, args):
    _check_date(db, args, "due_date")
    return db.insert("tasks", db.pick(args, "account_id", "subject", "due_date", "assignee_id"))


def complete_task(db, args):
    task = db.get("tasks", args["task_id"])
    if task["status"] != "open":
        db.refuse(f"Task {task['id']} is already done; for more work, use create_task.")
    return db.update("tasks", task["id"], {"status": "done", "completed_at": db.now()})


def list_notes(db, args):
    return db.list(
        "notes",
        db.pick(args, "account_id"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def add_note(db, args):
    return db.insert("notes", db.pick(args, "account_id", "body"))
