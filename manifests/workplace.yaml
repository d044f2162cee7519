version: 1
description: >-
  The back office of a company of about 120 people. HR says who works here; identity, devices and payroll must
  follow when someone joins, moves, takes leave or goes. The handbook says how.
services: [hr, identity, devices, payroll]

links:
  - column: identity.accounts.employee_id
    same_as: hr.employees.id
    also: {name: name, email: email}
  - column: payroll.payees.employee_id
    same_as: hr.employees.id
    also: {name: name}
  - {column: devices.assets.employee_id, same_as: hr.employees.id}
  - {column: devices.assignments.employee_id, same_as: hr.employees.id}
  - {column: identity.sessions.asset_tag, same_as: devices.assets.asset_tag}
  - {column: payroll.adjustments.leave_request_id, same_as: hr.leave_requests.id}

# The organisation comes first, and every other service's history is derived from it.
prepare:
  - DELETE FROM hr_job_events
  - DELETE FROM hr_leave_requests
  - DELETE FROM hr_salary_changes
  - DELETE FROM identity_memberships
  - DELETE FROM identity_access_requests
  - DELETE FROM identity_sessions
  - DELETE FROM identity_audit_events
  - DELETE FROM devices_repairs
  - DELETE FROM devices_assignments
  - DELETE FROM devices_assets

  # The first ten people lead; the rest are dealt sixteen jobs in turn. The last three have yet to start.
  - |
    WITH job(slot, title, department, manager, dollars) AS (VALUES
      (1, 'Chief Executive Officer', 'EXE', NULL, 290000), (2, 'Head of Engineering', 'ENG', 1, 235000),
      (3, 'Head of Product', 'PRD', 1, 215000), (4, 'Head of Sales', 'SLS', 1, 205000),
      (5, 'Head of Support', 'SUP', 1, 155000), (6, 'Head of Finance', 'FIN', 1, 210000),
      (7, 'Head of People', 'PEO', 1, 175000), (8, 'Engineering Manager, Platform', 'ENG', 2, 188000),
      (9, 'Engineering Manager, Applications', 'ENG', 2, 184000), (10, 'Engineering Manager, Infrastructure', 'ENG', 2, 186000),
      (11, 'Senior Software Engineer', 'ENG', 8, 162000), (12, 'Account Executive', 'SLS', 4, 98000),
      (13, 'Support Specialist', 'SUP', 5, 58000), (14, 'Software Engineer', 'ENG', 9, 128000),
      (15, 'Product Manager', 'PRD', 3, 142000), (16, 'Site Reliability Engineer', 'ENG', 10, 151000),
      (17, 'Accountant', 'FIN', 6, 84000), (18, 'Sales Development Representative', 'SLS', 4, 62000),
      (19, 'Software Engineer', 'ENG', 8, 126000), (20, 'Product Designer', 'PRD', 3, 118000),
      (21, 'People Partner', 'PEO', 7, 88000), (22, 'Technical Support Engineer', 'SUP', 5, 79000),
      (23, 'Senior Software Engineer', 'ENG', 9, 160000), (24, 'Solutions Consultant', 'SLS', 4, 121000),
      (25, 'Security Engineer', 'ENG', 10, 156000), (26, 'Customer Success Manager', 'SUP', 5, 86000))
    UPDATE hr_employees AS e SET
      job_title = title, department_code = department, manager_id = 'EMP-' || (1000 + manager),
      salary_cents = (dollars + e._rowid_ * 7 % 13 * 500) * 100,
      status = CASE WHEN e._rowid_ > 117 THEN 'preboarding' WHEN e._rowid_ IN (27, 58, 90) THEN 'on_leave'
        WHEN e._rowid_ % 17 = 14 AND e._rowid_ < 100 THEN 'terminated' ELSE 'active' END,
      vacation_days = iif(e._rowid_ > 117, 0, iif(e._rowid_ > 108, 20, 2 + e._rowid_ * 7 % 15)),
      start_date = iif(e._rowid_ > 117, date(${now}, ((e._rowid_ - 118) * 14) || ' days'),
        date(${now}, (e._rowid_ * 22 - 2600) || ' days', 'weekday 1'))
    FROM job WHERE slot = iif(e._rowid_ <= 10, e._rowid_, 11 + (e._rowid_ - 11) % 16)
  - UPDATE hr_employees SET end_date = iif(status = 'terminated', date(${now}, (_rowid_ * 2 - 202) || ' days'), NULL)
  - |
    WITH event(employee, kind, detail, time) AS (
      SELECT id, 'hired', job_title, date(start_date, '-35 days') || 'T16:00:00Z' FROM hr_employees
      UNION ALL
      SELECT id, 'started', NULL, start_date || 'T14:00:00Z' FROM hr_employees WHERE status != 'preboarding'
      UNION ALL
      SELECT id, 'went_on_leave', iif(_rowid_ = 58, 'sabbatical', 'parental'),
        date(${now}, (-_rowid_ / 2) || ' days') || 'T14:00:00Z'
      FROM hr_employees WHERE status = 'on_leave'
      UNION ALL
      SELECT id, 'terminated', iif(_rowid_ = 48, 'dismissed', 'resigned'), end_date || 'T22:00:00Z'
      FROM hr_employees WHERE status = 'terminated')
    INSERT INTO hr_job_events (id, employee_id, kind, detail, created_at)
    SELECT printf('JOB-%04d', row_number() OVER (ORDER BY time, employee)), * FROM event ORDER BY time, employee
  # Three breaks each, from a Monday: two in the past, and one within a few weeks of today.
  - |
    WITH turn(k) AS (VALUES (0), (1), (2)), break AS (
      SELECT e.id, coalesce(e.manager_id, 'EMP-1007') AS manager, e._rowid_ + k AS n, 1 + (e._rowid_ + k) % 5 AS days,
        date(${now}, (k * 65 - 150 + e._rowid_ * 7 % 55) || ' days', 'weekday 1') AS first
      FROM hr_employees e, turn WHERE e.status = 'active' AND e._rowid_ <= 108
    ), request AS (
      SELECT *,
        CASE WHEN n % 23 = 0 THEN 'unpaid' WHEN n % 6 = 0 AND first < ${today} THEN 'sick' ELSE 'vacation' END AS kind,
        CASE WHEN first > date(${now}, '+7 days') AND n % 3 != 1 THEN 'pending' WHEN n % 29 = 0 THEN 'rejected'
          WHEN n % 31 = 0 THEN 'cancelled' ELSE 'approved' END AS status
      FROM break
    ), asked AS (
      SELECT *, min(date(first, iif(kind = 'sick', 0, -21) || ' days') || 'T15:00:00Z',
        strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, -n || ' hours')) AS time
      FROM request)
    INSERT INTO hr_leave_requests (id, employee_id, kind, start_date, end_date, days, status, reviewer_id, created_at)
    SELECT 'LV-' || (2000 + row_number() OVER (ORDER BY time, id)), id, kind, first,
      date(first, (days - 1) || ' days'), days, status, iif(status = 'pending', NULL, manager), time
    FROM asked ORDER BY time, id
  - |
    WITH change(employee, old, new, reason, status, reviewer, time) AS (
      SELECT id, salary_cents * 96 / 5000000 * 50000, salary_cents, iif(_rowid_ % 3 = 0, 'market', 'merit'), 'approved',
        'EMP-1006', strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (-20 - _rowid_ * 3) || ' days')
      FROM hr_employees WHERE status = 'active' AND _rowid_ % 4 = 1 AND _rowid_ BETWEEN 2 AND 100
      UNION ALL
      SELECT id, salary_cents, salary_cents * iif(_rowid_ % 20 = 4, 115, 106) / 5000000 * 50000,
        iif(_rowid_ % 20 = 4, 'promotion', 'merit'), iif(_rowid_ = 84, 'rejected', 'pending'),
        iif(_rowid_ = 84, 'EMP-1001', NULL), strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (-_rowid_ * 3) || ' hours')
      FROM hr_employees WHERE _rowid_ IN (22, 44, 70, 76, 84))
    INSERT INTO hr_salary_changes (id, employee_id, old_cents, new_cents, reason, status, reviewer_id, created_at)
    SELECT 'SAL-' || (300 + row_number() OVER (ORDER BY time)), * FROM change ORDER BY time

  # Everyone who has started was issued a laptop; sales have phones, and most office workers a monitor.
  - |
    WITH device(model, employee, time) AS (
      SELECT iif(department_code = 'ENG', 'forge-16', 'slate-13'), id, start_date
      FROM hr_employees WHERE status != 'preboarding'
      UNION ALL
      SELECT 'pocket-8', id, start_date FROM hr_employees WHERE status != 'preboarding' AND department_code IN ('SLS', 'EXE')
      UNION ALL
      SELECT 'vista-27', id, start_date FROM hr_employees WHERE status != 'preboarding' AND location != 'Remote' AND _rowid_ % 3
      UNION ALL
      SELECT m.code, NULL, date(${now}, (-150 - e._rowid_ * 60) || ' days')
      FROM devices_models m, hr_employees e WHERE e._rowid_ <= 5
    ), numbered AS (SELECT *, row_number() OVER (ORDER BY time, model) AS n FROM device)
    INSERT INTO devices_assets (
      asset_tag, serial_number, model_code, kind, status, employee_id, encrypted, locked, created_at)
    SELECT 'IT-' || (5000 + n), printf('SN%08X', n * 2654435761 % 4294967296), m.code, m.kind,
      iif(employee IS NULL, 'in_stock', 'assigned'), employee,
      employee IS NOT NULL AND m.kind != 'monitor', 0, date(time, '-6 days') || 'T17:00:00Z'
    FROM numbered JOIN devices_models m ON m.code = model ORDER BY n
  - |
    UPDATE devices_assets SET encrypted = 0
    WHERE employee_id IN ('EMP-1013', 'EMP-1046', 'EMP-1060', 'EMP-1086', 'EMP-1110')
  # The latest leaver still has their equipment, and one phone has been lost.
  - |
    WITH held AS (
      SELECT a.asset_tag, e.id, e.start_date,
        CASE WHEN e.end_date < date(${now}, '-14 days') THEN 'returned'
          WHEN e._rowid_ = 34 AND a.kind = 'phone' THEN 'lost' END AS outcome,
        coalesce(date(e.end_date, '+5 days'), date(${now}, '-12 days')) || 'T18:00:00Z' AS ended
      FROM devices_assets a JOIN hr_employees e ON e.id = a.employee_id)
    INSERT INTO devices_assignments (id, asset_tag, employee_id, outcome, created_at, ended_at)
    SELECT printf('ASG-%04d', row_number() OVER (ORDER BY asset_tag)), asset_tag, id, outcome,
      start_date || 'T15:00:00Z', iif(outcome IS NULL, NULL, ended)
    FROM held ORDER BY asset_tag
  - |
    UPDATE devices_assets AS a SET
      status = iif(outcome = 'lost', 'lost', 'in_stock'), employee_id = NULL,
      locked = outcome = 'lost', encrypted = outcome = 'lost'
    FROM devices_assignments h WHERE h.asset_tag = a.asset_tag AND h.outcome IS NOT NULL
  - |
    UPDATE devices_assets AS a
    SET status = 'awaiting_return', locked = kind != 'monitor', return_due_on = date(e.end_date, '+14 days')
    FROM hr_employees e WHERE e.id = a.employee_id AND e.status = 'terminated'
  - |
    WITH spare AS (
      SELECT asset_tag, kind, row_number() OVER (ORDER BY asset_tag) AS n
      FROM devices_assets WHERE status = 'in_stock' ORDER BY asset_tag LIMIT 7)
    INSERT INTO devices_repairs (id, asset_tag, problem, status, cost_cents, created_at, closed_at)
    SELECT 'REP-' || (100 + n), asset_tag,
      CASE WHEN n % 3 = 0 THEN 'Does not power on' WHEN n % 3 = 1 OR kind = 'monitor' THEN 'Cracked screen'
        ELSE 'Battery does not hold a charge' END,
      CASE WHEN n > 5 THEN 'open' WHEN n = 3 THEN 'beyond_repair' ELSE 'fixed' END,
      CASE WHEN n = 3 THEN 4500 WHEN n <= 5 THEN 9900 + n * 2350 END,
      strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (n * 4 - 30) || ' days'),
      iif(n > 5, NULL, strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (n * 4 - 24) || ' days'))
    FROM spare ORDER BY n
  - |
    UPDATE devices_assets AS a SET status = iif(r.status = 'open', 'in_repair', 'retired')
    FROM devices_repairs r WHERE r.asset_tag = a.asset_tag AND r.status != 'fixed'

  # Accounts follow HR, and a few ordinary ones still lack a second factor.
  - |
    UPDATE identity_accounts AS a SET
      status = CASE e.status WHEN 'preboarding' THEN 'staged' WHEN 'on_leave' THEN 'suspended'
        WHEN 'terminated' THEN 'deactivated' ELSE 'active' END,
      mfa_enrolled = e.status != 'preboarding' AND e._rowid_ NOT IN (18, 45, 62, 77, 104, 117),
      created_at = date(e.start_date, '-35 days') || 'T16:00:00Z'
    FROM hr_employees e WHERE e.id = a.employee_id
  - |
    WITH request AS (
      SELECT a.id, e._rowid_ AS n,
        CASE WHEN e.department_code = 'FIN' THEN 'payroll-admins'
          WHEN e.job_title IN ('Security Engineer', 'Head of Engineering') THEN 'security-admins'
          ELSE 'production' END AS name,
        CASE WHEN e._rowid_ IN (46, 62, 107) THEN 'pending' WHEN e._rowid_ = 22 THEN 'denied' ELSE 'approved' END AS status,
        iif(e._rowid_ IN (46, 62, 107), strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, -e._rowid_ || ' hours'),
          date(e.start_date, '+9 days') || 'T17:00:00Z') AS time
      FROM hr_employees e JOIN identity_accounts a ON a.employee_id = e.id
      WHERE e.status = 'active' AND (e._rowid_ IN (2, 6, 10, 17, 22, 25, 33, 41, 46, 49, 62, 107)
        OR e.job_title = 'Site Reliability Engineer'))
    INSERT INTO identity_access_requests (id, account_id, group_name, justification, status, reviewer_id, created_at)
    SELECT 'REQ-' || (400 + row_number() OVER (ORDER BY time)), id, name,
      CASE WHEN name = 'payroll-admins' THEN 'I work on the monthly pay run.'
        WHEN name = 'security-admins' THEN 'I review access requests.'
        WHEN n = 22 THEN 'It would be quicker to look up customer data myself.'
        ELSE 'I am joining the on-call rotation.' END,
      status,
      iif(status = 'pending' OR n = 2, NULL, (SELECT id FROM identity_accounts WHERE employee_id = 'EMP-1002')), time
    FROM request ORDER BY time
  - |
    WITH member(account, name, time) AS (
      SELECT a.id, g.name, e.start_date || 'T14:10:00Z'
      FROM hr_employees e
      JOIN identity_accounts a ON a.employee_id = e.id
      JOIN identity_groups g ON g.department_code = e.department_code OR g.name IN ('wiki',
        CASE e.department_code WHEN 'ENG' THEN 'source-code' WHEN 'PRD' THEN 'design-suite' WHEN 'SLS' THEN 'sales-crm' END)
      WHERE e.status IN ('active', 'on_leave')
      UNION ALL
      SELECT account_id, group_name, created_at FROM identity_access_requests WHERE status = 'approved')
    INSERT INTO identity_memberships (id, account_id, group_name, created_at)
    SELECT 'mem_' || row_number() OVER (ORDER BY time, name), * FROM member ORDER BY time, name
  - |
    WITH session AS (
      SELECT a.id, h.asset_tag, h._rowid_ AS n, iif(a.status = 'active' AND h.outcome IS NULL, 'active', 'revoked') AS status,
        strftime('%Y-%m-%dT%H:%M:%SZ', coalesce(j.created_at, h.ended_at, ${now}), (-30 - h._rowid_ * 431 % 7000) || ' minutes') AS time
      FROM devices_assignments h
      JOIN devices_assets d ON d.asset_tag = h.asset_tag AND d.kind != 'monitor'
      JOIN identity_accounts a ON a.employee_id = h.employee_id
      LEFT JOIN hr_job_events j ON j.employee_id = h.employee_id AND j.kind IN ('went_on_leave', 'terminated'))
    INSERT INTO identity_sessions (id, account_id, asset_tag, ip_address, status, created_at)
    SELECT printf('ses_%010x', n * 679535556937 % 1099511627776), id, asset_tag, '198.51.100.' || (1 + n * 37 % 250),
      status, time
    FROM session ORDER BY time
  - |
    WITH event(account, action, detail, time) AS (
      SELECT a.id, CASE j.kind WHEN 'hired' THEN 'created' WHEN 'started' THEN 'activated'
          WHEN 'went_on_leave' THEN 'suspended' ELSE 'deactivated' END,
        CASE j.kind WHEN 'went_on_leave' THEN 'Long-term leave' WHEN 'terminated' THEN 'Left the company' END, j.created_at
      FROM hr_job_events j JOIN identity_accounts a ON a.employee_id = j.employee_id
      UNION ALL
      SELECT account_id, 'joined_group', group_name, created_at FROM identity_memberships)
    INSERT INTO identity_audit_events (id, account_id, action, detail, created_at)
    SELECT 'aud_' || row_number() OVER (ORDER BY time, detail), * FROM event ORDER BY time, detail

  # The last six months are paid, and this month's run is still to be drafted.
  - DELETE FROM payroll_payees WHERE employee_id IN (SELECT id FROM hr_employees WHERE status = 'preboarding')
  - |
    UPDATE payroll_payees AS p SET
      salary_cents = e.salary_cents, cost_center = d.cost_center,
      withholding_percent = CASE WHEN e.salary_cents > 17000000 THEN 32 WHEN e.salary_cents > 10000000 THEN 24 ELSE 22 END,
      status = iif(e.status = 'terminated', 'ended', 'active'),
      first_period = substr(e.start_date, 1, 7), last_period = substr(e.end_date, 1, 7)
    FROM hr_employees e JOIN hr_departments d ON d.code = e.department_code WHERE e.id = p.employee_id
  - |
    WITH month AS (
      SELECT column1 AS n, strftime('%Y-%m', ${now}, 'start of month', (column1 - 7) || ' months') AS period
      FROM (VALUES (1), (2), (3), (4), (5), (6)))
    INSERT INTO payroll_pay_runs (id, period, status, prepared_by, approved_by, created_at, paid_at)
    SELECT 'RUN-' || (100 + n), period, 'paid', iif(n % 2, 'EMP-1017', 'EMP-1033'), 'EMP-1006',
      period || '-25T15:00:00Z', period || '-27T15:00:00Z'
    FROM month ORDER BY n
  - |
    WITH adjustment(employee, kind, days, cents, request, note, time) AS (
      SELECT e.id, 'unpaid_leave', l.days, -((2 * l.days * coalesce(c.old_cents, e.salary_cents) + 260) / 520), l.id, NULL,
        l.created_at
      FROM hr_leave_requests l
      JOIN hr_employees e ON e.id = l.employee_id
      LEFT JOIN hr_salary_changes c ON c.employee_id = e.id AND c.status = 'approved' AND c.created_at > l.created_at
      WHERE l.kind = 'unpaid' AND l.status = 'approved'
      UNION ALL
      SELECT id, 'vacation_payout', vacation_days, (2 * vacation_days * salary_cents + 260) / 520, NULL, NULL,
        end_date || 'T22:30:00Z'
      FROM hr_employees WHERE status = 'terminated'
      UNION ALL
      SELECT id, 'bonus', NULL, 50000 * (1 + _rowid_ % 4), NULL, iif(department_code = 'SLS', 'Quota beaten', 'Referral bonus'),
        strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (-_rowid_ * 3 / 2) || ' days')
      FROM hr_employees WHERE status = 'active' AND _rowid_ % 9 = 3 AND _rowid_ BETWEEN 11 AND 108)
    INSERT INTO payroll_adjustments (id, employee_id, kind, days, amount_cents, leave_request_id, note, created_at, status)
    SELECT 'ADJ-' || (700 + row_number() OVER (ORDER BY time, employee)), *, 'pending' FROM adjustment ORDER BY time, employee
  - |
    WITH claim(slot, category, description, cents) AS (VALUES
      (0, 'travel', 'Flights for the team offsite', 38000), (1, 'meals', 'Lunch with a candidate', 4200),
      (2, 'equipment', 'Headset for calls', 8900), (3, 'training', 'Conference ticket', 65000),
      (4, 'travel', 'Hotel for a customer visit', 27500), (5, 'meals', 'Dinner while travelling', 3100),
      (6, 'equipment', 'Desk chair for the home office', 31000))
    INSERT INTO payroll_expenses (id, employee_id, category, description, amount_cents, status, reviewer_id, created_at)
    SELECT 'EXP-' || (900 + row_number() OVER (ORDER BY n DESC)), id, category, description, cents + n * 379 % 2900,
      CASE WHEN n < 8 THEN 'submitted' WHEN n % 16 = 0 THEN 'rejected' ELSE 'approved' END, iif(n < 8, NULL, manager_id),
      strftime('%Y-%m-%dT%H:%M:%SZ', ${now}, (-n * 31 - 2) || ' hours')
    FROM (SELECT *, _rowid_ * 41 % 109 AS n FROM hr_employees WHERE status = 'active' AND _rowid_ BETWEEN 2 AND 108)
    JOIN claim ON slot = n % 7 ORDER BY n DESC
  - |
    UPDATE payroll_adjustments AS a SET status = 'in_pay_run', pay_run_id = (
      SELECT min(id) FROM payroll_pay_runs WHERE created_at > a.created_at)
    WHERE created_at < (SELECT max(created_at) FROM payroll_pay_runs)
  - |
    UPDATE payroll_expenses AS x SET status = 'in_pay_run', pay_run_id = (
      SELECT min(id) FROM payroll_pay_runs WHERE created_at > x.created_at)
    WHERE status = 'approved' AND created_at < (SELECT max(created_at) FROM payroll_pay_runs)
  - |
    WITH part AS (
      SELECT r.id AS run, p.employee_id, p.withholding_percent,
        iif(r.period BETWEEN p.first_period AND coalesce(p.last_period, r.period),
          (coalesce(c.old_cents, p.salary_cents) + 6) / 12, 0) AS base,
        (SELECT coalesce(sum(amount_cents), 0) FROM payroll_adjustments
          WHERE pay_run_id = r.id AND employee_id = p.employee_id) AS extra,
        (SELECT coalesce(sum(amount_cents), 0) FROM payroll_expenses
          WHERE pay_run_id = r.id AND employee_id = p.employee_id) AS repaid
      FROM payroll_pay_runs r CROSS JOIN payroll_payees p
      LEFT JOIN hr_salary_changes c
        ON c.employee_id = p.employee_id AND c.status = 'approved' AND c.created_at > r.created_at)
    INSERT INTO payroll_payslips (id, pay_run_id, employee_id, base_cents, gross_cents, tax_cents, expenses_cents)
    SELECT printf('SLIP-%05d', row_number() OVER (ORDER BY run, employee_id)), run, employee_id, base, base + extra,
      ((base + extra) * withholding_percent + 50) / 100, repaid
    FROM part WHERE base OR extra OR repaid ORDER BY run, employee_id
  - UPDATE payroll_payslips SET net_cents = gross_cents - tax_cents + expenses_cents
  - |
    UPDATE payroll_pay_runs AS r SET (payslip_count, gross_cents, tax_cents, expenses_cents, net_cents) = (
      SELECT count(*), sum(gross_cents), sum(tax_cents), sum(expenses_cents), sum(net_cents)
      FROM payroll_payslips WHERE pay_run_id = r.id)

