CREATE TABLE cards (
    id TEXT PRIMARY KEY NOT NULL,
    customer_email TEXT,
    customer_name TEXT,
    brand TEXT,
    last4 TEXT,
    expires TEXT,
    status TEXT,
    created_at TEXT
);

CREATE TABLE payments (
    id TEXT PRIMARY KEY NOT NULL,
    order_id TEXT,
    card_id TEXT REFERENCES cards (id) ON DELETE SET NULL,
    customer_email TEXT,
    status TEXT,
    amount_cents INT,
    refunded_cents INT,
    fee_cents INT,
    created_at TEXT,
    captured_at TEXT
);
CREATE INDEX payments__card_id ON payments (card_id);

CREATE TABLE refunds (
    id TEXT PRIMARY KEY NOT NULL,
    payment_id TEXT REFERENCES payments (id) ON DELETE CASCADE,
    amount_cents INT,
    reason TEXT,
    return_id TEXT,
    status TEXT,
    reviewed_by TEXT,
    note TEXT,
    created_at TEXT
);
CREATE INDEX refunds__payment_id ON refunds (payment_id);

CREATE TABLE disputes (
    id TEXT PRIMARY KEY NOT NULL,
    payment_id TEXT REFERENCES payments (id) ON DELETE CASCADE,
    amount_cents INT,
    reason TEXT,
    status TEXT,
    due_on TEXT,
    evidence TEXT,
    tracking_number TEXT,
    created_at TEXT
);
CREATE INDEX disputes__payment_id ON disputes (payment_id);
