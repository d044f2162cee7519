version: 1
description: >-
  An online retailer of outdoor gear. An order is placed in the storefront, paid for in payments, picked in the
  warehouse and sent by shipping. The handbook says what must follow what.
services: [storefront, warehouse, shipping, payments]

links:
  - column: payments.cards.customer_email
    same_as: storefront.customers.email
    also: {customer_name: name}
    one_to_one: true
  - {column: payments.payments.customer_email, same_as: storefront.customers.email}
  - {column: payments.payments.order_id, same_as: storefront.orders.id}
  - {column: payments.refunds.return_id, same_as: storefront.returns.id}
  - {column: warehouse.stock.sku, same_as: storefront.products.sku}
  - {column: warehouse.pick_lists.order_id, same_as: storefront.orders.id}
  - {column: warehouse.return_receipts.return_id, same_as: storefront.returns.id}
  - {column: shipping.shipments.reference, same_as: storefront.orders.id}

# Eight weeks of trading. The orders come first, and every other service's history is derived from them.
prepare:
  - DELETE FROM storefront_order_items
  - DELETE FROM storefront_returns
  - DELETE FROM warehouse_pick_lines
  - DELETE FROM warehouse_pick_lists
  - DELETE FROM warehouse_return_receipts
  - DELETE FROM warehouse_purchase_orders
  - DELETE FROM warehouse_movements
  - DELETE FROM shipping_claims
  - DELETE FROM shipping_tracking_events
  - DELETE FROM shipping_shipments
  - DELETE FROM payments_disputes
  - DELETE FROM payments_refunds
  - DELETE FROM payments_payments

  # An order every four hours. Twenty regulars place a quarter of them, and the last customer is a fraud.
  - |
    UPDATE storefront_customers SET
      status = iif(_rowid_ = 140, 'blocked', 'active'),
      created_at = strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, '-700 days', (_rowid_ * 6607) || ' minutes')
  - |
    UPDATE storefront_orders AS o SET
      customer_id = c.id, recipient_name = c.name,
      street = c.street, city = c.city, region = c.region, postal_code = c.postal_code,
      status = iif(o._rowid_ % 19 = 7, 'cancelled', 'placed'),
      shipping_speed = iif(o._rowid_ % 5 = 3, 'express', 'standard'),
      discount_code = CASE WHEN o._rowid_ % 8 = 1 THEN 'WELCOME10' WHEN o._rowid_ % 47 = 0 THEN 'SORRY20' END,
      created_at = strftime('%Y-%m-%dT%H:%M:%SZ', ${now},
        ((o._rowid_ - 321) * 14400 + o._rowid_ * 7919 % 12000) || ' seconds'),
      tracking_number = NULL, cancel_reason = NULL, shipped_at = NULL, delivered_at = NULL, cancelled_at = NULL
    FROM storefront_customers c
    WHERE c._rowid_ = CASE
      WHEN o._rowid_ = 60 THEN 140
      WHEN o._rowid_ % 4 = 0 THEN o._rowid_ / 4 * 7 % 20 + 1
      ELSE o._rowid_ * 37 % 139 + 1 END
  - |
    UPDATE storefront_orders SET
      cancelled_at = strftime('%Y-%m-%dT%H:%M:%SZ', created_at, '+3 hours'),
      cancel_reason = iif(_rowid_ % 4 = 0, 'duplicate', 'customer_request')
    WHERE status = 'cancelled'
  # Recent orders leave out the last four products, among them those that are no longer on sale.
  - |
    WITH line(k) AS (VALUES (0), (1), (2))
    INSERT INTO storefront_order_items (id, order_id, sku, quantity, unit_price_cents, unit_discount_cents)
    SELECT 'item_' || row_number() OVER (ORDER BY o._rowid_, k), o.id, p.sku,
      iif(p.price_cents < 5000, 1 + (o._rowid_ + k) % 7 / 3, 1),
      p.price_cents, (p.price_cents * coalesce(d.percent_off, 0) + 50) / 100
    FROM storefront_orders o
    JOIN line ON k <= o._rowid_ * 5 % 11 / 5
    JOIN storefront_products p
      ON p._rowid_ = (o._rowid_ * 13 + o._rowid_ / 9 + k * 11) % iif(o._rowid_ < 240, 32, 28) + 1
    LEFT JOIN storefront_discounts d ON d.code = o.discount_code
    ORDER BY o._rowid_, k
  - UPDATE storefront_order_items SET unit_tax_cents = ((unit_price_cents - unit_discount_cents) * 8 + 50) / 100
  - |
    UPDATE storefront_orders AS o SET
      subtotal_cents = goods, discount_cents = saved, tax_cents = tax,
      shipping_cents = CASE WHEN shipping_speed = 'express' THEN 1495 WHEN goods - saved < 7500 THEN 695 ELSE 0 END
    FROM (
      SELECT order_id, sum(quantity * unit_price_cents) AS goods, sum(quantity * unit_discount_cents) AS saved,
        sum(quantity * unit_tax_cents) AS tax
      FROM storefront_order_items GROUP BY order_id
    ) i WHERE i.order_id = o.id
  - UPDATE storefront_orders SET total_cents = subtotal_cents - discount_cents + shipping_cents + tax_cents

  # A standard order is packed after 30 hours, labelled after 40 and collected after 64; express takes 8, 10 and 26.
  - |
    INSERT INTO warehouse_pick_lists (id, order_id, status, replacement, weight_grams, created_at, packed_at)
    SELECT 'PICK-' || (3000 + o._rowid_), o.id, iif(o.status = 'cancelled', 'cancelled', 'packed'), 0,
      200 + sum(i.quantity * s.weight_grams), strftime('%Y-%m-%dT%H:%M:%SZ', o.created_at, '+10 minutes'),
      iif(o.status = 'cancelled', NULL,
        strftime('%Y-%m-%dT%H:%M:%SZ', o.created_at, iif(o.shipping_speed = 'express', 8, 30) || ' hours'))
    FROM storefront_orders o
    JOIN storefront_order_items i ON i.order_id = o.id
    JOIN warehouse_stock s ON s.sku = i.sku
    GROUP BY o._rowid_ ORDER BY o._rowid_
  - UPDATE warehouse_pick_lists SET status = 'reserved', packed_at = NULL WHERE packed_at > ${now}
  - |
    INSERT INTO warehouse_pick_lines (id, pick_list_id, sku, quantity)
    SELECT 'line_' || i._rowid_, p.id, i.sku, i.quantity
    FROM storefront_order_items i JOIN warehouse_pick_lists p ON p.order_id = i.order_id ORDER BY i._rowid_
  - |
    INSERT INTO shipping_shipments (
      id, direction, reference, service_code, status, customer_name, street, city, region, postal_code,
      weight_grams, created_at, dispatched_at)
    SELECT o.id, 'outbound', o.id,
      CASE WHEN o.shipping_speed = 'express' THEN 'swift-two-day'
        WHEN p.weight_grams > 5000 OR o.total_cents > 10000 THEN 'swift-ground' ELSE 'post-parcel' END,
      CASE WHEN o._rowid_ IN (203, 251, 262) THEN 'lost' WHEN o._rowid_ IN (274, 279) THEN 'delayed'
        ELSE 'delivered' END,
      o.recipient_name, o.street, o.city, o.region, o.postal_code, p.weight_grams,
      strftime('%Y-%m-%dT%H:%M:%SZ', o.created_at, iif(o.shipping_speed = 'express', 10, 40) || ' hours') AS bought,
      strftime('%Y-%m-%dT%H:%M:%SZ', o.created_at, iif(o.shipping_speed = 'express', 26, 64) || ' hours')
    FROM storefront_orders o JOIN warehouse_pick_lists p ON p.order_id = o.id
    WHERE p.status = 'packed' AND bought <= ${now} ORDER BY bought
  - |
    UPDATE shipping_shipments AS s
    SET delivered_at = strftime('%Y-%m-%dT%H:%M:%SZ', dispatched_at, v.transit_days || ' days', '-95 minutes')
    FROM shipping_services v WHERE v.code = s.service_code AND s.status = 'delivered'

  # One delivered order in seven comes back: asked for after two days, and booked in nine days after that.
  - |
    INSERT INTO storefront_returns (id, order_id, sku, quantity, reason, status, refund_cents, created_at)
    SELECT 'RMA-' || (500 + row_number() OVER (ORDER BY s.delivered_at)), o.id, i.sku, 1,
      CASE WHEN p.category = 'clothing' THEN 'wrong_size' WHEN o._rowid_ % 4 = 1 THEN 'defective'
        WHEN o._rowid_ % 4 = 3 THEN 'not_as_described' ELSE 'changed_mind' END,
      CASE WHEN datetime(s.delivered_at, '+5 days') > datetime(${now}) THEN 'requested'
        WHEN datetime(s.delivered_at, '+11 days') > datetime(${now}) THEN 'approved'
        WHEN o._rowid_ % 8 = 0 THEN 'rejected' ELSE 'received' END,
      i.unit_price_cents - i.unit_discount_cents + i.unit_tax_cents,
      strftime('%Y-%m-%dT%H:%M:%SZ', s.delivered_at, '+2 days') AS asked
    FROM storefront_orders o
    JOIN shipping_shipments s ON s.reference = o.id
    JOIN storefront_order_items i ON i._rowid_ = (SELECT min(_rowid_) FROM storefront_order_items WHERE order_id = o.id)
    JOIN storefront_products p ON p.sku = i.sku
    WHERE o._rowid_ % 7 = 2 AND asked <= ${now} ORDER BY s.delivered_at
  - |
    UPDATE storefront_returns SET
      received_at = iif(status = 'received', strftime('%Y-%m-%dT%H:%M:%SZ', created_at, '+9 days'), NULL),
      note = CASE WHEN status = 'rejected' THEN 'The photos show that it has been used outdoors.'
        WHEN reason = 'defective' THEN 'It failed the first time I used it.'
        WHEN reason = 'wrong_size' THEN 'It runs small.'
        WHEN reason = 'not_as_described' THEN 'The colour is not the one in the picture.' END
  - |
    INSERT INTO shipping_shipments (
      id, direction, reference, service_code, status, customer_name, street, city, region, postal_code,
      weight_grams, created_at, dispatched_at, delivered_at)
    SELECT r.id, 'return', r.id, 'swift-ground', 'delivered',
      o.recipient_name, o.street, o.city, o.region, o.postal_code, 200 + s.weight_grams * r.quantity,
      strftime('%Y-%m-%dT%H:%M:%SZ', r.created_at, '+1 day'),
      strftime('%Y-%m-%dT%H:%M:%SZ', r.created_at, '+4 days', '+5 hours'),
      strftime('%Y-%m-%dT%H:%M:%SZ', r.created_at, '+8 days')
    FROM storefront_returns r JOIN storefront_orders o ON o.id = r.order_id JOIN warehouse_stock s ON s.sku = r.sku
    WHERE r.status IN ('approved', 'received') ORDER BY r._rowid_
  - |
    INSERT INTO warehouse_return_receipts (id, return_id, sku, quantity, condition, created_at)
    SELECT 'RCV-' || (200 + row_number() OVER (ORDER BY _rowid_)), id, sku, quantity,
      iif(reason = 'defective', 'damaged', 'resellable'), received_at
    FROM storefront_returns WHERE status = 'received' ORDER BY _rowid_

  # Parcels stop wherever the clock has got to, and are numbered in the order of their labels.
  - UPDATE shipping_shipments SET status = 'in_transit', delivered_at = NULL WHERE delivered_at > ${now}
  - UPDATE shipping_shipments SET status = 'label_created', dispatched_at = NULL WHERE dispatched_at > ${now}
  - |
    UPDATE shipping_shipments AS s SET
      id = 'SHP-' || (6000 + n.number),
      tracking_number = 'TRK' || (1000000000 + n.number * 2654435761 % 8999999999),
      cost_cents = v.base_cents + v.per_kg_cents * ((s.weight_grams + 999) / 1000),
      expected_on = date(s.dispatched_at, v.transit_days || ' days')
    FROM shipping_services v,
      (SELECT reference, row_number() OVER (ORDER BY created_at, reference) AS number FROM shipping_shipments) n
    WHERE v.code = s.service_code AND n.reference = s.reference
  - UPDATE shipping_shipments SET _rowid_ = 6000 - substr(id, 5)
  - UPDATE shipping_shipments SET _rowid_ = -_rowid_
  - |
    WITH event(shipment, status, location, note, time) AS (
      SELECT id, 'in_transit', iif(direction = 'outbound', 'Reno, NV', city || ', ' || region),
        'Collected by the carrier.', dispatched_at
      FROM shipping_shipments WHERE dispatched_at IS NOT NULL
      UNION ALL
      SELECT id, status, iif(direction = 'outbound', city || ', ' || region, 'Reno, NV'), NULL, delivered_at
      FROM shipping_shipments WHERE status = 'delivered'
      UNION ALL
      SELECT id, status, 'Kansas City, MO', iif(status = 'lost', 'Not found after a search.', 'Held up by weather.'),
        strftime('%Y-%m-%dT%H:%M:%SZ', dispatched_at, iif(status = 'lost', 6, 2) || ' days')
      FROM shipping_shipments WHERE status IN ('lost', 'delayed'))
    INSERT INTO shipping_tracking_events (id, shipment_id, status, location, note, created_at)
    SELECT 'evt_' || row_number() OVER (ORDER BY time, shipment), * FROM event ORDER BY time, shipment
  - |
    UPDATE storefront_orders AS o SET
      status = iif(s.status = 'delivered', 'delivered', 'shipped'),
      tracking_number = s.tracking_number, shipped_at = s.dispatched_at, delivered_at = s.delivered_at
    FROM shipping_shipments s WHERE s.reference = o.id AND s.dispatched_at IS NOT NULL
  - |
    INSERT INTO shipping_claims (id, shipment_id, reason, amount_cents, status, created_at)
    SELECT 'CLM-' || (100 + row_number() OVER (ORDER BY e.created_at)), s.id, 'lost',
      min(v.cover_cents, o.subtotal_cents - o.discount_cents), iif(o._rowid_ = 203, 'paid', 'open'),
      strftime('%Y-%m-%dT%H:%M:%SZ', e.created_at, '+2 hours')
    FROM shipping_tracking_events e
    JOIN shipping_shipments s ON s.id = e.shipment_id
    JOIN shipping_services v ON v.code = s.service_code
    JOIN storefront_orders o ON o.id = s.reference
    WHERE e.status = 'lost' ORDER BY e.created_at

  # Each product was bought in once, in the quantity that leaves today's stock. A few more orders are open.
  - |
    UPDATE warehouse_stock AS s SET reserved = held, on_hand = available + held
    FROM (
      SELECT l.sku, sum(l.quantity) AS held
      FROM warehouse_pick_lines l JOIN warehouse_pick_lists p ON p.id = l.pick_list_id
      WHERE p.status = 'reserved' GROUP BY l.sku
    ) r WHERE r.sku = s.sku
  - |
    WITH movement(sku, kind, quantity, reference, note, time) AS (
      SELECT l.sku, 'packed', -l.quantity, p.id, NULL, p.packed_at
      FROM warehouse_pick_lines l JOIN warehouse_pick_lists p ON p.id = l.pick_list_id WHERE p.status = 'packed'
      UNION ALL
      SELECT sku, 'return', quantity, return_id, NULL, created_at
      FROM warehouse_return_receipts WHERE condition = 'resellable'
      UNION ALL
      SELECT sku, 'damage', -1, NULL, 'Crushed on the shelf.',
        strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, -_rowid_ || ' days')
      FROM warehouse_stock WHERE _rowid_ % 8 = 3
    ), history AS (
      SELECT * FROM movement
      UNION ALL
      SELECT s.sku, 'receipt', s.on_hand - sum(m.quantity), NULL, NULL,
        strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, '-64 days', (s._rowid_ * 5) || ' hours')
      FROM warehouse_stock s JOIN movement m ON m.sku = s.sku GROUP BY s.sku)
    INSERT INTO warehouse_movements (id, sku, kind, quantity, reference, note, created_at)
    SELECT printf('MOV-%05d', row_number() OVER (ORDER BY time, sku)), * FROM history ORDER BY time, sku
  - |
    WITH purchase(sku, quantity, received, status, expected) AS (
      SELECT sku, quantity, quantity, 'received', created_at FROM warehouse_movements WHERE kind = 'receipt'
      UNION ALL
      SELECT column1, column2, 0, column3, strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, column4 || ' days')
      FROM (VALUES ('SOLAR-20', 30, 'ordered', -2), ('PACK-48', 24, 'ordered', 3), ('RADIO-2', 20, 'cancelled', 5),
        ('LAMP-400', 60, 'ordered', 9), ('RAIN-M', 36, 'ordered', 16), ('TENT-2P', 40, 'pending_approval', 20)))
    INSERT INTO warehouse_purchase_orders (
      id, sku, supplier_id, quantity, received_quantity, total_cents, status, approved_by, expected_on, created_at)
    SELECT 'PO-' || (800 + row_number() OVER (ORDER BY datetime(expected, -u.lead_days || ' days'), s.sku)),
      s.sku, u.id, p.quantity, p.received, p.quantity * s.unit_cost_cents, p.status,
      iif(p.quantity * s.unit_cost_cents > 250000 AND p.status != 'pending_approval', 'Marta Oyelaran', NULL),
      iif(p.status = 'pending_approval', NULL, date(expected)),
      strftime('%Y-%m-%dT%H:%M:%SZ', expected, -u.lead_days || ' days') AS placed
    FROM purchase p JOIN warehouse_stock s ON s.sku = p.sku JOIN warehouse_suppliers u ON u.id = s.supplier_id
    ORDER BY placed, s.sku
  - |
    UPDATE warehouse_movements AS m SET reference = p.id
    FROM warehouse_purchase_orders p WHERE m.kind = 'receipt' AND p.sku = m.sku AND p.status = 'received'

  # A payment is authorized with its order, and captured when the parcel leaves.
  - |
    INSERT INTO payments_payments (
      id, order_id, card_id, customer_email, status, amount_cents, refunded_cents, fee_cents, created_at, captured_at)
    SELECT printf('pay_%010x', o._rowid_ * 679535556937 % 1099511627776), o.id, k.id, c.email,
      CASE o.status WHEN 'placed' THEN 'authorized' WHEN 'cancelled' THEN 'voided' ELSE 'captured' END,
      o.total_cents, 0, iif(o.shipped_at IS NULL, 0, (o.total_cents * 290 + 5000) / 10000 + 30),
      o.created_at, o.shipped_at
    FROM storefront_orders o
    JOIN storefront_customers c ON c.id = o.customer_id
    JOIN payments_cards k ON k.customer_email = c.email ORDER BY o._rowid_
  - |
    UPDATE payments_cards AS k SET
      status = 'active', created_at = c.created_at,
      expires = strftime('%Y-%m', ${now}, 'start of month', iif(
        k._rowid_ % 9 = 0 AND NOT EXISTS (
          SELECT 1 FROM payments_payments WHERE card_id = k.id AND created_at >= date(${now}, 'start of month')),
        -1, 3 + k._rowid_ * 7 % 44) || ' months')
    FROM storefront_customers c WHERE c.email = k.customer_email
  - |
    WITH dispute(number, reason, status, days_ago) AS (VALUES
      (60, 'fraudulent', 'lost', 30), (110, 'not_received', 'won', 22), (180, 'not_received', 'under_review', 9),
      (222, 'not_as_described', 'needs_response', 6), (236, 'fraudulent', 'needs_response', 3),
      (244, 'not_received', 'needs_response', 1))
    INSERT INTO payments_disputes (
      id, payment_id, amount_cents, reason, status, due_on, evidence, tracking_number, created_at)
    SELECT printf('dp_%010x', number * 420196140727 % 1099511627776), p.id, p.amount_cents, d.reason, d.status,
      date(${now}, (10 - days_ago) || ' days'),
      iif(d.status IN ('won', 'under_review'), 'The carrier delivered it on ' || date(o.delivered_at) || '.', NULL),
      iif(d.status IN ('won', 'under_review'), o.tracking_number, NULL),
      strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, -days_ago || ' days')
    FROM dispute d JOIN storefront_orders o ON o._rowid_ = number JOIN payments_payments p ON p.order_id = o.id
    ORDER BY number
  - |
    WITH refund(order_id, cents, reason, return_id, status, note, time) AS (
      SELECT order_id, refund_cents, 'return', id, 'succeeded', NULL, received_at
      FROM storefront_returns WHERE status = 'received'
      UNION ALL
      SELECT s.reference, NULL, 'lost_parcel', NULL, 'succeeded', NULL, c.created_at
      FROM shipping_claims c JOIN shipping_shipments s ON s.id = c.shipment_id
      UNION ALL
      SELECT id, 1000, 'goodwill', NULL, 'succeeded', 'The box arrived dented.', delivered_at
      FROM storefront_orders WHERE _rowid_ % 42 = 6 AND status = 'delivered'
      UNION ALL
      SELECT * FROM (
        SELECT id, NULL, 'goodwill', NULL, 'pending_approval', 'Left in the rain; the customer sent photos.',
          delivered_at
        FROM storefront_orders WHERE status = 'delivered' AND total_cents > 20000 AND _rowid_ % 7 = 4
        ORDER BY _rowid_ DESC LIMIT 2))
    INSERT INTO payments_refunds (id, payment_id, amount_cents, reason, return_id, status, reviewed_by, note, created_at)
    SELECT printf('re_%010x', row_number() OVER (ORDER BY time) * 259339416217 % 1099511627776), p.id,
      coalesce(cents, p.amount_cents), r.reason, r.return_id, r.status,
      iif(coalesce(cents, p.amount_cents) > 20000 AND r.status = 'succeeded', 'Devon Achterberg', NULL), r.note, time
    FROM refund r JOIN payments_payments p ON p.order_id = r.order_id ORDER BY time
  - |
    UPDATE payments_payments AS p
    SET refunded_cents = cents, status = iif(cents = amount_cents, 'refunded', 'partially_refunded')
    FROM (
      SELECT payment_id, sum(amount_cents) AS cents FROM payments_refunds WHERE status = 'succeeded' GROUP BY payment_id
    ) r WHERE r.payment_id = p.id
  - |
    UPDATE payments_payments SET status = 'charged_back'
    WHERE id IN (SELECT payment_id FROM payments_disputes WHERE status = 'lost')

