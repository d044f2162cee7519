import pytest

WORLD = "retail"
INCOHERENT = {
    "an order is not the sum of its items": """
        SELECT id FROM storefront_orders o WHERE total_cents - shipping_cents IS NOT (
          SELECT sum(quantity * (unit_price_cents - unit_discount_cents + unit_tax_cents))
          FROM storefront_order_items WHERE order_id = o.id)""",
    "a payment is not its order's total": """
        SELECT id, total_cents FROM storefront_orders
        EXCEPT SELECT order_id, amount_cents FROM payments_payments""",
    "a payment disagrees with its refunds": """
        SELECT id FROM payments_payments p WHERE refunded_cents > amount_cents OR refunded_cents != (
          SELECT total(amount_cents) FROM payments_refunds WHERE payment_id = p.id AND status = 'succeeded')
        """,
    "stock is not the sum of its movements": """
        SELECT sku FROM warehouse_stock s WHERE available != on_hand - reserved
          OR on_hand IS NOT (SELECT sum(quantity) FROM warehouse_movements WHERE sku = s.sku)""",
    "a receipt is not that of its purchase order": """
        SELECT reference, sku, quantity FROM warehouse_movements WHERE kind = 'receipt'
        EXCEPT SELECT id, sku, received_quantity FROM warehouse_purchase_orders""",
    "stock was once negative": """
        SELECT id FROM (
          SELECT id, sum(quantity) OVER (PARTITION BY sku ORDER BY id) AS level FROM warehouse_movements)
        WHERE level < 0""",
    "reserved units are on no pick list": """
        SELECT sku FROM warehouse_stock s WHERE reserved != (
          SELECT total(quantity) FROM warehouse_pick_lines l JOIN warehouse_pick_lists p
          ON p.id = l.pick_list_id WHERE l.sku = s.sku AND p.status = 'reserved')""",
    "an order's dates disagree with its state": """
        SELECT id FROM storefront_orders
        WHERE (status IN ('shipped', 'delivered')) != (shipped_at IS NOT NULL)
          OR (status = 'delivered') != (delivered_at IS NOT NULL)
          OR shipped_at < created_at OR delivered_at < shipped_at""",
    "an expired card was charged": """
        SELECT p.id FROM payments_payments p JOIN payments_cards k ON k.id = p.card_id
        WHERE k.expires < substr(p.created_at, 1, 7) OR k.created_at > p.created_at""",
    "something has happened in the future": """
        SELECT id FROM (
          SELECT id, coalesce(cancelled_at, delivered_at, created_at) AS at FROM storefront_orders
          UNION ALL SELECT id, coalesce(received_at, created_at) FROM storefront_returns
          UNION ALL SELECT id, created_at FROM warehouse_movements
          UNION ALL SELECT id, created_at FROM warehouse_purchase_orders
          UNION ALL SELECT id, created_at FROM shipping_tracking_events
          UNION ALL SELECT id, created_at FROM shipping_claims
          UNION ALL SELECT id, created_at FROM payments_refunds)
        WHERE at IS NULL OR at > '{now}'""",
}
ADDRESS = {"street": "4 Mill Road", "city": "Boise", "region": "ID", "postal_code": "83702"}


@pytest.mark.parametrize("episode", [None, "2028-02-29T23:50:00Z", "2031-08-01T00:05:00Z"], indirect=True)
def test_the_seed_is_coherent_on_any_day(episode, broken, incoherent):
    assert incoherent() == []
    assert broken() == set()


