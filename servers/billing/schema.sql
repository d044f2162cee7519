CREATE TABLE plans (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    seat_price INT,
    min_seats INT,
    support_tier TEXT
);

CREATE TABLE customers (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    domain TEXT UNIQUE,
    email TEXT,
    net_days INT,
    created_at TEXT
);

CREATE TABLE subscriptions (
    id TEXT PRIMARY KEY NOT NULL,
    customer_id TEXT REFERENCES customers (id) ON DELETE CASCADE,
    plan_id TEXT REFERENCES plans (id) ON DELETE SET NULL,
    seats INT,
    discount_percent INT,
    monthly_total INT,
    deal_id TEXT,
    status TEXT,
    payment_status TEXT,
    next_period_start TEXT,
    cancel_reason TEXT,
    canceled_at TEXT,
    created_at TEXT
);
CREATE INDEX subscriptions__customer_id ON subscriptions (customer_id);
CREATE INDEX subscriptions__plan_id ON subscriptions (plan_id);

CREATE TABLE invoices (
    id TEXT PRIMARY KEY NOT NULL,
    customer_id TEXT REFERENCES customers (id) ON DELETE CASCADE,
    subscription_id TEXT REFERENCES subscriptions (id) ON DELETE SET NULL,
    period_start TEXT,
    memo TEXT,
    status TEXT,
    total INT,
    amount_due INT,
    due_date TEXT,
    paid_at TEXT,
    created_at TEXT
);
CREATE INDEX invoices__customer_id ON invoices (customer_id);
CREATE INDEX invoices__subscription_id ON invoices (subscription_id);

CREATE TABLE lines (
    id TEXT PRIMARY KEY NOT NULL,
    invoice_id TEXT REFERENCES invoices (id) ON DELETE CASCADE,
    description TEXT,
    quantity INT,
    unit_amount INT,
    amount INT
);
CREATE INDEX lines__invoice_id ON lines (invoice_id);

CREATE TABLE payments (
    id TEXT PRIMARY KEY NOT NULL,
    invoice_id TEXT REFERENCES invoices (id) ON DELETE CASCADE,
    amount INT,
    method TEXT,
    created_at TEXT
);
CREATE INDEX payments__invoice_id ON payments (invoice_id);

CREATE TABLE refunds (
    id TEXT PRIMARY KEY NOT NULL,
    invoice_id TEXT REFERENCES invoices (id) ON DELETE CASCADE,
    amount INT,
    reason TEXT,
    created_at TEXT
);
CREATE INDEX refunds__invoice_id ON refunds (invoice_id);