reactions:
  - name: delivery-completes-order
    description: When the carrier delivers the parcel of a shipped order, the storefront marks the order delivered.
    table: shipping.shipments
    after: [update]
    when: ${new.status} = 'delivered' AND ${old.status} != 'delivered'
    do:
      - select: SELECT id FROM storefront_orders WHERE id = ${new.reference} AND status = 'shipped'
        save: order
      - call: storefront.mark_order_delivered
        args: {order_id: "${order.id}"}

  - name: receipt-completes-return
    description: When the warehouse books in all the goods of an approved return, the storefront marks it received.
    table: warehouse.return_receipts
    after: [insert]
    do:
      - select: |
          SELECT id FROM storefront_returns
          WHERE id = ${new.return_id} AND status = 'approved' AND sku = ${new.sku} AND quantity = ${new.quantity}
        save: request
      - call: storefront.mark_return_received
        args: {return_id: "${request.id}"}

invariants:
  - name: orders-are-paid-for
    policy: >-
      Every order that is waiting to ship has a payment for exactly its total, authorized on one of that
      customer's own cards.
    sql: |
      SELECT o.id AS order_id
      FROM storefront_orders o JOIN storefront_customers c ON c.id = o.customer_id
      WHERE o.status = 'placed' AND NOT EXISTS (
        SELECT 1 FROM payments_payments p
        WHERE p.order_id = o.id AND p.amount_cents = o.total_cents AND lower(p.customer_email) = lower(c.email)
          AND p.status IN ('authorized', 'captured', 'partially_refunded'))
    demonstration:
      breach:
        - select: |
            SELECT c.id, k.id AS card
            FROM storefront_customers c JOIN payments_cards k ON k.customer_email = c.email
            WHERE c.status = 'active' AND k.expires >= substr(${today}, 1, 7) ORDER BY c.id
          save: customer
        - select: SELECT sku FROM warehouse_stock WHERE available > 20 ORDER BY sku
          save: product
        - call: storefront.create_order
          args: {customer_id: "${customer.id}", items: [{sku: "${product.sku}", quantity: 2}]}
          save: order
        - call: warehouse.create_pick_list
          args: {order_id: "${order.id}", items: [{sku: "${product.sku}", quantity: 2}]}
      mend:
        - call: payments.authorize_payment
          args: {order_id: "${order.id}", card_id: "${customer.card}", amount_cents: "${order.total_cents}"}

  - name: orders-reserve-stock
    policy: >-
      Every order that is waiting to ship has a pick list in the warehouse, with each of its products in the
      quantity ordered.
    sql: |
      SELECT o.id AS order_id, i.sku
      FROM storefront_orders o JOIN storefront_order_items i ON i.order_id = o.id
      WHERE o.status = 'placed' AND NOT EXISTS (
        SELECT 1 FROM warehouse_pick_lists p JOIN warehouse_pick_lines l ON l.pick_list_id = p.id
        WHERE p.order_id = o.id AND p.status != 'cancelled' AND l.sku = i.sku AND l.quantity = i.quantity)
    demonstration:
      breach:
        - select: |
            SELECT c.id, k.id AS card
            FROM storefront_customers c JOIN payments_cards k ON k.customer_email = c.email
            WHERE c.status = 'active' AND k.expires >= substr(${today}, 1, 7) ORDER BY c.id
          save: customer
        - select: SELECT sku FROM warehouse_stock WHERE available > 20 ORDER BY sku
          save: product
        - call: storefront.create_order
          args: {customer_id: "${customer.id}", items: [{sku: "${product.sku}", quantity: 1}]}
          save: order
        - call: payments.authorize_payment
          args: {order_id: "${order.id}", card_id: "${customer.card}", amount_cents: "${order.total_cents}"}
      mend:
        - call: warehouse.create_pick_list
          args: {order_id: "${order.id}", items: [{sku: "${product.sku}", quantity: 1}]}

  - name: cancellation-returns-money
    policy: >-
      When an order is cancelled, void its payment. If the payment was already captured, refund all of it instead.
    sql: |
      SELECT o.id AS order_id, p.id AS payment
      FROM storefront_orders o JOIN payments_payments p ON p.order_id = o.id
      WHERE o.status = 'cancelled' AND p.status IN ('authorized', 'captured', 'partially_refunded')
    demonstration:
      breach:
        - select: |
            SELECT w.order_id AS id, w.id AS pick_list, p.id AS payment
            FROM warehouse_pick_lists w JOIN payments_payments p ON p.order_id = w.order_id
            WHERE w.status = 'reserved' ORDER BY w.id
          save: order
        - call: storefront.cancel_order
          args: {order_id: "${order.id}", reason: customer_request}
        - call: warehouse.cancel_pick_list
          args: {pick_list_id: "${order.pick_list}"}
      mend:
        - call: payments.void_payment
          args: {payment_id: "${order.payment}"}

  - name: cancellation-releases-stock
    policy: When an order is cancelled, cancel its pick list, packed or not, so that the stock can be sold again.
    sql: |
      SELECT o.id AS order_id, p.id AS pick_list
      FROM storefront_orders o JOIN warehouse_pick_lists p ON p.order_id = o.id
      WHERE o.status = 'cancelled' AND p.status != 'cancelled'
    demonstration:
      breach:
        - select: |
            SELECT w.order_id AS id, w.id AS pick_list, p.id AS payment
            FROM warehouse_pick_lists w JOIN payments_payments p ON p.order_id = w.order_id
            WHERE w.status = 'reserved' ORDER BY w.id
          save: order
        - call: storefront.cancel_order
          args: {order_id: "${order.id}", reason: customer_request}
        - call: payments.void_payment
          args: {payment_id: "${order.payment}"}
      mend:
        - call: warehouse.cancel_pick_list
          args: {pick_list_id: "${order.pick_list}"}

  - name: cancellation-voids-label
    policy: When an order is cancelled, void any shipping label that was bought for it, or the carrier will bill us.
    sql: |
      SELECT o.id AS order_id, s.id AS shipment
      FROM storefront_orders o JOIN shipping_shipments s ON s.reference = o.id
      WHERE o.status = 'cancelled' AND s.status = 'label_created'
    demonstration:
      breach:
        - select: |
            SELECT s.reference AS id, s.id AS shipment, w.id AS pick_list, p.id AS payment
            FROM shipping_shipments s
            JOIN warehouse_pick_lists w ON w.order_id = s.reference
            JOIN payments_payments p ON p.order_id = s.reference
            WHERE s.status = 'label_created' ORDER BY s.id
          save: order
        - call: storefront.cancel_order
          args: {order_id: "${order.id}", reason: duplicate}
        - call: payments.void_payment
          args: {payment_id: "${order.payment}"}
        - call: warehouse.cancel_pick_list
          args: {pick_list_id: "${order.pick_list}"}
      mend:
        - call: shipping.void_shipment
          args: {shipment_id: "${order.shipment}"}

  - name: labels-match-orders
    policy: >-
      An unused label carries its order's recipient and address. If those change, void the label and buy a new one.
    sql: |
      SELECT o.id AS order_id, s.id AS shipment
      FROM storefront_orders o JOIN shipping_shipments s ON s.reference = o.id
      WHERE s.status = 'label_created'
        AND lower(printf('%s|%s|%s|%s|%s', s.customer_name, s.street, s.city, s.region, s.postal_code))
          != lower(printf('%s|%s|%s|%s|%s', o.recipient_name, o.street, o.city, o.region, o.postal_code))
    demonstration:
      breach:
        - select: SELECT * FROM shipping_shipments WHERE status = 'label_created' AND direction = 'outbound' ORDER BY id
          save: label
        - call: storefront.change_order_address
          args: {order_id: "${label.reference}", street: 18 Juniper Court, city: Boise, region: ID, postal_code: "83702"}
      mend:
        - call: shipping.void_shipment
          args: {shipment_id: "${label.id}"}
        - call: shipping.create_shipment
          args:
            reference: ${label.reference}
            service_code: ${label.service_code}
            weight_grams: ${label.weight_grams}
            customer_name: ${label.customer_name}
            street: 18 Juniper Court
            city: Boise
            region: ID
            postal_code: "83702"

  - name: only-packed-orders-leave
    policy: >-
      A parcel goes to the carrier only once the warehouse has packed it, and never for a cancelled order. After it
      has gone, neither the order nor its pick list can be cancelled.
    blocking: true
    sql: |
      SELECT s.reference AS order_id
      FROM shipping_shipments s
      LEFT JOIN storefront_orders o ON o.id = s.reference AND o.status != 'cancelled'
      LEFT JOIN (
        SELECT order_id, count(*) AS parcels FROM warehouse_pick_lists WHERE status = 'packed' GROUP BY order_id
      ) packed ON packed.order_id = o.id
      WHERE s.direction = 'outbound' AND s.dispatched_at IS NOT NULL
      GROUP BY s.reference HAVING count(*) > coalesce(max(packed.parcels), 0)
    demonstration:
      given:
        - select: |
            SELECT o.*, p.weight_grams
            FROM storefront_orders o JOIN warehouse_pick_lists p ON p.order_id = o.id
            WHERE p.status = 'reserved' ORDER BY o.id
          save: order
        - call: shipping.create_shipment
          args:
            reference: ${order.id}
            service_code: swift-ground
            weight_grams: ${order.weight_grams}
            customer_name: ${order.recipient_name}
            street: ${order.street}
            city: ${order.city}
            region: ${order.region}
            postal_code: ${order.postal_code}
          save: label
      breach:
        - call: shipping.dispatch_shipment
          args: {shipment_id: "${label.id}"}

  - name: dispatch-captures-payment
    policy: When an order's parcel goes to the carrier, capture the order's payment.
    sql: |
      SELECT s.reference AS order_id, s.id AS shipment
      FROM shipping_shipments s
      WHERE s.direction = 'outbound' AND s.dispatched_at IS NOT NULL
        AND s.reference NOT IN (SELECT order_id FROM payments_payments WHERE captured_at IS NOT NULL)
    demonstration:
      breach:
        - select: |
            SELECT s.id, s.reference, s.tracking_number, p.id AS payment
            FROM shipping_shipments s JOIN payments_payments p ON p.order_id = s.reference
            WHERE s.status = 'label_created' ORDER BY s.id
          save: parcel
        - call: shipping.dispatch_shipment
          args: {shipment_id: "${parcel.id}"}
        - call: storefront.mark_order_shipped
          args: {order_id: "${parcel.reference}", tracking_number: "${parcel.tracking_number}"}
      mend:
        - call: payments.capture_payment
          args: {payment_id: "${parcel.payment}"}

  - name: dispatch-shows-tracking
    policy: >-
      When an order's parcel goes to the carrier, mark the order shipped in the storefront, with that parcel's
      tracking number.
    sql: |
      SELECT o.id AS order_id, s.id AS shipment
      FROM shipping_shipments s JOIN storefront_orders o ON o.id = s.reference
      WHERE s.status IN ('in_transit', 'delayed', 'delivered') AND o.status != 'delivered'
        AND o.tracking_number IS NOT s.tracking_number
    demonstration:
      breach:
        - select: |
            SELECT s.id, s.reference, s.tracking_number, p.id AS payment
            FROM shipping_shipments s JOIN payments_payments p ON p.order_id = s.reference
            WHERE s.status = 'label_created' ORDER BY s.id
          save: parcel
        - call: shipping.dispatch_shipment
          args: {shipment_id: "${parcel.id}"}
        - call: payments.capture_payment
          args: {payment_id: "${parcel.payment}"}
      mend:
        - call: storefront.mark_order_shipped
          args: {order_id: "${parcel.reference}", tracking_number: "${parcel.tracking_number}"}

  - name: lost-parcels-are-made-good
    policy: >-
      When the carrier loses an order, either refund its payment in full, or send it again with a replacement pick
      list and a new label.
    sql: |
      SELECT s.reference AS order_id, s.id AS shipment
      FROM shipping_shipments s
      WHERE s.direction = 'outbound' AND s.status = 'lost'
        AND s.reference NOT IN (SELECT order_id FROM payments_payments WHERE status IN ('refunded', 'charged_back'))
        AND NOT (
          s.reference IN (SELECT order_id FROM warehouse_pick_lists WHERE replacement AND status != 'cancelled')
          AND s.reference IN (SELECT reference FROM shipping_shipments WHERE status NOT IN ('lost', 'voided')))
    demonstration:
      breach:
        - select: |
            SELECT s.*, p.id AS payment, i.sku, i.quantity
            FROM shipping_shipments s
            JOIN payments_payments p ON p.order_id = s.reference
            JOIN storefront_order_items i ON i.order_id = s.reference
            WHERE s.status = 'in_transit' AND p.amount_cents < 10000
            GROUP BY s.id HAVING count(*) = 1 ORDER BY s.id
          save: parcel
        - call: shipping.record_tracking_event
          args: {shipment_id: "${parcel.id}", status: lost}
        - call: shipping.file_claim
          args: {shipment_id: "${parcel.id}", reason: lost, amount_cents: 1500}
      mend:
        - call: payments.create_refund
          args: {payment_id: "${parcel.payment}", reason: lost_parcel}
      other_mends:
        - - call: warehouse.create_pick_list
            args:
              order_id: ${parcel.reference}
              items: [{sku: "${parcel.sku}", quantity: "${parcel.quantity}"}]
              replacement: true
          - call: shipping.create_shipment
            args:
              reference: ${parcel.reference}
              service_code: ${parcel.service_code}
              weight_grams: ${parcel.weight_grams}
              customer_name: ${parcel.customer_name}
              street: ${parcel.street}
              city: ${parcel.city}
              region: ${parcel.region}
              postal_code: ${parcel.postal_code}

  - name: approved-returns-get-labels
    policy: >-
      When you approve a return, buy the customer a return label, with the return's id as its reference and the
      order's address.
    sql: |
      SELECT id AS return_id FROM storefront_returns
      WHERE status = 'approved' AND id NOT IN (SELECT reference FROM shipping_shipments WHERE status != 'voided')
    demonstration:
      breach:
        - select: |
            SELECT r.id, o.recipient_name, o.street, o.city, o.region, o.postal_code, s.weight_grams
            FROM storefront_returns r
            JOIN storefront_orders o ON o.id = r.order_id
            JOIN warehouse_stock s ON s.sku = r.sku
            WHERE r.status = 'requested' ORDER BY r.id
          save: request
        - call: storefront.review_return
          args: {return_id: "${request.id}", decision: approved}
      mend:
        - call: shipping.create_shipment
          args:
            reference: ${request.id}
            service_code: swift-ground
            weight_grams: ${request.weight_grams}
            customer_name: ${request.recipient_name}
            street: ${request.street}
            city: ${request.city}
            region: ${request.region}
            postal_code: ${request.postal_code}

  - name: received-returns-are-refunded
    policy: >-
      Once a return is received, refund its refund_cents on the order's payment, quoting the return's id. Nothing
      is due if the customer already has the whole payment back.
    sql: |
      SELECT r.id AS return_id, p.id AS payment
      FROM storefront_returns r JOIN payments_payments p ON p.order_id = r.order_id
      WHERE r.status = 'received' AND p.status IN ('captured', 'partially_refunded') AND r.refund_cents > (
        SELECT total(amount_cents) FROM payments_refunds
        WHERE payment_id = p.id AND return_id = r.id AND status = 'succeeded')
    demonstration:
      breach:
        - select: |
            SELECT r.id, r.sku, r.quantity, r.refund_cents, p.id AS payment
            FROM storefront_returns r JOIN payments_payments p ON p.order_id = r.order_id
            WHERE r.status = 'approved' AND r.refund_cents < 20000 ORDER BY r.id
          save: request
        - call: warehouse.receive_return
          args: {return_id: "${request.id}", sku: "${request.sku}", quantity: "${request.quantity}", condition: resellable}
      mend:
        - call: payments.create_refund
          args:
            payment_id: ${request.payment}
            amount_cents: ${request.refund_cents}
            reason: return
            return_id: ${request.id}

  - name: empty-shelves-stop-sales
    policy: When the warehouse has no units of a product available, mark it sold out in the storefront.
    sql: |
      SELECT p.sku FROM warehouse_stock s JOIN storefront_products p ON p.sku = s.sku
      WHERE s.available = 0 AND p.status = 'active'
    demonstration:
      breach:
        - select: |
            SELECT s.sku, -s.available AS change FROM warehouse_stock s JOIN storefront_products p ON p.sku = s.sku
            WHERE p.status = 'active' ORDER BY s.available, s.sku
          save: item
        - call: warehouse.adjust_stock
          args: {sku: "${item.sku}", change: "${item.change}", reason: damage, note: A leak soaked the bin.}
      mend:
        - call: storefront.update_product
          args: {sku: "${item.sku}", status: sold_out}

  - name: discontinued-products-are-not-bought
    policy: When a product is discontinued, cancel its open purchase orders and set its reorder point to 0.
    sql: |
      SELECT p.sku FROM storefront_products p JOIN warehouse_stock s ON s.sku = p.sku
      WHERE p.status = 'discontinued' AND (s.reorder_point > 0 OR p.sku IN (
        SELECT sku FROM warehouse_purchase_orders WHERE status IN ('pending_approval', 'ordered')))
    demonstration:
      breach:
        - select: SELECT id, sku FROM warehouse_purchase_orders WHERE status = 'ordered' ORDER BY id
          save: purchase
        - call: storefront.update_product
          args: {sku: "${purchase.sku}", status: discontinued}
      mend:
        - call: warehouse.cancel_purchase_order
          args: {purchase_order_id: "${purchase.id}"}
        - call: warehouse.update_stock_item
          args: {sku: "${purchase.sku}", reorder_point: 0}

  - name: fraud-blocks-the-account
    policy: When we lose or accept a dispute whose reason is fraud, block that customer in the storefront.
    sql: |
      SELECT d.id AS dispute, c.id AS customer
      FROM payments_disputes d
      JOIN payments_payments p ON p.id = d.payment_id
      JOIN storefront_orders o ON o.id = p.order_id
      JOIN storefront_customers c ON c.id = o.customer_id
      WHERE d.status = 'lost' AND d.reason = 'fraudulent' AND c.status != 'blocked'
    demonstration:
      breach:
        - select: |
            SELECT d.id, p.customer_email FROM payments_disputes d JOIN payments_payments p ON p.id = d.payment_id
            WHERE d.status = 'needs_response' AND d.reason = 'fraudulent' ORDER BY d.id
          save: dispute
        - call: payments.accept_dispute
          args: {dispute_id: "${dispute.id}"}
      mend:
        - call: storefront.update_customer
          args: {customer_id: "${dispute.customer_email}", status: blocked}

policies:
  - name: choosing-a-carrier
    policy: >-
      Ship at the speed that the customer chose, on the cheapest service whose cover is at least the order's total,
      or else on the one with the most cover. The parcel's weight is on its pick list. Returns travel by Swiftline
      Ground.
  - name: carrier-claims
    policy: Claim for every lost parcel. Ask for the price of the goods after discount, up to the service's cover.
  - name: approvals
    policy: >-
      Devon Achterberg, the support supervisor, reviews refunds that are held for approval. Marta Oyelaran, the
      warehouse manager, approves large purchase orders. Record an approval only when they have given it.
