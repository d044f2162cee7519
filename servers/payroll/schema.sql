CREATE TABLE payees (
    employee_id TEXT PRIMARY KEY NOT NULL,
    name TEXT,
    salary_cents INT,
    cost_center TEXT,
    withholding_percent INT,
    bank_last4 TEXT,
    status TEXT,
    first_period TEXT,
    last_period TEXT
);

CREATE TABLE pay_runs (
    id TEXT PRIMARY KEY NOT NULL,
    period TEXT UNIQUE,
    status TEXT,
    payslip_count INT,
    gross_cents INT,
    tax_cents INT,
    expenses_cents INT,
    net_cents INT,
    prepared_by TEXT REFERENCES payees (employee_id) ON DELETE SET NULL,
    approved_by TEXT REFERENCES payees (employee_id) ON DELETE SET NULL,
    created_at TEXT,
    paid_at TEXT
);
CREATE INDEX pay_runs__prepared_by ON pay_runs (prepared_by);
CREATE INDEX pay_runs__approved_by ON pay_runs (approved_by);

CREATE TABLE payslips (
    id TEXT PRIMARY KEY NOT NULL,
    pay_run_id TEXT REFERENCES pay_runs (id) ON DELETE CASCADE,
    employee_id TEXT REFERENCES payees (employee_id) ON DELETE SET NULL,
    base_cents INT,
    gross_cents INT,
    tax_cents INT,
    expenses_cents INT,
    net_cents INT,
    UNIQUE (pay_run_id, employee_id)
);
CREATE INDEX payslips__employee_id ON payslips (employee_id);

CREATE TABLE adjustments (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT REFERENCES payees (employee_id) ON DELETE CASCADE,
    kind TEXT,
    days INT,
    amount_cents INT,
    leave_request_id TEXT,
    note TEXT,
    status TEXT,
    pay_run_id TEXT REFERENCES pay_runs (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX adjustments__employee_id ON adjustments (employee_id);
CREATE INDEX adjustments__pay_run_id ON adjustments (pay_run_id);

CREATE TABLE expenses (
    id TEXT PRIMARY KEY NOT NULL,
    employee_id TEXT REFERENCES payees (employee_id) ON DELETE CASCADE,
    category TEXT,
    description TEXT,
    amount_cents INT,
    status TEXT,
    reviewer_id TEXT REFERENCES payees (employee_id) ON DELETE SET NULL,
    pay_run_id TEXT REFERENCES pay_runs (id) ON DELETE SET NULL,
    created_at TEXT
);
CREATE INDEX expenses__employee_id ON expenses (employee_id);
CREATE INDEX expenses__reviewer_id ON expenses (reviewer_id);
CREATE INDEX expenses__pay_run_id ON expenses (pay_run_id);
