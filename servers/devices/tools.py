"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import date, timedelta

RETURN_DAYS = 14


def list_models(db, args):
    return db.list("models", db.pick(args, "kind"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def register_device(db, args):
    return db.insert("assets", args, {"kind": db.get("models", args["model_code"])["kind"]})


def list_devices(db, args):
    return db.list(
        "assets",
        db.pick(
            args,
            "employee_id",
            "status",
            "kind",
            "model_code",
            "encrypted",
            {"return_due_on__lt": "due_before"},
        ),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_device(db, args):
    return db.get("assets", args["asset_tag"], embed=["assignments", "repairs"])


def assign_device(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] != "in_stock":
        db.refuse(f"{device['asset_tag']} is {device['status']}. Find one in stock with list_devices.")
    held = db.first(
        "assets", {"employee_id": args["employee_id"], "kind": device["kind"], "status": "assigned"}
    )
    if held:
        db.refuse(
            f"{args['employee_id']} already has the {held['kind']} {held['asset_tag']}. "
            "Use request_return or check_in_device on that first."
        )
    db.insert("assignments", args)
    return db.update(
        "assets", device["asset_tag"], {"status": "assigned", "employee_id": args["employee_id"]}
    )


def request_return(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] != "assigned":
        db.refuse(f"{device['asset_tag']} is {device['status']}; only an assigned device can be recalled.")
    due = date.fromisoformat(db.now()[:10]) + timedelta(days=RETURN_DAYS)
    return db.update(
        "assets", device["asset_tag"], {"status": "awaiting_return", "return_due_on": due.isoformat()}
    )


def check_in_device(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] == "in_repair":
        db.refuse(f"{device['asset_tag']} is in repair. Use close_repair.")
    if device["status"] in ("in_stock", "retired"):
        db.refuse(f"{device['asset_tag']} is already {device['status']}.")
    return _release(db, device, "returned", {"status": "in_stock", "locked": False, "encrypted": False})


def encrypt_device(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["kind"] == "monitor":
        db.refuse(f"{device['asset_tag']} is a monitor, which stores nothing.")
    if device["status"] in ("in_repair", "lost", "retired"):
        db.refuse(f"{device['asset_tag']} is {device['status']}, and cannot be reached.")
    return db.update("assets", device["asset_tag"], {"encrypted": True})


def set_device_lock(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["kind"] == "monitor":
        db.refuse(f"{device['asset_tag']} is a monitor, which has no lock.")
    if device["status"] not in ("assigned", "awaiting_return"):
        db.refuse(
            f"{device['asset_tag']} is {device['status']}; only a device that someone holds can change."
        )
    return db.update("assets", device["asset_tag"], {"locked": args["locked"]})


def report_lost(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] == "in_repair":
        db.refuse(f"{device['asset_tag']} is in repair. Use close_repair first.")
    if device["status"] in ("lost", "retired"):
        db.refuse(f"{device['asset_tag']} is already {device['status']}.")
    return _release(db, device, "lost", {"status": "lost", "locked": device["kind"] != "monitor"})


def list_assignments(db, args):
    return db.list(
        "assignments",
        db.pick(args, "employee_id", "asset_tag", "outcome"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def open_repair(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] in ("assigned", "awaiting_return", "lost"):
        db.refuse(f"{device['asset_tag']} is {device['status']}. Once it is back, use check_in_device first.")
    if device["status"] != "in_stock":
        db.refuse(f"{device['asset_tag']} is already {device['status']}.")
    db.update("assets", device["asset_tag"], {"status": "in_repair"})
    return db.insert("repairs", args)


def close_repair(db, args):
    repair = db.get("repairs", args["repair_id"])
    if repair["status"] != "open":
        db.refuse(f"{repair['id']} was already closed as {repair['status']}.")
    db.update(
        "assets", repair["asset_tag"], {"status": "in_stock" if args["outcome"] == "fixed" else "retired"}
    )
    return db.update(
        "repairs",
        repair["id"],
        {"status": args["outcome"], "cost_cents": args["cost_cents"], "closed_at": db.now()},
    )


def list_repairs(db, args):
    return db.list(
        "repairs",
        db.pick(args, "asset_tag", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def retire_device(db, args):
    device = db.get("assets", args["asset_tag"])
    if device["status"] == "retired":
        db.refuse(f"{device['asset_tag']} is already retired.")
    if device["status"] not in ("in_stock", "lost"):
        db.refuse(f"{device['asset_tag']} is {device['status']}. Use check_in_device or close_repair first.")
    return db.update("assets", device["asset_tag"], {"status": "retired"})


def _release(db, device, outcome, changes):
    for assignment in db.find("assignments", {"asset_tag": device["asset_tag"], "ended_at": None}):
        db.update("assignments", assignment["id"], {"outcome": outcome, "ended_at": db.now()})
    return db.update("assets", device["asset_tag"], {"employee_id": None, "return_due_on": None}, changes)
