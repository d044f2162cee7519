"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import datetime, timedelta


def list_services(db, args):
    return db.list("services", db.pick(args, "speed"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def quote_rates(db, args):
    services = db.find("services", db.pick(args, "speed"), {"max_grams__gte": args["weight_grams"]})
    if not services:
        db.refuse(f"No such service carries {args['weight_grams']} g. See the limits with list_services.")
    rates = [
        {
            **db.pick(service, {"service_code": "code"}, "name", "speed", "transit_days", "cover_cents"),
            "cost_cents": _cost(service, args["weight_grams"]),
        }
        for service in services
    ]
    return {"rates": sorted(rates, key=lambda rate: rate["cost_cents"])}


def create_shipment(db, args):
    live = db.first("shipments", {"reference": args["reference"], "status__ne": ["voided", "lost"]})
    if live:
        db.refuse(
            f"{args['reference']} already has {live['id']}, which is {live['status']}. "
            "An unused label can be replaced after void_shipment."
        )
    service = db.get("services", args["service_code"])
    if args["weight_grams"] > service["max_grams"]:
        db.refuse(f"{service['name']} carries up to {service['max_grams']} g. Choose one from quote_rates.")
    return db.insert(
        "shipments",
        args,
        {
            "direction": "return" if args["reference"].startswith("RMA") else "outbound",
            "cost_cents": _cost(service, args["weight_grams"]),
        },
    )


def get_shipment(db, args):
    return db.get("shipments", args["shipment_id"], embed=["tracking_events", "claims"])


def list_shipments(db, args):
    return db.list(
        "shipments",
        db.pick(
            args, "reference", "status", "direction", "service_code", {"expected_on__lt": "expected_before"}
        ),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def void_shipment(db, args):
    shipment = db.get("shipments", args["shipment_id"])
    if shipment["status"] != "label_created":
        db.refuse(f"{shipment['id']} is {shipment['status']}; only an unused label can be voided.")
    return db.update("shipments", shipment["id"], {"status": "voided"})


def dispatch_shipment(db, args):
    shipment = db.get("shipments", args["shipment_id"])
    if shipment["status"] == "voided":
        db.refuse(f"{shipment['id']} is voided. Buy a new label with create_shipment.")
    if shipment["status"] != "label_created":
        db.refuse(f"{shipment['id']} was already dispatched. Use record_tracking_event for updates.")
    days = db.get("services", shipment["service_code"])["transit_days"]
    expected = datetime.fromisoformat(db.now()[:10]) + timedelta(days=days)
    db.insert(
        "tracking_events",
        {"shipment_id": shipment["id"], "status": "in_transit", "note": "Collected by the carrier."},
    )
    return db.update(
        "shipments",
        shipment["id"],
        {"status": "in_transit", "dispatched_at": db.now(), "expected_on": expected.date().isoformat()},
    )


def record_tracking_event(db, args):
    shipment = db.get("shipments", args["shipment_id"])
    if shipment["status"] == "label_created":
        db.refuse(f"The carrier does not have {shipment['id']} yet. Use dispatch_shipment first.")
    if shipment["status"] not in ("in_transit", "delayed"):
        db.refuse(f"{shipment['id']} is {shipment['status']}, which is final.")
    db.insert("tracking_events", {"shipment_id": shipment["id"]}, db.pick(args, "status", "location", "note"))
    return db.update(
        "shipments",
        shipment["id"],
        {"status": args["status"], "delivered_at": db.now() if args["status"] == "delivered" else None},
    )


def file_claim(db, args):
    shipment = db.get("shipments", args["shipment_id"])
    if shipment["status"] != ("lost" if args["reason"] == "lost" else "delivered"):
        db.refuse(
            f"{shipment['id']} is {shipment['status']}. A claim for loss needs a lost parcel, and one for "
            "damage a delivered parcel. Record what the carrier reports with record_tracking_event."
        )
    earlier = db.first("claims", {"shipment_id": shipment["id"]})
    if earlier:
        db.refuse(f"{shipment['id']} already has the claim {earlier['id']}, which is {earlier['status']}.")
    service = db.get("services", shipment["service_code"])
    if args["amount_cents"] > service["cover_cents"]:
        db.refuse(f"{service['name']} covers up to {service['cover_cents']} cents. Claim that much or less.")
    return db.insert(
        "claims", {"shipment_id": shipment["id"]}, db.pick(args, "reason", "amount_cents", "note")
    )


def list_claims(db, args):
    return db.list(
        "claims",
        db.pick(args, "shipment_id", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def resolve_claim(db, args):
    claim = db.get("claims", args["claim_id"])
    if claim["status"] != "open":
        db.refuse(f"{claim['id']} is already {claim['status']}; the carrier's decision is final.")
    return db.update("claims", claim["id"], db.pick(args, {"status": "outcome"}, "note"))


def _cost(service, grams):
    started_kilograms = (grams + 999) // 1000
    return service["base_cents"] + service["per_kg_cents"] * started_kilograms
