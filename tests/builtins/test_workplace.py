import pytest

WORLD = "workplace"
INCOHERENT = {
    "someone has another name or address elsewhere": """
        SELECT employee_id, name, email FROM identity_accounts
        EXCEPT SELECT id, name, email FROM hr_employees""",
    "a payee has another name": """
        SELECT employee_id, name FROM payroll_payees EXCEPT SELECT id, name FROM hr_employees""",
    "someone reports to a leaver": """
        SELECT e.id FROM hr_employees e JOIN hr_employees boss ON boss.id = e.manager_id
        WHERE e.status != 'terminated' AND boss.status = 'terminated'""",
    "two breaks overlap": """
        SELECT a.id FROM hr_leave_requests a JOIN hr_leave_requests b
          ON a.employee_id = b.employee_id AND a.id < b.id
        WHERE a.start_date <= b.end_date AND b.start_date <= a.end_date""",
    "a group has more members than seats": """
        SELECT name FROM identity_groups
        WHERE seats < (SELECT count(*) FROM identity_memberships WHERE group_name = name)""",
    "an account that cannot sign in has a session": """
        SELECT s.id FROM identity_sessions s JOIN identity_accounts a ON a.id = s.account_id
        WHERE s.status = 'active' AND a.status != 'active'""",
    "a privileged account has no second factor": """
        SELECT a.id FROM identity_memberships m JOIN identity_accounts a ON a.id = m.account_id
        JOIN identity_groups g ON g.name = m.group_name WHERE g.kind = 'privileged' AND NOT a.mfa_enrolled""",
    "a device's holder is not its open assignment": """
        SELECT asset_tag FROM devices_assets d WHERE employee_id IS NOT (
          SELECT employee_id FROM devices_assignments WHERE asset_tag = d.asset_tag AND ended_at IS NULL)""",
    "a run is not the sum of its payslips": """
        SELECT id FROM payroll_pay_runs r WHERE net_cents IS NOT (
          SELECT sum(gross_cents - tax_cents + expenses_cents) FROM payroll_payslips WHERE pay_run_id = r.id)
        """,
    "a payslip is not its salary and adjustments": """
        SELECT id FROM payroll_payslips s WHERE gross_cents - base_cents != (
          SELECT total(amount_cents) FROM payroll_adjustments
          WHERE pay_run_id = s.pay_run_id AND employee_id = s.employee_id)""",
    "something has happened in the future": """
        SELECT id FROM (
          SELECT id, created_at AS at FROM hr_job_events
          UNION ALL SELECT id, created_at FROM hr_leave_requests
          UNION ALL SELECT id, created_at FROM identity_audit_events
          UNION ALL SELECT id, created_at FROM identity_sessions
          UNION ALL SELECT id, coalesce(ended_at, created_at) FROM devices_assignments
          UNION ALL SELECT id, coalesce(closed_at, created_at) FROM devices_repairs
          UNION ALL SELECT id, coalesce(paid_at, created_at) FROM payroll_pay_runs
          UNION ALL SELECT id, created_at FROM payroll_adjustments)
        WHERE at IS NULL OR at > '{now}'""",
}
ACCOUNTANT, HEAD_OF_FINANCE = "EMP-1017", "EMP-1006"


def pay(do):
    run = do("payroll.create_pay_run", prepared_by=ACCOUNTANT)["id"]
    do("payroll.approve_pay_run", pay_run_id=run, approved_by=HEAD_OF_FINANCE)
    return do("payroll.submit_pay_run", pay_run_id=run)["id"]


@pytest.mark.parametrize("episode", [None, "2028-02-29T23:50:00Z", "2031-08-01T00:05:00Z"], indirect=True)
def test_the_seed_is_coherent_on_any_day(episode, broken, incoherent):
    assert incoherent() == []
    assert broken() == set()