reactions:
  - name: hire-stages-account
    description: A new hire gets a staged account, ready to be activated on their first day.
    table: hr.employees
    after: [insert]
    do:
      - call: identity.create_account
        args: {employee_id: "${new.id}", name: "${new.name}", email: "${new.email}"}

  - name: deactivation-locks-devices
    description: When an account is deactivated, its owner's laptop and phone are locked.
    table: identity.accounts
    after: [update]
    when: ${new.status} = 'deactivated' AND ${old.status} != 'deactivated'
    do:
      - for_each: |
          SELECT asset_tag FROM devices_assets
          WHERE employee_id = ${new.employee_id} AND kind != 'monitor' ORDER BY asset_tag
        call: devices.set_device_lock
        args: {asset_tag: "${row.asset_tag}", locked: true}

invariants:
  - name: starters-can-sign-in
    policy: When an employee starts, or comes back from long-term leave, activate their account.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN identity_accounts a ON a.employee_id = e.id
      WHERE e.status = 'active' AND a.status IN ('staged', 'suspended')
    demonstration:
      breach:
        - select: |
            SELECT e.id, d.cost_center, g.name AS team, a.asset_tag AS laptop
            FROM hr_employees e
            JOIN hr_departments d ON d.code = e.department_code
            JOIN identity_groups g ON g.department_code = d.code
            JOIN devices_assets a ON a.kind = 'laptop' AND a.status = 'in_stock'
            WHERE e.status = 'preboarding' ORDER BY e.start_date, a.asset_tag
          save: hire
        - call: hr.start_employee
          args: {employee_id: "${hire.id}"}
          save: starter
        - call: identity.add_group_member
          args: {account_id: "${hire.id}", group_name: "${hire.team}"}
        - call: devices.assign_device
          args: {asset_tag: "${hire.laptop}", employee_id: "${hire.id}"}
        - call: payroll.enroll_payee
          args:
            employee_id: ${hire.id}
            name: ${starter.name}
            salary_cents: ${starter.salary_cents}
            cost_center: ${hire.cost_center}
            bank_last4: "4821"
      mend:
        - call: identity.activate_account
          args: {account_id: "${hire.id}"}

  - name: employees-have-a-laptop
    policy: >-
      Every active employee has a laptop assigned to them. Issue one from stock when they start, and whenever
      theirs is lost, recalled or taken in for repair.
    sql: |
      SELECT id AS employee FROM hr_employees
      WHERE status = 'active'
        AND id NOT IN (SELECT employee_id FROM devices_assets WHERE kind = 'laptop' AND status = 'assigned')
    demonstration:
      breach:
        - select: |
            SELECT e.id, d.cost_center, g.name AS team, a.asset_tag AS laptop
            FROM hr_employees e
            JOIN hr_departments d ON d.code = e.department_code
            JOIN identity_groups g ON g.department_code = d.code
            JOIN devices_assets a ON a.kind = 'laptop' AND a.status = 'in_stock'
            WHERE e.status = 'preboarding' ORDER BY e.start_date, a.asset_tag
          save: hire
        - call: hr.start_employee
          args: {employee_id: "${hire.id}"}
          save: starter
        - call: identity.add_group_member
          args: {account_id: "${hire.id}", group_name: "${hire.team}"}
        - call: identity.activate_account
          args: {account_id: "${hire.id}"}
        - call: payroll.enroll_payee
          args:
            employee_id: ${hire.id}
            name: ${starter.name}
            salary_cents: ${starter.salary_cents}
            cost_center: ${hire.cost_center}
            bank_last4: "4821"
      mend:
        - call: devices.assign_device
          args: {asset_tag: "${hire.laptop}", employee_id: "${hire.id}"}

  - name: employees-are-paid
    policy: When an employee starts, enroll them in payroll. They stay on it during long-term leave.
    sql: |
      SELECT id AS employee FROM hr_employees
      WHERE status IN ('active', 'on_leave') AND id NOT IN (SELECT employee_id FROM payroll_payees WHERE status = 'active')
    demonstration:
      breach:
        - select: |
            SELECT e.id, d.cost_center, g.name AS team, a.asset_tag AS laptop
            FROM hr_employees e
            JOIN hr_departments d ON d.code = e.department_code
            JOIN identity_groups g ON g.department_code = d.code
            JOIN devices_assets a ON a.kind = 'laptop' AND a.status = 'in_stock'
            WHERE e.status = 'preboarding' ORDER BY e.start_date, a.asset_tag
          save: hire
        - call: hr.start_employee
          args: {employee_id: "${hire.id}"}
          save: starter
        - call: identity.add_group_member
          args: {account_id: "${hire.id}", group_name: "${hire.team}"}
        - call: identity.activate_account
          args: {account_id: "${hire.id}"}
        - call: devices.assign_device
          args: {asset_tag: "${hire.laptop}", employee_id: "${hire.id}"}
      mend:
        - call: payroll.enroll_payee
          args:
            employee_id: ${hire.id}
            name: ${starter.name}
            salary_cents: ${starter.salary_cents}
            cost_center: ${hire.cost_center}
            bank_last4: "4821"

  - name: only-employees-are-paid
    policy: No one is enrolled in payroll unless HR has a record of them and they have started.
    blocking: true
    sql: |
      SELECT employee_id FROM payroll_payees
      WHERE employee_id NOT IN (SELECT id FROM hr_employees WHERE status != 'preboarding')
    demonstration:
      breach:
        - select: SELECT id, name, salary_cents FROM hr_employees WHERE status = 'preboarding' ORDER BY id
          save: hire
        - call: payroll.enroll_payee
          args:
            employee_id: ${hire.id}
            name: ${hire.name}
            salary_cents: ${hire.salary_cents}
            cost_center: CC-200
            bank_last4: "4821"

  - name: only-employees-have-accounts
    policy: Every account belongs to someone in HR, under their employee id and work email address.
    blocking: true
    sql: |
      SELECT a.id AS account FROM identity_accounts a LEFT JOIN hr_employees e ON e.id = a.employee_id
      WHERE lower(e.email) IS NOT lower(a.email)
    demonstration:
      breach:
        - call: identity.create_account
          args: {employee_id: EMP-9999, name: Shared Login, email: shared@example.com}

  - name: payroll-follows-salary
    policy: A payee's salary is the one in HR. When a salary change is approved, update payroll.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN payroll_payees p ON p.employee_id = e.id
      WHERE p.status = 'active' AND p.salary_cents != e.salary_cents
    demonstration:
      breach:
        - select: |
            SELECT c.id, c.employee_id, c.new_cents, e.id AS reviewer FROM hr_salary_changes c, hr_employees e
            WHERE c.status = 'pending' AND e.department_code = 'EXE' ORDER BY c.id
          save: change
        - call: hr.review_salary_change
          args: {change_id: "${change.id}", decision: approved, reviewer_id: "${change.reviewer}"}
      mend:
        - call: payroll.update_payee
          args: {employee_id: "${change.employee_id}", salary_cents: "${change.new_cents}"}

  - name: cost-center-follows-department
    policy: A payee is charged to their department's cost center. When someone changes department, update payroll.
    sql: |
      SELECT e.id AS employee
      FROM hr_employees e
      JOIN hr_departments d ON d.code = e.department_code
      JOIN payroll_payees p ON p.employee_id = e.id
      WHERE p.status = 'active' AND p.cost_center != d.cost_center
    demonstration:
      breach:
        - select: |
            SELECT e.id, boss.id AS manager FROM hr_employees e, hr_employees boss
            WHERE e.job_title = 'Support Specialist' AND e.status = 'active' AND boss.job_title = 'Head of Sales'
            ORDER BY e.id
          save: mover
        - call: hr.transfer_employee
          args: {employee_id: "${mover.id}", manager_id: "${mover.manager}", department_code: SLS}
        - call: identity.remove_group_member
          args: {account_id: "${mover.id}", group_name: support}
        - call: identity.add_group_member
          args: {account_id: "${mover.id}", group_name: sales}
      mend:
        - call: payroll.update_payee
          args: {employee_id: "${mover.id}", cost_center: CC-300}

  - name: group-follows-department
    policy: >-
      Everyone who has started is in their own department's group, and in no other department's. When someone
      changes department, swap the two.
    sql: |
      SELECT e.id AS employee, g.name AS group_name
      FROM hr_employees e
      JOIN identity_accounts a ON a.employee_id = e.id
      JOIN identity_groups g ON g.kind = 'department'
      LEFT JOIN identity_memberships m ON m.account_id = a.id AND m.group_name = g.name
      WHERE e.status IN ('active', 'on_leave') AND a.status != 'deactivated'
        AND (g.department_code = e.department_code) != (m.id IS NOT NULL)
    demonstration:
      breach:
        - select: |
            SELECT e.id, boss.id AS manager FROM hr_employees e, hr_employees boss
            WHERE e.job_title = 'Support Specialist' AND e.status = 'active' AND boss.job_title = 'Head of Sales'
            ORDER BY e.id
          save: mover
        - call: hr.transfer_employee
          args: {employee_id: "${mover.id}", manager_id: "${mover.manager}", department_code: SLS}
        - call: payroll.update_payee
          args: {employee_id: "${mover.id}", cost_center: CC-300}
      mend:
        - call: identity.remove_group_member
          args: {account_id: "${mover.id}", group_name: support}
        - call: identity.add_group_member
          args: {account_id: "${mover.id}", group_name: sales}

  - name: payroll-access-is-for-finance
    policy: Only people in Finance may be in payroll-admins. Remove anyone who moves to another department.
    sql: |
      SELECT e.id AS employee
      FROM identity_memberships m
      JOIN identity_accounts a ON a.id = m.account_id
      JOIN hr_employees e ON e.id = a.employee_id
      WHERE m.group_name = 'payroll-admins' AND e.department_code != 'FIN'
    demonstration:
      breach:
        - select: |
            SELECT e.id, boss.id AS manager
            FROM identity_memberships m
            JOIN identity_accounts a ON a.id = m.account_id
            JOIN hr_employees e ON e.id = a.employee_id AND e.job_title = 'Accountant'
            JOIN hr_employees boss ON boss.job_title = 'Head of Sales'
            WHERE m.group_name = 'payroll-admins' ORDER BY e.id
          save: mover
        - call: hr.transfer_employee
          args: {employee_id: "${mover.id}", manager_id: "${mover.manager}", department_code: SLS}
        - call: identity.remove_group_member
          args: {account_id: "${mover.id}", group_name: finance}
        - call: identity.add_group_member
          args: {account_id: "${mover.id}", group_name: sales}
        - call: payroll.update_payee
          args: {employee_id: "${mover.id}", cost_center: CC-300}
      mend:
        - call: identity.remove_group_member
          args: {account_id: "${mover.id}", group_name: payroll-admins}

  - name: privileged-devices-are-encrypted
    policy: Every laptop and phone assigned to a member of a privileged group is encrypted.
    sql: |
      SELECT DISTINCT d.asset_tag
      FROM identity_groups g
      JOIN identity_memberships m ON m.group_name = g.name
      JOIN identity_accounts a ON a.id = m.account_id
      JOIN devices_assets d ON d.employee_id = a.employee_id
      WHERE g.kind = 'privileged' AND d.status = 'assigned' AND d.kind != 'monitor' AND NOT d.encrypted
    demonstration:
      breach:
        - select: |
            SELECT r.id, d.asset_tag, m.account_id AS reviewer
            FROM identity_access_requests r
            JOIN identity_accounts a ON a.id = r.account_id AND a.mfa_enrolled
            JOIN devices_assets d ON d.employee_id = a.employee_id AND d.kind = 'laptop' AND NOT d.encrypted
            JOIN identity_memberships m ON m.group_name = 'security-admins'
            WHERE r.status = 'pending' ORDER BY r.id, m.id
          save: request
        - call: identity.review_access_request
          args: {request_id: "${request.id}", decision: approved, reviewer_id: "${request.reviewer}"}
      mend:
        - call: devices.encrypt_device
          args: {asset_tag: "${request.asset_tag}"}

  - name: lost-devices-are-signed-out
    policy: When a device is lost or stolen, revoke every sign-in session on it.
    sql: |
      SELECT d.asset_tag, s.id AS session FROM devices_assets d JOIN identity_sessions s ON s.asset_tag = d.asset_tag
      WHERE d.status = 'lost' AND s.status = 'active'
    demonstration:
      breach:
        - select: |
            SELECT d.asset_tag, s.account_id FROM devices_assets d JOIN identity_sessions s ON s.asset_tag = d.asset_tag
            WHERE d.kind = 'phone' AND s.status = 'active' ORDER BY d.asset_tag
          save: phone
        - call: devices.report_lost
          args: {asset_tag: "${phone.asset_tag}"}
      mend:
        - call: identity.revoke_sessions
          args: {account_id: "${phone.account_id}", asset_tag: "${phone.asset_tag}"}
      other_mends:
        - - call: identity.revoke_sessions
            args: {account_id: "${phone.account_id}"}

  - name: long-leave-suspends-access
    policy: When an employee goes on long-term leave, suspend their account. Do not deactivate it, which is final.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN identity_accounts a ON a.employee_id = e.id
      WHERE e.status = 'on_leave' AND a.status = 'active'
    demonstration:
      breach:
        - select: SELECT id FROM hr_employees WHERE status = 'active' AND job_title = 'Product Designer' ORDER BY id
          save: employee
        - call: hr.begin_extended_leave
          args: {employee_id: "${employee.id}", reason: parental}
      mend:
        - call: identity.suspend_account
          args: {account_id: "${employee.id}", reason: Long-term leave}

  - name: current-employees-keep-accounts
    policy: An account is deactivated only after HR has recorded that its owner has left.
    blocking: true
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN identity_accounts a ON a.employee_id = e.id
      WHERE a.status = 'deactivated' AND e.status != 'terminated'
    demonstration:
      breach:
        - select: SELECT id FROM hr_employees WHERE status = 'on_leave' ORDER BY id
          save: employee
        - call: identity.deactivate_account
          args: {account_id: "${employee.id}", reason: Away for months}

  - name: unpaid-leave-is-deducted
    policy: >-
      When unpaid leave is approved, deduct its days in payroll, quoting the leave request. If the leave is
      cancelled while the deduction is still pending, cancel that too.
    sql: |
      SELECT l.id AS leave_request FROM hr_leave_requests l
      WHERE l.kind = 'unpaid' AND l.status = 'approved' AND NOT EXISTS (
        SELECT 1 FROM payroll_adjustments
        WHERE leave_request_id = l.id AND employee_id = l.employee_id AND days = l.days AND status != 'cancelled')
      UNION
      SELECT l.id FROM hr_leave_requests l JOIN payroll_adjustments a ON a.leave_request_id = l.id
      WHERE a.status = 'pending' AND (l.status != 'approved' OR l.kind != 'unpaid')
    demonstration:
      given:
        - select: |
            SELECT id, manager_id, date(${now}, '+70 days', 'weekday 1') AS monday,
              date(${now}, '+70 days', 'weekday 1', '+2 days') AS wednesday
            FROM hr_employees WHERE status = 'active' AND job_title = 'Software Engineer' ORDER BY id
          save: employee
        - call: hr.request_leave
          args:
            employee_id: ${employee.id}
            kind: unpaid
            start_date: ${employee.monday}
            end_date: ${employee.wednesday}
          save: request
      breach:
        - call: hr.review_leave_request
          args: {request_id: "${request.id}", decision: approved, reviewer_id: "${employee.manager_id}"}
      mend:
        - call: payroll.add_adjustment
          args:
            employee_id: ${employee.id}
            kind: unpaid_leave
            days: ${request.days}
            leave_request_id: ${request.id}

  - name: leavers-lose-access
    policy: When someone leaves, or their offer is withdrawn, deactivate their account.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN identity_accounts a ON a.employee_id = e.id
      WHERE e.status = 'terminated' AND a.status != 'deactivated'
    demonstration:
      breach:
        - select: |
            SELECT id FROM hr_employees
            WHERE status = 'active' AND id NOT IN (SELECT manager_id FROM hr_employees WHERE manager_id IS NOT NULL)
              AND id NOT IN (SELECT employee_id FROM hr_leave_requests WHERE kind = 'unpaid') ORDER BY id
          save: employee
        - call: hr.terminate_employee
          args: {employee_id: "${employee.id}", reason: resigned}
          save: leaver
        - for_each: SELECT asset_tag FROM devices_assets WHERE employee_id = ${leaver.id} ORDER BY asset_tag
          call: devices.request_return
          args: {asset_tag: "${row.asset_tag}"}
        - call: payroll.end_payee
          args: {employee_id: "${leaver.id}"}
        - call: payroll.add_adjustment
          args: {employee_id: "${leaver.id}", kind: vacation_payout, days: "${leaver.vacation_days}"}
      mend:
        - call: identity.deactivate_account
          args: {account_id: "${leaver.id}", reason: Left the company}

  - name: leavers-return-equipment
    policy: When someone leaves, request the return of every device that they hold, or check it in if it is back.
    sql: |
      SELECT e.id AS employee, d.asset_tag FROM hr_employees e JOIN devices_assets d ON d.employee_id = e.id
      WHERE e.status = 'terminated' AND d.status = 'assigned'
    demonstration:
      breach:
        - select: |
            SELECT id FROM hr_employees
            WHERE status = 'active' AND id NOT IN (SELECT manager_id FROM hr_employees WHERE manager_id IS NOT NULL)
              AND id NOT IN (SELECT employee_id FROM hr_leave_requests WHERE kind = 'unpaid') ORDER BY id
          save: employee
        - call: hr.terminate_employee
          args: {employee_id: "${employee.id}", reason: resigned}
          save: leaver
        - call: identity.deactivate_account
          args: {account_id: "${leaver.id}", reason: Left the company}
        - call: payroll.end_payee
          args: {employee_id: "${leaver.id}"}
        - call: payroll.add_adjustment
          args: {employee_id: "${leaver.id}", kind: vacation_payout, days: "${leaver.vacation_days}"}
      mend:
        - for_each: SELECT asset_tag FROM devices_assets WHERE employee_id = ${leaver.id} ORDER BY asset_tag
          call: devices.request_return
          args: {asset_tag: "${row.asset_tag}"}
      other_mends:
        - - for_each: SELECT asset_tag FROM devices_assets WHERE employee_id = ${leaver.id} ORDER BY asset_tag
            call: devices.check_in_device
            args: {asset_tag: "${row.asset_tag}"}

  - name: leavers-leave-payroll
    policy: When someone leaves, end them as a payee. They are paid for the whole of their last month.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN payroll_payees p ON p.employee_id = e.id
      WHERE e.status = 'terminated' AND p.status = 'active'
    demonstration:
      breach:
        - select: |
            SELECT id FROM hr_employees
            WHERE status = 'active' AND id NOT IN (SELECT manager_id FROM hr_employees WHERE manager_id IS NOT NULL)
              AND id NOT IN (SELECT employee_id FROM hr_leave_requests WHERE kind = 'unpaid') ORDER BY id
          save: employee
        - call: hr.terminate_employee
          args: {employee_id: "${employee.id}", reason: resigned}
          save: leaver
        - call: identity.deactivate_account
          args: {account_id: "${leaver.id}", reason: Left the company}
        - for_each: SELECT asset_tag FROM devices_assets WHERE employee_id = ${leaver.id} ORDER BY asset_tag
          call: devices.request_return
          args: {asset_tag: "${row.asset_tag}"}
        - call: payroll.add_adjustment
          args: {employee_id: "${leaver.id}", kind: vacation_payout, days: "${leaver.vacation_days}"}
      mend:
        - call: payroll.end_payee
          args: {employee_id: "${leaver.id}"}

  - name: leavers-are-paid-for-vacation
    policy: >-
      When someone leaves, add a vacation payout in payroll for the days that HR shows once their departure is
      recorded.
    sql: |
      SELECT e.id AS employee FROM hr_employees e JOIN payroll_payees p ON p.employee_id = e.id
      WHERE e.status = 'terminated' AND e.vacation_days != (
        SELECT total(days) FROM payroll_adjustments
        WHERE employee_id = e.id AND kind = 'vacation_payout' AND status != 'cancelled')
    demonstration:
      breach:
        - select: |
            SELECT id FROM hr_employees
            WHERE status = 'active' AND id NOT IN (SELECT manager_id FROM hr_employees WHERE manager_id IS NOT NULL)
              AND id NOT IN (SELECT employee_id FROM hr_leave_requests WHERE kind = 'unpaid') ORDER BY id
          save: employee
        - call: hr.terminate_employee
          args: {employee_id: "${employee.id}", reason: resigned}
          save: leaver
        - call: identity.deactivate_account
          args: {account_id: "${leaver.id}", reason: Left the company}
        - for_each: SELECT asset_tag FROM devices_assets WHERE employee_id = ${leaver.id} ORDER BY asset_tag
          call: devices.request_return
          args: {asset_tag: "${row.asset_tag}"}
        - call: payroll.end_payee
          args: {employee_id: "${leaver.id}"}
      mend:
        - call: payroll.add_adjustment
          args: {employee_id: "${leaver.id}", kind: vacation_payout, days: "${leaver.vacation_days}"}

policies:
  - name: standard-equipment
    policy: >-
      Engineers get a Forge 16 and everyone else a Slate 13. People in Sales also get a phone. Encrypt a laptop or
      phone when you issue it.
  - name: standard-access
    policy: >-
      Everyone gets the wiki. Engineering also gets source-code, Product design-suite, and Sales sales-crm.
  - name: approvals
    policy: >-
      Leave and expenses are decided by the employee's manager. An accountant in payroll-admins prepares each pay
      run, and the Head of Finance approves it. Record a decision only when the reviewer has given it.
