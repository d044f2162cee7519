CREATE TABLE suppliers (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    lead_days INT,
    minimum_units INT
);

CREATE TABLE stock (
    sku TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    bin TEXT,
    weight_grams INT,
    on_hand INT,
    reserved INT,
    available INT,
    reorder_point INT,
    supplier_id TEXT REFERENCES suppliers (id) ON DELETE SET NULL,
    unit_cost_cents INT
);
CREATE INDEX stock__supplier_id ON stock (supplier_id);

CREATE TABLE movements (
    id TEXT PRIMARY KEY NOT NULL,
    sku TEXT REFERENCES stock (sku) ON DELETE CASCADE,
    kind TEXT,
    quantity INT,
    reference TEXT,
    note TEXT,
    created_at TEXT
);
CREATE INDEX movements__sku ON movements (sku);

CREATE TABLE pick_lists (
    id TEXT PRIMARY KEY NOT NULL,
    order_id TEXT,
    status TEXT,
    replacement BOOLEAN,
    weight_grams INT,
    created_at TEXT,
    packed_at TEXT
);

CREATE TABLE pick_lines (
    id TEXT PRIMARY KEY NOT NULL,
    pick_list_id TEXT REFERENCES pick_lists (id) ON DELETE CASCADE,
    sku TEXT REFERENCES stock (sku) ON DELETE SET NULL,
    quantity INT,
    UNIQUE (pick_list_id, sku)
);
CREATE INDEX pick_lines__sku ON pick_lines (sku);

CREATE TABLE return_receipts (
    id TEXT PRIMARY KEY NOT NULL,
    return_id TEXT UNIQUE,
    sku TEXT REFERENCES stock (sku) ON DELETE SET NULL,
    quantity INT,
    condition TEXT,
    created_at TEXT
);
CREATE INDEX return_receipts__sku ON return_receipts (sku);

CREATE TABLE purchase_orders (
    id TEXT PRIMARY KEY NOT NULL,
    sku TEXT REFERENCES stock (sku) ON DELETE SET NULL,
    supplier_id TEXT REFERENCES suppliers (id) ON DELETE SET NULL,
    quantity INT,
    received_quantity INT,
    total_cents INT,
    status TEXT,
    approved_by TEXT,
    expected_on TEXT,
    created_at TEXT
);
CREATE INDEX purchase_orders__sku ON purchase_orders (sku);
CREATE INDEX purchase_orders__supplier_id ON purchase_orders (supplier_id);