def test_an_order_is_sold_sent_returned_and_refunded_to_the_cent(episode, do, broken, incoherent):
    before = do("payments.get_balance")
    shelf = do("warehouse.get_stock", sku="LAMP-400")["available"]
    ada = {"customer_email": "ada@example.com", "customer_name": "Ada Park"}
    items = [{"sku": "LAMP-400", "quantity": 2}]
    do("storefront.create_customer", name="Ada Park", email="ada@example.com", **ADDRESS)
    card = do("payments.add_card", **ada, brand="visa", last4="4242", expires="2030-01")
    order = do(
        "storefront.create_order", customer_id="ada@example.com", items=items, discount_code="WELCOME10"
    )
    assert order["total_cents"] == 2 * (4495 - 450 + 324)
    assert broken() == {"orders-are-paid-for", "orders-reserve-stock"}

    payment = do("payments.authorize_payment", order_id=order["id"], card_id=card["id"], amount_cents=8738)
    pick = do("warehouse.create_pick_list", order_id=order["id"], items=items)
    label = {"service_code": "post-parcel", "weight_grams": 360, "customer_name": "Ada Park", **ADDRESS}
    parcel = do("shipping.create_shipment", reference=order["id"], **label)
    early = episode.call("shipping", "dispatch_shipment", {"shipment_id": parcel["id"]})
    assert "only once the warehouse has packed it" in early.error

    do("warehouse.pack_pick_list", pick_list_id=pick["id"])
    do("shipping.dispatch_shipment", shipment_id=parcel["id"])
    assert broken() == {"dispatch-captures-payment", "dispatch-shows-tracking"}
    do("payments.capture_payment", payment_id=payment["id"])
    do("storefront.mark_order_shipped", order_id=order["id"], tracking_number=parcel["tracking_number"])
    do("shipping.record_tracking_event", shipment_id=parcel["tracking_number"], status="delivered")
    assert do("storefront.get_order", order_id=order["id"])["status"] == "delivered"

    lamp = {"sku": "LAMP-400", "quantity": 1}
    rma = do("storefront.create_return", order_id=order["id"], **lamp, reason="changed_mind")["id"]
    do("storefront.review_return", return_id=rma, decision="approved")
    assert broken() == {"approved-returns-get-labels"}
    do("shipping.create_shipment", reference=rma, **label)
    do("warehouse.receive_return", return_id=rma, **lamp, condition="resellable")
    assert broken() == {"received-returns-are-refunded"}
    do("payments.create_refund", payment_id=payment["id"], amount_cents=4369, reason="return", return_id=rma)

    after = do("payments.get_balance")
    assert {name: after[name] - before[name] for name in after} == {
        "authorized_cents": 0,
        "captured_cents": 8738,
        "refunded_cents": 4369,
        "charged_back_cents": 0,
        "fee_cents": 283,
        "net_cents": 4086,
    }
    assert do("warehouse.get_stock", sku="LAMP-400")["available"] == shelf - 1
    assert broken() == set()
    assert incoherent() == []


def test_cancelling_a_labelled_order_leaves_work_in_three_other_services(episode, do, broken, incoherent):
    label = do("shipping.list_shipments", status="label_created", direction="outbound")["shipments"][0]
    order = label["reference"]
    do("storefront.cancel_order", order_id=order, reason="customer_request")
    assert broken() == {
        "cancellation-returns-money",
        "cancellation-releases-stock",
        "cancellation-voids-label",
    }
    assert (
        "cancelled order" in episode.call("shipping", "dispatch_shipment", {"shipment_id": label["id"]}).error
    )

    [payment] = do("payments.list_payments", order_id=order)["payments"]
    [pick] = do("warehouse.list_pick_lists", order_id=order)["pick_lists"]
    do("payments.void_payment", payment_id=payment["id"])
    do("warehouse.cancel_pick_list", pick_list_id=pick["id"])
    do("shipping.void_shipment", shipment_id=label["id"])
    assert broken() == set()
    assert incoherent() == []


def test_a_large_refund_for_a_lost_parcel_counts_only_once_it_is_approved(episode, do, broken):
    [order] = episode.sql(
        """SELECT o.id, o.tracking_number FROM storefront_orders o
        JOIN shipping_shipments s ON s.reference = o.id
        WHERE s.status = 'in_transit' AND o.total_cents > 20000 ORDER BY o.id LIMIT 1"""
    )
    do("shipping.record_tracking_event", shipment_id=order["tracking_number"], status="lost")
    [payment] = do("payments.list_payments", order_id=order["id"])["payments"]
    refund = do("payments.create_refund", payment_id=payment["id"], reason="lost_parcel")
    assert broken() == {"lost-parcels-are-made-good"}
    do("payments.review_refund", refund_id=refund["id"], decision="approve", reviewed_by="Devon Achterberg")
    assert broken() == set()


def test_a_receipt_for_the_wrong_goods_does_not_complete_a_return(do):
    request = do("storefront.list_returns", status="approved")["returns"][0]
    do("warehouse.receive_return", return_id=request["id"], sku="RADIO-2", quantity=9, condition="damaged")
    assert do("storefront.get_return", return_id=request["id"])["status"] == "approved"
