CREATE TABLE services (
    code TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    carrier TEXT,
    speed TEXT,
    transit_days INT,
    base_cents INT,
    per_kg_cents INT,
    max_grams INT,
    cover_cents INT
);

CREATE TABLE shipments (
    id TEXT PRIMARY KEY NOT NULL,
    tracking_number TEXT,
    direction TEXT,
    reference TEXT,
    service_code TEXT REFERENCES services (code) ON DELETE SET NULL,
    status TEXT,
    customer_name TEXT,
    street TEXT,
    city TEXT,
    region TEXT,
    postal_code TEXT,
    weight_grams INT,
    cost_cents INT,
    expected_on TEXT,
    created_at TEXT,
    dispatched_at TEXT,
    delivered_at TEXT
);
CREATE INDEX shipments__service_code ON shipments (service_code);

CREATE TABLE tracking_events (
    id TEXT PRIMARY KEY NOT NULL,
    shipment_id TEXT REFERENCES shipments (id) ON DELETE CASCADE,
    status TEXT,
    location TEXT,
    note TEXT,
    created_at TEXT
);
CREATE INDEX tracking_events__shipment_id ON tracking_events (shipment_id);

CREATE TABLE claims (
    id TEXT PRIMARY KEY NOT NULL,
    shipment_id TEXT REFERENCES shipments (id) ON DELETE CASCADE,
    reason TEXT,
    amount_cents INT,
    status TEXT,
    note TEXT,
    created_at TEXT
);
CREATE INDEX claims__shipment_id ON claims (shipment_id);
