"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import date, timedelta

REFUND_DAYS = 365
BILL_AHEAD_DAYS = 31


def _day(db, days=0):
    return (date.fromisoformat(db.now()[:10]) + timedelta(days=days)).isoformat()


def _month_after(day):
    """The same day of the next month, but no later than the 28th, which every month has."""
    year, month, number = (int(part) for part in day.split("-"))
    return date(year + month // 12, month % 12 + 1, min(number, 28)).isoformat()


def _check_email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse("email is not an email address; write it as name@company.example.com.")


def _active_subscription(db, subscription_id):
    subscription = db.get("subscriptions", subscription_id)
    if subscription["status"] != "active":
        db.refuse(f"Subscription {subscription['id']} is canceled; start another with create_subscription.")
    return subscription


def _discount(plan, subscription):
    """In cents, rounded down."""
    return plan["seat_price"] * subscription["seats"] * subscription["discount_percent"] // 100


def _priced(db, subscription):
    plan = db.get("plans", subscription["plan_id"])
    if subscription["seats"] < plan["min_seats"]:
        db.refuse(
            f"{plan['name']} needs at least {plan['min_seats']} seats; add seats, or choose a smaller plan."
        )
    total = plan["seat_price"] * subscription["seats"] - _discount(plan, subscription)
    return db.update("subscriptions", subscription["id"], {"monthly_total": total})


def _draft(db, invoice_id):
    invoice = db.get("invoices", invoice_id)
    if invoice["status"] != "draft":
        db.refuse(
            f"Invoice {invoice['id']} is {invoice['status']}, not a draft; start another with create_invoice."
        )
    return invoice


def _add_line(db, invoice_id, description, quantity, unit_amount):
    amount = quantity * unit_amount
    db.update("invoices", invoice_id, {"total": db.get("invoices", invoice_id)["total"] + amount})
    return db.insert(
        "lines",
        {"invoice_id": invoice_id, "description": description},
        {"quantity": quantity, "unit_amount": unit_amount, "amount": amount},
    )


def _issue(db, invoice_id):
    invoice = db.get("invoices", invoice_id)
    due_date = _day(db, db.get("customers", invoice["customer_id"])["net_days"])
    db.update(
        "invoices", invoice_id, {"status": "open", "amount_due": invoice["total"], "due_date": due_date}
    )
    return db.get("invoices", invoice_id, embed=["lines"])


def list_plans(db, args):
    return db.list("plans", sort="seat_price")


def search_customers(db, args):
    return db.list(
        "customers", search=args.get("query"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def get_customer(db, args):
    return db.get("customers", args["customer_id"], embed=["subscriptions"])


def create_customer(db, args):
    _check_email(db, args["email"])
    return db.insert("customers", db.pick(args, "name", "domain", "email", "net_days"))


def update_customer(db, args):
    if "email" in args:
        _check_email(db, args["email"])
    return db.update("customers", args["customer_id"], db.pick(args, "name", "email", "net_days"))


def list_subscriptions(db, args):
    return db.list(
        "subscriptions",
        db.pick(
            args,
            "customer_id",
            "plan_id",
            "status",
            "payment_status",
            "deal_id",
            {"next_period_start__lte": "billable_by"},
        ),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_subscription(db, args):
    return db.get("subscriptions", args["subscription_id"])


def create_subscription(db, args):
    if "deal_id" in args:
        other = db.first("subscriptions", {"deal_id": args["deal_id"], "status": "active"})
        if other:
            db.refuse(f"That deal is already billed by {other['id']}; change or cancel that subscription.")
    subscription = db.insert(
        "subscriptions",
        db.pick(args, "customer_id", "plan_id", "seats", "discount_percent", "deal_id"),
        {"next_period_start": _day(db)},
    )
    return _priced(db, subscription)


def change_subscription(db, args):
    subscription = _active_subscription(db, args["subscription_id"])
    return _priced(db, db.update("subscriptions", subscription["id"], db.pick(args, "plan_id", "seats")))


def cancel_subscription(db, args):
    subscription = _active_subscription(db, args["subscription_id"])
    return db.update(
        "subscriptions",
        subscription["id"],
        {
            "status": "canceled",
            "cancel_reason": args["reason"],
            "canceled_at": db.now(),
            "next_period_start": None,
        },
    )


def bill_subscription(db, args):
    subscription = _active_subscription(db, args["subscription_id"])
    start = subscription["next_period_start"] or _day(db)
    if start > _day(db, BILL_AHEAD_DAYS):
        db.refuse(f"Subscription {subscription['id']} is invoiced up to {start}; bill it nearer to then.")
    plan = db.get("plans", subscription["plan_id"])
    invoice = db.insert(
        "invoices",
        {
            "customer_id": subscription["customer_id"],
            "subscription_id": subscription["id"],
            "period_start": start,
        },
    )
    _add_line(db, invoice["id"], f"{plan['name']} plan seats", subscription["seats"], plan["seat_price"])
    if subscription["discount_percent"]:
        description = f"{subscription['discount_percent']}% discount"
        _add_line(db, invoice["id"], description, 1, -_discount(plan, subscription))
    db.update("subscriptions", subscription["id"], {"next_period_start": _month_after(start)})
    return _issue(db, invoice["id"])


def list_invoices(db, args):
    return db.list(
        "invoices",
        db.pick(
            args,
            "customer_id",
            "subscription_id",
            "status",
            {"due_date__lt": "due_before", "total__gte": "min_total"},
        ),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
        sort=args.get("sort"),
    )


def get_invoice(db, args):
    return db.get("invoices", args["invoice_id"], embed=["lines", "payments", "refunds"])


def create_invoice(db, args):
    return db.insert("invoices", db.pick(args, "customer_id", "memo"))


def add_invoice_line(db, args):
    invoice = _draft(db, args["invoice_id"])
    return _add_line(db, invoice["id"], args["description"], args.get("quantity", 1), args["unit_amount"])


def remove_invoice_line(db, args):
    line = db.get("lines", args["line_id"])
    invoice = _draft(db, line["invoice_id"])
    db.update("invoices", invoice["id"], {"total": invoice["total"] - line["amount"]})
    return db.delete("lines", line["id"])


def finalize_invoice(db, args):
    invoice = _draft(db, args["invoice_id"])
    if not db.first("lines", {"invoice_id": invoice["id"]}):
        db.refuse(f"Invoice {invoice['id']} has no lines; add one with add_invoice_line.")
    return _issue(db, invoice["id"])


def void_invoice(db, args):
    invoice = db.get("invoices", args["invoice_id"])
    if invoice["status"] == "paid":
        db.refuse(f"Invoice {invoice['id']} is paid; to give the money back, use refund_invoice.")
    if invoice["status"] not in ["draft", "open"]:
        db.refuse(f"Invoice {invoice['id']} is already {invoice['status']}; nothing is due on it.")
    if db.first("payments", {"invoice_id": invoice["id"]}):
        db.refuse(f"Invoice {invoice['id']} is partly paid, so cannot be voided; collect the rest.")
    return db.update("invoices", invoice["id"], {"status": "void", "amount_due": 0})


def record_payment(db, args):
    invoice = db.get("invoices", args["invoice_id"])
    if invoice["status"] == "draft":
        db.refuse(f"Invoice {invoice['id']} is a draft; issue it with finalize_invoice first.")
    if invoice["status"] != "open":
        db.refuse(f"Invoice {invoice['id']} is {invoice['status']}; only an open invoice can be paid.")
    amount = args.get("amount", invoice["amount_due"])
    if amount > invoice["amount_due"]:
        db.refuse(f"Only {invoice['amount_due']} cents are due on {invoice['id']}; record that or less.")
    db.update("invoices", invoice["id"], {"amount_due": invoice["amount_due"] - amount})
    if amount == invoice["amount_due"]:
        db.update("invoices", invoice["id"], {"status": "paid", "paid_at": db.now()})
        if invoice["subscription_id"]:
            db.update("subscriptions", invoice["subscription_id"], {"payment_status": "paid"})
    return db.insert("payments", {"invoice_id": invoice["id"], "amount": amount}, db.pick(args, "method"))


def list_payments(db, args):
    return db.list(
        "payments",
        db.pick(args, "invoice_id", "method", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def refund_invoice(db, args):
    invoice = db.get("invoices", args["invoice_id"])
    if invoice["status"] != "paid":
        db.refuse(f"Invoice {invoice['id']} is {invoice['status']}; only a paid invoice can be refunded.")
    if invoice["paid_at"] and invoice["paid_at"] < _day(db, -REFUND_DAYS):
        db.refuse(f"Invoice {invoice['id']} was paid over a year ago; only a later one can be refunded.")
    db.update("invoices", invoice["id"], {"status": "refunded"})
    if invoice["subscription_id"]:
        db.update("subscriptions", invoice["subscription_id"], {"payment_status": "refunded"})
    return db.insert(
        "refunds", {"invoice_id": invoice["id"], "amount": invoice["total"]}, db.pick(args, "reason")
    )


def list_refunds(db, args):
    return db.list(
        "refunds",
        db.pick(args, "invoice_id", "reason"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )
