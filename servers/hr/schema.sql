CREATE TABLE departments (
    code TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    cost_center TEXT
);

CREATE TABLE employees (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    email TEXT UNIQUE,
    phone TEXT,
    job_title TEXT,
    department_code TEXT REFERENCES departments (code) ON DELETE SET NULL,
    manager_id TEXT REFERENCES employees (id) ON DELETE SET NULL,
    location TEXT,
    status TEXT,
    salary_cents INT,
    vacation_days INT,
    start_date TEXT,
    end_date TEXT
);
CREATE INDEX employees__department_code ON employees (department_code);
CREATE INDEX employees__manager_id ON employees (manager_id);

CREATE TABLE job_events (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT REFERENCES employees (id) ON DELETE CASCADE,
    kind TEXT,
    detail TEXT,
    created_at TEXT
);
CREATE INDEX job_events__employee_id ON job_events (employee_id);

CREATE TABLE leave_requests (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT REFERENCES employees (id) ON DELETE CASCADE,
    kind TEXT,
    start_date TEXT,
    end_date TEXT,
    days INT,
    status TEXT,
    reviewer_id TEXT REFERENCES employees (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX leave_requests__employee_id ON leave_requests (employee_id);
CREATE INDEX leave_requests__reviewer_id ON leave_requests (reviewer_id);

CREATE TABLE salary_changes (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT REFERENCES employees (id) ON DELETE CASCADE,
    old_cents INT,
    new_cents INT,
    reason TEXT,
    status TEXT,
    reviewer_id TEXT REFERENCES employees (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX salary_changes__employee_id ON salary_changes (employee_id);
CREATE INDEX salary_changes__reviewer_id ON salary_changes (reviewer_id);
