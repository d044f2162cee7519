CREATE TABLE people (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT
);

CREATE TABLE rooms (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    capacity INT
);

CREATE TABLE events (
    id TEXT PRIMARY KEY NOT NULL,
    title TEXT,
    description TEXT,
    kind TEXT,
    company_domain TEXT,
    starts_at TEXT,
    ends_at TEXT,
    organizer_id TEXT REFERENCES people (id) ON DELETE SET NULL,
    attendees LIST_TEXT,
    room_id TEXT REFERENCES rooms (id) ON DELETE SET NULL,
    status TEXT,
    created_at TEXT,
    updated_at TEXT
);
CREATE INDEX events__organizer_id ON events (organizer_id);
CREATE INDEX events__room_id ON events (room_id);
