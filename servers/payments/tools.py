"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

APPROVAL_ABOVE_CENTS = 20_000
FEE_BASIS_POINTS = 290
FEE_FIXED_CENTS = 30


def list_cards(db, args):
    return db.list(
        "cards",
        db.pick(args, "customer_email", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def add_card(db, args):
    if args["expires"] < db.now()[:7]:
        db.refuse(f"That card expired in {args['expires']}. Ask the customer for another.")
    return db.insert("cards", args, {"customer_email": _email(db, args["customer_email"])})


def remove_card(db, args):
    card = db.get("cards", args["card_id"])
    if card["status"] == "removed":
        db.refuse(f"{card['id']} is already removed.")
    held = db.first("payments", {"card_id": card["id"], "status": "authorized"})
    if held:
        db.refuse(f"{card['id']} holds {held['id']} for {held['order_id']}. Capture or void that first.")
    return db.update("cards", card["id"], {"status": "removed"})


def authorize_payment(db, args):
    card = db.get("cards", args["card_id"])
    if card["status"] == "removed":
        db.refuse(f"{card['id']} was removed. Choose another from list_cards, or use add_card.")
    if card["expires"] < db.now()[:7]:
        db.refuse(
            f"{card['id']} expired in {card['expires']}. Choose another from list_cards, or use add_card."
        )
    live = db.first("payments", {"order_id": args["order_id"], "status__ne": ["voided", "refunded"]})
    if live:
        db.refuse(
            f"{args['order_id']} already has {live['id']}, which is {live['status']}. Void or refund it."
        )
    return db.insert("payments", args, {"customer_email": card["customer_email"]})


def capture_payment(db, args):
    payment = db.get("payments", args["payment_id"])
    if payment["status"] == "voided":
        db.refuse(f"{payment['id']} is voided. Place a new hold with authorize_payment.")
    if payment["status"] != "authorized":
        db.refuse(f"{payment['id']} was already captured.")
    fee = (payment["amount_cents"] * FEE_BASIS_POINTS + 5000) // 10_000 + FEE_FIXED_CENTS
    return db.update(
        "payments", payment["id"], {"status": "captured", "fee_cents": fee, "captured_at": db.now()}
    )


def void_payment(db, args):
    payment = db.get("payments", args["payment_id"])
    if payment["status"] in ("captured", "partially_refunded"):
        db.refuse(f"{payment['id']} was captured, and cannot be voided. Use create_refund.")
    if payment["status"] != "authorized":
        db.refuse(f"{payment['id']} is already {payment['status']}.")
    return db.update("payments", payment["id"], {"status": "voided"})


def get_payment(db, args):
    return db.get("payments", args["payment_id"], embed=["refunds", "disputes"])


def list_payments(db, args):
    return db.list(
        "payments",
        db.pick(args, "order_id", "customer_email", "status", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def create_refund(db, args):
    payment = _refundable(db, args["payment_id"])
    if (args["reason"] == "return") != ("return_id" in args):
        db.refuse("Give return_id when the reason is return, and only then.")
    waiting = db.find("refunds", {"payment_id": payment["id"], "status": "pending_approval"})
    promised = payment["refunded_cents"] + sum(refund["amount_cents"] for refund in waiting)
    left = payment["amount_cents"] - promised
    amount = args.get("amount_cents", left)
    if not 0 < amount <= left:
        db.refuse(
            f"Only {left} cents of {payment['id']} are left to refund. See its refunds with get_payment."
        )
    held = promised + amount > APPROVAL_ABOVE_CENTS
    if not held:
        _pay_back(db, payment, amount)
    return db.insert(
        "refunds", args, {"amount_cents": amount, "status": "pending_approval" if held else "succeeded"}
    )


def review_refund(db, args):
    refund = db.get("refunds", args["refund_id"])
    if refund["status"] != "pending_approval":
        db.refuse(f"{refund['id']} is already {refund['status']}, and needs no review.")
    approved = args["decision"] == "approve"
    if approved:
        _pay_back(db, _refundable(db, refund["payment_id"]), refund["amount_cents"])
    return db.update(
        "refunds",
        refund["id"],
        db.pick(args, "reviewed_by"),
        {"status": "succeeded" if approved else "rejected"},
    )


def list_refunds(db, args):
    return db.list(
        "refunds",
        db.pick(args, "payment_id", "return_id", "status", "reason"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_disputes(db, args):
    return db.list(
        "disputes",
        db.pick(args, "payment_id", "status", {"due_on__lt": "due_before"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def contest_dispute(db, args):
    dispute = db.get("disputes", args["dispute_id"])
    if dispute["status"] != "needs_response":
        db.refuse(f"{dispute['id']} is {dispute['status']}, and takes no more evidence.")
    if dispute["due_on"] < db.now()[:10]:
        db.refuse(f"Evidence for {dispute['id']} was due on {dispute['due_on']}. Use accept_dispute.")
    if dispute["reason"] == "not_received" and not args.get("tracking_number"):
        db.refuse("The cardholder says that the parcel never came. Give its tracking_number.")
    return db.update(
        "disputes", dispute["id"], db.pick(args, "evidence", "tracking_number"), {"status": "under_review"}
    )


def accept_dispute(db, args):
    dispute = db.get("disputes", args["dispute_id"])
    if dispute["status"] in ("won", "lost"):
        db.refuse(f"{dispute['id']} is already {dispute['status']}.")
    db.update("payments", dispute["payment_id"], {"status": "charged_back"})
    return db.update("disputes", dispute["id"], {"status": "lost"})


def get_balance(db, args):
    held = db.find("payments", {"status": "authorized"})
    taken = db.find("payments", {"status__ne": ["authorized", "voided"]})
    captured = sum(payment["amount_cents"] for payment in taken)
    refunded = sum(payment["refunded_cents"] for payment in taken)
    fees = sum(payment["fee_cents"] for payment in taken)
    charged_back = sum(dispute["amount_cents"] for dispute in db.find("disputes", {"status": "lost"}))
    return {
        "authorized_cents": sum(payment["amount_cents"] for payment in held),
        "captured_cents": captured,
        "refunded_cents": refunded,
        "charged_back_cents": charged_back,
        "fee_cents": fees,
        "net_cents": captured - refunded - charged_back - fees,
    }


def _refundable(db, payment_id):
    payment = db.get("payments", payment_id)
    if payment["status"] == "authorized":
        db.refuse(f"{payment['id']} has not been captured. Release the hold with void_payment.")
    if payment["status"] not in ("captured", "partially_refunded"):
        db.refuse(f"{payment['id']} is {payment['status']}, so the customer already has the money.")
    dispute = db.first(
        "disputes", {"payment_id": payment["id"], "status": ["needs_response", "under_review"]}
    )
    if dispute:
        db.refuse(
            f"{payment['id']} is disputed in {dispute['id']}. To give the money back, use accept_dispute."
        )
    return payment


def _pay_back(db, payment, amount):
    refunded = payment["refunded_cents"] + amount
    status = "refunded" if refunded == payment["amount_cents"] else "partially_refunded"
    db.update("payments", payment["id"], {"refunded_cents": refunded, "status": status})


def _email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse(f"{email!r} is not an email address. Write it as name@example.com.")
    return email.lower()
