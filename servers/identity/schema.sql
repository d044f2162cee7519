CREATE TABLE accounts (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT UNIQUE,
    name TEXT,
    email TEXT UNIQUE,
    status TEXT,
    mfa_enrolled BOOLEAN,
    created_at TEXT
);

CREATE TABLE groups (
    name TEXT PRIMARY KEY NOT NULL,
    description TEXT,
    kind TEXT,
    department_code TEXT,
    seats INT
);

CREATE TABLE memberships (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    group_name TEXT REFERENCES groups (name) ON DELETE SET NULL,
    created_at TEXT,
    UNIQUE (account_id, group_name)
);
CREATE INDEX memberships__group_name ON memberships (group_name);

CREATE TABLE access_requests (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    group_name TEXT REFERENCES groups (name) ON DELETE SET NULL,
    justification TEXT,
    status TEXT,
    reviewer_id TEXT REFERENCES accounts (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX access_requests__account_id ON access_requests (account_id);
CREATE INDEX access_requests__group_name ON access_requests (group_name);
CREATE INDEX access_requests__reviewer_id ON access_requests (reviewer_id);

CREATE TABLE sessions (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    asset_tag TEXT,
    ip_address TEXT,
    status TEXT,
    created_at TEXT
);
CREATE INDEX sessions__account_id ON sessions (account_id);

CREATE TABLE audit_events (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    action TEXT,
    detail TEXT,
    created_at TEXT
);
CREATE INDEX audit_events__account_id ON audit_events (account_id);
