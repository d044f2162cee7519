CREATE TABLE agents (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    role TEXT
);

CREATE TABLE organizations (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    domain TEXT UNIQUE,
    created_at TEXT
);

CREATE TABLE requesters (
    id TEXT PRIMARY KEY NOT NULL,
    organization_id TEXT REFERENCES organizations (id) ON DELETE CASCADE,
    name TEXT,
    email TEXT UNIQUE,
    status TEXT,
    created_at TEXT
);
CREATE INDEX requesters__organization_id ON requesters (organization_id);

CREATE TABLE entitlements (
    id TEXT PRIMARY KEY NOT NULL,
    organization_id TEXT REFERENCES organizations (id) ON DELETE CASCADE,
    subscription_id TEXT,
    tier TEXT,
    status TEXT,
    end_reason TEXT,
    ended_at TEXT,
    created_at TEXT
);
CREATE INDEX entitlements__organization_id ON entitlements (organization_id);

CREATE TABLE tickets (
    id TEXT PRIMARY KEY NOT NULL,
    organization_id TEXT REFERENCES organizations (id) ON DELETE CASCADE,
    requester_id TEXT REFERENCES requesters (id) ON DELETE SET NULL,
    subject TEXT,
    description TEXT,
    category TEXT,
    priority TEXT,
    status TEXT,
    assignee_id TEXT REFERENCES agents (id) ON DELETE SET NULL,
    escalated BOOLEAN,
    reply_due_at TEXT,
    first_replied_at TEXT,
    solved_at TEXT,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX tickets__organization_id ON tickets (organization_id);
CREATE INDEX tickets__requester_id ON tickets (requester_id);
CREATE INDEX tickets__assignee_id ON tickets (assignee_id);

CREATE TABLE comments (
    id TEXT PRIMARY KEY NOT NULL,
    ticket_id TEXT REFERENCES tickets (id) ON DELETE CASCADE,
    author_id TEXT REFERENCES agents (id) ON DELETE SET NULL,
    body TEXT,
    internal BOOLEAN,
    created_at TEXT
);
CREATE INDEX comments__ticket_id ON comments (ticket_id);
CREATE INDEX comments__author_id ON comments (author_id);
