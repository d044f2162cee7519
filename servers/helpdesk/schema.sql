CREATE TABLE customers (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    company TEXT,
    plan TEXT,
    created_at TEXT,
    updated_at TEXT
);

CREATE TABLE tickets (
    id TEXT PRIMARY KEY NOT NULL,
    customer_id TEXT REFERENCES customers (id) ON DELETE CASCADE,
    subject TEXT,
    description TEXT,
    priority TEXT,
    agent_id TEXT REFERENCES agents (id) ON DELETE SET NULL,
    status TEXT,
    tag_ids LIST_TEXT,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX tickets__customer_id ON tickets (customer_id);
CREATE INDEX tickets__agent_id ON tickets (agent_id);

CREATE TABLE agents (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    role TEXT,
    created_at TEXT
);

CREATE TABLE tags (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    color TEXT,
    created_at TEXT
);

CREATE TABLE comments (
    id TEXT PRIMARY KEY NOT NULL,
    ticket_id TEXT REFERENCES tickets (id) ON DELETE CASCADE,
    body TEXT,
    internal BOOLEAN,
    created_at TEXT
);
CREATE INDEX comments__ticket_id ON comments (ticket_id);
