CREATE TABLE customers (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT UNIQUE,
    phone TEXT,
    street TEXT,
    city TEXT,
    region TEXT,
    postal_code TEXT,
    status TEXT,
    created_at TEXT
);

CREATE TABLE products (
    sku TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    description TEXT,
    category TEXT,
    price_cents INT,
    status TEXT
);

CREATE TABLE discounts (
    code TEXT PRIMARY KEY NOT NULL,
    description TEXT,
    percent_off INT,
    minimum_cents INT,
    active BOOLEAN
);

CREATE TABLE orders (
    id TEXT PRIMARY KEY NOT NULL,
    customer_id TEXT REFERENCES customers (id) ON DELETE CASCADE,
    status TEXT,
    shipping_speed TEXT,
    recipient_name TEXT,
    street TEXT,
    city TEXT,
    region TEXT,
    postal_code TEXT,
    discount_code TEXT REFERENCES discounts (code) ON DELETE SET NULL,
    subtotal_cents INT,
    discount_cents INT,
    shipping_cents INT,
    tax_cents INT,
    total_cents INT,
    tracking_number TEXT,
    cancel_reason TEXT,
    created_at TEXT,
    shipped_at TEXT,
    delivered_at TEXT,
    cancelled_at TEXT
);
CREATE INDEX orders__customer_id ON orders (customer_id);
CREATE INDEX orders__discount_code ON orders (discount_code);

CREATE TABLE order_items (
    id TEXT PRIMARY KEY NOT NULL,
    order_id TEXT REFERENCES orders (id) ON DELETE CASCADE,
    sku TEXT REFERENCES products (sku) ON DELETE SET NULL,
    quantity INT,
    unit_price_cents INT,
    unit_discount_cents INT,
    unit_tax_cents INT,
    UNIQUE (order_id, sku)
);
CREATE INDEX order_items__sku ON order_items (sku);

CREATE TABLE returns (
    id TEXT PRIMARY KEY NOT NULL,
    order_id TEXT REFERENCES orders (id) ON DELETE CASCADE,
    sku TEXT REFERENCES products (sku) ON DELETE SET NULL,
    quantity INT,
    reason TEXT,
    status TEXT,
    refund_cents INT,
    note TEXT,
    created_at TEXT,
    received_at TEXT
);
CREATE INDEX returns__order_id ON returns (order_id);
CREATE INDEX returns__sku ON returns (sku);
