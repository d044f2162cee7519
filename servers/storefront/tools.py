"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import datetime, timedelta

TAX_PERCENT = 8
SHIPPING_CENTS = {"standard": 695, "express": 1495}
FREE_SHIPPING_FROM_CENTS = 7500
RETURN_DAYS = 30
WARRANTY_DAYS = 365


def search_customers(db, args):
    return db.list(
        "customers",
        db.pick(args, "status", "region"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_customer(db, args):
    return db.get("customers", args["customer_id"])


def create_customer(db, args):
    return db.insert(
        "customers",
        db.pick(args, "name", "phone", "street", "city", "region", "postal_code"),
        {"email": _email(db, args["email"])},
    )


def update_customer(db, args):
    return db.update(
        "customers",
        args["customer_id"],
        db.pick(args, "name", "phone", "street", "city", "region", "postal_code", "status"),
    )


def search_products(db, args):
    return db.list(
        "products",
        db.pick(args, "category", "status", {"price_cents__lte": "max_price_cents"}),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_product(db, args):
    return db.get("products", args["sku"])


def update_product(db, args):
    return db.update("products", args["sku"], db.pick(args, "price_cents", "description", "status"))


def list_discounts(db, args):
    return db.list(
        "discounts", db.pick(args, "active"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def create_order(db, args):
    customer = db.get("customers", args["customer_id"])
    if customer["status"] == "blocked":
        db.refuse(
            f"{customer['name']} is blocked and cannot order. If that is a mistake, use update_customer."
        )
    discount = db.get("discounts", args["discount_code"]) if args.get("discount_code") else None
    items = [_priced(db, item, discount["percent_off"] if discount else 0) for item in args["items"]]
    if len({item["sku"] for item in items}) < len(items):
        db.refuse("A SKU appears twice. Give each once, with its whole quantity.")
    subtotal, saved, tax = [
        sum(item["quantity"] * item[column] for item in items)
        for column in ("unit_price_cents", "unit_discount_cents", "unit_tax_cents")
    ]
    if discount and not discount["active"]:
        db.refuse(f"The code {discount['code']} has ended. Leave it out, or choose one from list_discounts.")
    if discount and subtotal < discount["minimum_cents"]:
        db.refuse(
            f"The code {discount['code']} needs a subtotal of {discount['minimum_cents']} cents, "
            f"and this order's is {subtotal}. Add items, or leave the code out."
        )
    speed = args.get("shipping_speed", "standard")
    free = speed == "standard" and subtotal - saved >= FREE_SHIPPING_FROM_CENTS
    shipping = 0 if free else SHIPPING_CENTS[speed]
    order = db.insert(
        "orders",
        db.pick(customer, "street", "city", "region", "postal_code"),
        {
            "customer_id": customer["id"],
            "recipient_name": customer["name"],
            "shipping_speed": speed,
            "discount_code": discount["code"] if discount else None,
            "subtotal_cents": subtotal,
            "discount_cents": saved,
            "shipping_cents": shipping,
            "tax_cents": tax,
            "total_cents": subtotal - saved + shipping + tax,
        },
    )
    db.insert("order_items", items, {"order_id": order["id"]})
    return db.get("orders", order["id"], embed=["order_items"])


def get_order(db, args):
    return db.get("orders", args["order_id"], embed=["order_items", "returns"])


def list_orders(db, args):
    return db.list(
        "orders",
        db.pick(
            args,
            "customer_id",
            "status",
            "shipping_speed",
            {
                "created_at__gte": "placed_from",
                "created_at__lt": "placed_before",
                "total_cents__gte": "min_total_cents",
            },
        ),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def change_order_address(db, args):
    order = db.get("orders", args["order_id"])
    if order["status"] != "placed":
        db.refuse(f"{order['id']} is {order['status']}; an address can change only before the order ships.")
    return db.update(
        "orders", order["id"], db.pick(args, "recipient_name", "street", "city", "region", "postal_code")
    )


def cancel_order(db, args):
    order = db.get("orders", args["order_id"])
    if order["status"] == "cancelled":
        db.refuse(f"{order['id']} is already cancelled.")
    if order["status"] != "placed":
        db.refuse(f"{order['id']} has shipped and cannot be cancelled. Once delivered, use create_return.")
    return db.update(
        "orders",
        order["id"],
        {"status": "cancelled", "cancel_reason": args["reason"], "cancelled_at": db.now()},
    )


def mark_order_shipped(db, args):
    order = db.get("orders", args["order_id"])
    if order["status"] not in ("placed", "shipped"):
        db.refuse(f"{order['id']} is {order['status']}; only a placed or shipped order takes a parcel.")
    return db.update(
        "orders",
        order["id"],
        db.pick(args, "tracking_number"),
        {"status": "shipped", "shipped_at": order["shipped_at"] or db.now()},
    )


def mark_order_delivered(db, args):
    order = db.get("orders", args["order_id"])
    if order["status"] == "placed":
        db.refuse(f"{order['id']} has not shipped. Use mark_order_shipped first.")
    if order["status"] != "shipped":
        db.refuse(f"{order['id']} is already {order['status']}.")
    return db.update("orders", order["id"], {"status": "delivered", "delivered_at": db.now()})


def create_return(db, args):
    order = db.get("orders", args["order_id"])
    if order["status"] != "delivered":
        db.refuse(
            f"{order['id']} is {order['status']}; only a delivered order can be returned. "
            "One that has not shipped can be cancelled with cancel_order."
        )
    days = WARRANTY_DAYS if args["reason"] == "defective" else RETURN_DAYS
    closes = datetime.fromisoformat((order["delivered_at"] or order["created_at"])[:10]) + timedelta(
        days=days
    )
    if datetime.fromisoformat(db.now()[:10]) > closes:
        db.refuse(f"The {days}-day window for {order['id']} closed on {closes.date()}. Decline the return.")
    line = {"order_id": order["id"], "sku": args["sku"]}
    item = db.first("order_items", line)
    if not item:
        db.refuse(f"{order['id']} has no {args['sku']}. See its items with get_order.")
    left = item["quantity"] - sum(
        past["quantity"] for past in db.find("returns", line, {"status__ne": "rejected"})
    )
    if args["quantity"] > left:
        db.refuse(f"Only {left} of {item['sku']} can still be returned. See earlier returns with get_order.")
    paid = item["unit_price_cents"] - item["unit_discount_cents"] + item["unit_tax_cents"]
    return db.insert(
        "returns",
        line,
        db.pick(args, "quantity", "reason", "note"),
        {"refund_cents": paid * args["quantity"]},
    )


def list_returns(db, args):
    return db.list(
        "returns",
        db.pick(args, "order_id", "sku", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_return(db, args):
    return db.get("returns", args["return_id"])


def review_return(db, args):
    request = db.get("returns", args["return_id"])
    if request["status"] != "requested":
        db.refuse(f"{request['id']} is already {request['status']}; a return is reviewed once.")
    if args["decision"] == "rejected" and not args.get("note"):
        db.refuse("Give a note that tells the customer why the return is rejected.")
    return db.update("returns", request["id"], db.pick(args, {"status": "decision"}, "note"))


def mark_return_received(db, args):
    request = db.get("returns", args["return_id"])
    if request["status"] == "requested":
        db.refuse(f"{request['id']} has not been approved. Use review_return first.")
    if request["status"] != "approved":
        db.refuse(f"{request['id']} is already {request['status']}.")
    return db.update("returns", request["id"], {"status": "received", "received_at": db.now()})


def _priced(db, item, percent_off):
    """Discount and tax are rounded for each unit, so that a return of any of them is exact."""
    product = db.get("products", item["sku"])
    if product["status"] != "active":
        db.refuse(f"{product['sku']} is {product['status']}. Find another product with search_products.")
    saved = _percent(product["price_cents"], percent_off)
    return {
        "sku": product["sku"],
        "quantity": item["quantity"],
        "unit_price_cents": product["price_cents"],
        "unit_discount_cents": saved,
        "unit_tax_cents": _percent(product["price_cents"] - saved, TAX_PERCENT),
    }


def _percent(cents, percent):
    return (cents * percent + 50) // 100


def _email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse(f"{email!r} is not an email address. Write it as name@example.com.")
    return email.lower()
