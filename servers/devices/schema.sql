CREATE TABLE models (
    code TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    kind TEXT,
    cost_cents INT
);

CREATE TABLE assets (
    asset_tag TEXT PRIMARY KEY NOT NULL,
    serial_number TEXT UNIQUE,
    model_code TEXT REFERENCES models (code) ON DELETE SET NULL,
    kind TEXT,
    status TEXT,
    employee_id TEXT,
    encrypted BOOLEAN,
    locked BOOLEAN,
    return_due_on TEXT,
    created_at TEXT
);
CREATE INDEX assets__model_code ON assets (model_code);

CREATE TABLE assignments (
    id TEXT PRIMARY KEY NOT NULL,
    asset_tag TEXT REFERENCES assets (asset_tag) ON DELETE CASCADE,
    employee_id TEXT,
    outcome TEXT,
    created_at TEXT,
    ended_at TEXT
);
CREATE INDEX assignments__asset_tag ON assignments (asset_tag);

CREATE TABLE repairs (
    id TEXT PRIMARY KEY NOT NULL,
    asset_tag TEXT REFERENCES assets (asset_tag) ON DELETE CASCADE,
    problem TEXT,
    status TEXT,
    cost_cents INT,
    created_at TEXT,
    closed_at TEXT
);
CREATE INDEX repairs__asset_tag ON repairs (asset_tag);
