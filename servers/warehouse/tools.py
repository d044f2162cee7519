"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import datetime, timedelta

APPROVAL_ABOVE_CENTS = 250_000
PACKAGING_GRAMS = 200


def list_stock(db, args):
    return db.list(
        "stock",
        db.pick(args, "supplier_id", {"available__lte": "max_available"}),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_stock(db, args):
    return db.get("stock", args["sku"])


def update_stock_item(db, args):
    return db.update("stock", args["sku"], db.pick(args, "bin", "reorder_point"))


def adjust_stock(db, args):
    item = db.get("stock", args["sku"])
    change = args["change"]
    if change == 0 or (args["reason"] == "damage" and change > 0):
        db.refuse("Give a negative change for damage, or the difference that a recount found.")
    if -change > item["available"]:
        db.refuse(
            f"Only {item['available']} of {item['sku']} can be removed: {item['on_hand']} are on hand and "
            f"{item['reserved']} reserved. To remove reserved units, use cancel_pick_list first."
        )
    return _move(db, item["sku"], change, {"kind": args["reason"], "note": args.get("note")})


def list_movements(db, args):
    return db.list(
        "movements",
        db.pick(args, "sku", "kind", "reference", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_reorder_needs(db, args):
    incoming = {}
    for order in db.find("purchase_orders", {"status": ["pending_approval", "ordered"]}):
        incoming[order["sku"]] = (
            incoming.get(order["sku"], 0) + order["quantity"] - order["received_quantity"]
        )
    items = [
        {**item, "incoming": incoming.get(item["sku"], 0)}
        for item in db.find("stock", {"reorder_point__gt": 0})
    ]
    return {
        "stock": [item for item in items if item["available"] + item["incoming"] <= item["reorder_point"]]
    }


def create_pick_list(db, args):
    for earlier in db.find("pick_lists", {"order_id": args["order_id"], "status__ne": "cancelled"}):
        if earlier["status"] == "reserved" or not args.get("replacement"):
            db.refuse(
                f"{args['order_id']} already has {earlier['id']}, which is {earlier['status']}. "
                "Cancel that first, or set replacement to send packed goods again."
            )
    lines = {}
    grams = PACKAGING_GRAMS
    for line in args["items"]:
        item = db.get("stock", line["sku"])
        if item["sku"] in lines:
            db.refuse(f"{item['sku']} appears twice. Give it once, with its whole quantity.")
        if line["quantity"] > item["available"]:
            db.refuse(
                f"Only {item['available']} of {item['sku']} are available, so nothing was reserved. "
                "See what is on its way with list_purchase_orders."
            )
        _count(db, item["sku"], reserved=line["quantity"])
        lines[item["sku"]] = line
        grams += item["weight_grams"] * line["quantity"]
    pick = db.insert("pick_lists", db.pick(args, "order_id", "replacement"), {"weight_grams": grams})
    db.insert("pick_lines", list(lines.values()), {"pick_list_id": pick["id"]})
    return db.get("pick_lists", pick["id"], embed=["pick_lines"])


def get_pick_list(db, args):
    return db.get("pick_lists", args["pick_list_id"], embed=["pick_lines"])


def list_pick_lists(db, args):
    return db.list(
        "pick_lists",
        db.pick(args, "order_id", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def pack_pick_list(db, args):
    pick = db.get("pick_lists", args["pick_list_id"], embed=["pick_lines"])
    if pick["status"] != "reserved":
        db.refuse(f"{pick['id']} is already {pick['status']}; only a reserved pick list can be packed.")
    for line in pick["pick_lines"]:
        _count(db, line["sku"], reserved=-line["quantity"])
        _move(db, line["sku"], -line["quantity"], {"kind": "packed", "reference": pick["id"]})
    return db.update("pick_lists", pick["id"], {"status": "packed", "packed_at": db.now()})


def cancel_pick_list(db, args):
    pick = db.get("pick_lists", args["pick_list_id"], embed=["pick_lines"])
    if pick["status"] == "cancelled":
        db.refuse(f"{pick['id']} is already cancelled.")
    for line in pick["pick_lines"]:
        if pick["status"] == "packed":
            _move(db, line["sku"], line["quantity"], {"kind": "unpacked", "reference": pick["id"]})
        else:
            _count(db, line["sku"], reserved=-line["quantity"])
    return db.update("pick_lists", pick["id"], {"status": "cancelled"})


def receive_return(db, args):
    earlier = db.first("return_receipts", db.pick(args, "return_id"))
    if earlier:
        db.refuse(f"{args['return_id']} was booked in as {earlier['id']}. Correct a count with adjust_stock.")
    receipt = db.insert("return_receipts", db.pick(args, "return_id", "sku", "quantity", "condition"))
    if receipt["condition"] == "resellable":
        _move(db, receipt["sku"], receipt["quantity"], {"kind": "return", "reference": receipt["return_id"]})
    return receipt


def list_return_receipts(db, args):
    return db.list(
        "return_receipts",
        db.pick(args, "return_id", "condition"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_suppliers(db, args):
    return db.list(
        "suppliers", search=args.get("query"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def create_purchase_order(db, args):
    item = db.get("stock", args["sku"])
    supplier = db.get("suppliers", item["supplier_id"])
    if args["quantity"] < supplier["minimum_units"]:
        db.refuse(f"{supplier['name']} ships {supplier['minimum_units']} units or more. Raise the quantity.")
    total = item["unit_cost_cents"] * args["quantity"]
    return db.insert(
        "purchase_orders",
        {
            "sku": item["sku"],
            "supplier_id": supplier["id"],
            "quantity": args["quantity"],
            "total_cents": total,
        },
        {"status": "pending_approval"} if total > APPROVAL_ABOVE_CENTS else _sent(db, supplier),
    )


def list_purchase_orders(db, args):
    return db.list(
        "purchase_orders",
        db.pick(args, "sku", "supplier_id", "status", {"expected_on__lt": "expected_before"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def approve_purchase_order(db, args):
    order = db.get("purchase_orders", args["purchase_order_id"])
    if order["status"] != "pending_approval":
        db.refuse(f"{order['id']} is {order['status']}, and needs no approval.")
    supplier = db.get("suppliers", order["supplier_id"])
    return db.update("purchase_orders", order["id"], db.pick(args, "approved_by"), _sent(db, supplier))


def receive_purchase_order(db, args):
    order = db.get("purchase_orders", args["purchase_order_id"])
    if order["status"] == "pending_approval":
        db.refuse(f"{order['id']} has not been sent to the supplier. Use approve_purchase_order first.")
    if order["status"] != "ordered":
        db.refuse(f"{order['id']} is {order['status']}, so nothing more is due on it.")
    due = order["quantity"] - order["received_quantity"]
    if args["quantity"] > due:
        db.refuse(f"Only {due} units are still due on {order['id']}. Receive that many or fewer.")
    _move(db, order["sku"], args["quantity"], {"kind": "receipt", "reference": order["id"]})
    return db.update(
        "purchase_orders",
        order["id"],
        {
            "received_quantity": order["received_quantity"] + args["quantity"],
            "status": "received" if args["quantity"] == due else "ordered",
        },
    )


def cancel_purchase_order(db, args):
    order = db.get("purchase_orders", args["purchase_order_id"])
    if order["status"] in ("received", "cancelled"):
        db.refuse(f"{order['id']} is already {order['status']}, so nothing is left to cancel.")
    return db.update("purchase_orders", order["id"], {"status": "cancelled"})


def _count(db, sku, on_hand=0, reserved=0):
    item = db.get("stock", sku)
    on_hand += item["on_hand"]
    reserved += item["reserved"]
    return db.update(
        "stock", sku, {"on_hand": on_hand, "reserved": reserved, "available": on_hand - reserved}
    )


def _move(db, sku, quantity, cause):
    """Every change to the units on hand is a movement, so the movements add up to them."""
    db.insert("movements", {"sku": sku, "quantity": quantity}, cause)
    return _count(db, sku, on_hand=quantity)


def _sent(db, supplier):
    expected = datetime.fromisoformat(db.now()[:10]) + timedelta(days=supplier["lead_days"])
    return {"status": "ordered", "expected_on": expected.date().isoformat()}
