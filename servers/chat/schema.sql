CREATE TABLE users (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT,
    team TEXT,
    is_bot BOOLEAN
);

CREATE TABLE channels (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT UNIQUE,
    topic TEXT,
    shared_with_domain TEXT,
    member_ids LIST_TEXT,
    archived BOOLEAN,
    created_at TEXT
);

CREATE TABLE messages (
    id TEXT PRIMARY KEY NOT NULL,
    channel_id TEXT REFERENCES channels (id) ON DELETE CASCADE,
    author_id TEXT REFERENCES users (id) ON DELETE SET NULL,
    text TEXT,
    thread_id TEXT REFERENCES messages (id) ON DELETE SET NULL,
    edited_at TEXT,
    created_at TEXT
);
CREATE INDEX messages__channel_id ON messages (channel_id);
CREATE INDEX messages__author_id ON messages (author_id);
CREATE INDEX messages__thread_id ON messages (thread_id);