def test_a_hire_is_set_up_and_paid_to_the_cent(episode, do, broken, incoherent):
    job = {"job_title": "Software Engineer", "department_code": "Engineering", "manager_id": "EMP-1008"}
    person = {"name": "Ada Park", "salary_cents": 12_500_000}
    hire = do(
        "hr.hire_employee",
        **person,
        **job,
        email="ada@example.com",
        location="Remote",
        start_date="2026-01-19",
    )
    ada = hire["id"]
    assert do("identity.get_account", account_id=ada)["status"] == "staged"
    assert broken() == set()
    payee = {"employee_id": ada, **person, "cost_center": "CC-200", "bank_last4": "0042"}
    assert "they have started" in episode.call("payroll", "enroll_payee", payee).error

    episode.advance(days=4)
    do("hr.start_employee", employee_id=ada)
    assert broken() == {
        "starters-can-sign-in",
        "employees-have-a-laptop",
        "employees-are-paid",
        "group-follows-department",
    }
    laptop = do("devices.list_devices", status="in_stock", model_code="forge-16")["assets"][0]
    do("devices.assign_device", asset_tag=laptop["asset_tag"], employee_id=ada)
    do("identity.activate_account", account_id=ada)
    do("identity.add_group_member", account_id=ada, group_name="engineering")
    do("payroll.enroll_payee", **payee)
    pay(do)

    [slip] = do("payroll.list_payslips", employee_id=ada, pay_run_id="2026-01")["payslips"]
    assert (slip["gross_cents"], slip["tax_cents"], slip["net_cents"]) == (1_041_667, 229_167, 812_500)
    assert broken() == set()
    assert incoherent() == []


def test_a_leaver_is_locked_out_and_paid_once_more(episode, do, broken, incoherent):
    leaver = do("hr.terminate_employee", employee_id="EMP-1028", reason="resigned")
    who = {"employee_id": leaver["id"]}
    assert broken() == {
        "leavers-lose-access",
        "leavers-return-equipment",
        "leavers-leave-payroll",
        "leavers-are-paid-for-vacation",
    }
    do("identity.deactivate_account", account_id=leaver["email"], reason="Resigned")
    held = do("devices.list_devices", **who)["assets"]
    assert {device["kind"] for device in held if device["locked"]} == {"laptop", "phone"}
    for device in held:
        do("devices.request_return", asset_tag=device["asset_tag"])
    do("payroll.end_payee", **who)
    payout = do("payroll.add_adjustment", **who, kind="vacation_payout", days=leaver["vacation_days"])
    assert broken() == set()

    [last] = do("payroll.list_payslips", **who, pay_run_id=pay(do))["payslips"]
    assert last["gross_cents"] == (leaver["salary_cents"] + 6) // 12 + payout["amount_cents"]
    episode.advance(days=31)
    assert do("payroll.list_payslips", **who, pay_run_id=pay(do))["payslips"] == []
    assert incoherent() == []


def test_a_stolen_laptop_needs_signing_out_and_an_encrypted_replacement(do, broken):
    [stolen] = do("devices.list_devices", employee_id=ACCOUNTANT, kind="laptop")["assets"]
    do("devices.report_lost", asset_tag=stolen["serial_number"])
    assert broken() == {"lost-devices-are-signed-out", "employees-have-a-laptop"}
    do("identity.revoke_sessions", account_id=ACCOUNTANT, asset_tag=stolen["asset_tag"])
    spare = do("devices.register_device", model_code="slate-13", serial_number="SN-NEW")["asset_tag"]
    do("devices.assign_device", asset_tag=spare, employee_id=ACCOUNTANT)
    assert broken() == {"privileged-devices-are-encrypted"}
    do("devices.encrypt_device", asset_tag=spare)
    assert broken() == set()


def test_cancelled_unpaid_leave_takes_its_deduction_with_it(do, broken):
    who = {"employee_id": ACCOUNTANT}
    leave = do("hr.request_leave", **who, kind="unpaid", start_date="2026-04-03", end_date="2026-04-06")["id"]
    do("hr.review_leave_request", request_id=leave, decision="approved", reviewer_id=HEAD_OF_FINANCE)
    deduction = do("payroll.add_adjustment", **who, kind="unpaid_leave", days=2, leave_request_id=leave)
    assert broken() == set()
    do("hr.cancel_leave_request", request_id=leave)
    assert broken() == {"unpaid-leave-is-deducted"}
    do("payroll.cancel_adjustment", adjustment_id=deduction["id"])
    assert broken() == set()
