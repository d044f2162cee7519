CREATE TABLE users (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    role TEXT
);

CREATE TABLE products (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    seat_price INT,
    min_seats INT
);

CREATE TABLE accounts (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    domain TEXT UNIQUE,
    industry TEXT,
    city TEXT,
    stage TEXT,
    owner_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX accounts__owner_id ON accounts (owner_id);

CREATE TABLE contacts (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    name TEXT,
    email TEXT UNIQUE,
    job_title TEXT,
    phone TEXT,
    status TEXT,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX contacts__account_id ON contacts (account_id);

CREATE TABLE deals (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    name TEXT,
    product_id TEXT REFERENCES products (id) ON DELETE SET NULL,
    seats INT,
    discount_percent INT,
    annual_value INT,
    stage TEXT,
    owner_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    approver_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    expected_close_date TEXT,
    lost_reason TEXT,
    closed_at TEXT,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX deals__account_id ON deals (account_id);
CREATE INDEX deals__product_id ON deals (product_id);
CREATE INDEX deals__owner_id ON deals (owner_id);
CREATE INDEX deals__approver_id ON deals (approver_id);

CREATE TABLE tasks (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    subject TEXT,
    due_date TEXT,
    assignee_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    status TEXT,
    completed_at TEXT,
    created_at TEXT
);
CREATE INDEX tasks__account_id ON tasks (account_id);
CREATE INDEX tasks__assignee_id ON tasks (assignee_id);

CREATE TABLE notes (
    id TEXT PRIMARY KEY NOT NULL,
    account_id TEXT REFERENCES accounts (id) ON DELETE CASCADE,
    body TEXT,
    author_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX notes__account_id ON notes (account_id);
CREATE INDEX notes__author_id ON notes (author_id);
