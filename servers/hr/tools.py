"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import date, timedelta

VACATION_DAYS = 20
LONGEST_REQUEST_DAYS = 30
LARGE_RAISE_PERCENT = 10


def search_employees(db, args):
    return db.list(
        "employees",
        db.pick(
            args, "department_code", "manager_id", "status", "location", {"start_date__gte": "started_from"}
        ),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_employee(db, args):
    return db.get("employees", args["employee_id"])


def update_employee(db, args):
    return db.update("employees", args["employee_id"], db.pick(args, "phone", "job_title", "location"))


def list_departments(db, args):
    return db.list("departments", limit=args.get("limit", 25), cursor=args.get("cursor"))


def hire_employee(db, args):
    if _day(db, args["start_date"]) < _today(db):
        db.refuse(f"The start date has passed. Give {_today(db)} or later.")
    _current(db, args["manager_id"])
    employee = db.insert("employees", args, {"status": "preboarding", "email": _email(db, args["email"])})
    return _record(db, employee, "hired", employee["job_title"], {})


def start_employee(db, args):
    employee = db.get("employees", args["employee_id"])
    if employee["status"] != "preboarding":
        db.refuse(f"{employee['name']} is {employee['status']}; only a preboarding hire can start.")
    if _day(db, employee["start_date"]) > _today(db):
        db.refuse(f"{employee['name']} starts on {employee['start_date']}. Confirm it on that day.")
    return _record(db, employee, "started", None, {"status": "active", "vacation_days": VACATION_DAYS})


def transfer_employee(db, args):
    employee = db.get("employees", args["employee_id"])
    if employee["status"] == "terminated":
        db.refuse(f"{employee['name']} has left, and cannot be transferred.")
    manager = _current(db, args["manager_id"])
    above = []
    link = manager["id"]
    while link and link not in above:
        above.append(link)
        link = db.get("employees", link)["manager_id"]
    if employee["id"] in above:
        db.refuse(f"{employee['name']} would be their own manager. Choose someone outside their team.")
    department = db.get("departments", args.get("department_code") or employee["department_code"])
    if (manager["id"], department["code"]) == (employee["manager_id"], employee["department_code"]):
        db.refuse(f"{employee['name']} already has that manager and department.")
    detail = f"{department['name']}, reporting to {manager['name']}"
    return _record(
        db,
        employee,
        "transferred",
        detail,
        {"manager_id": manager["id"], "department_code": department["code"]},
    )


def begin_extended_leave(db, args):
    employee = db.get("employees", args["employee_id"])
    if employee["status"] != "active":
        db.refuse(f"{employee['name']} is {employee['status']}; only an active employee can go on leave.")
    return _record(db, employee, "went_on_leave", args["reason"], {"status": "on_leave"})


def end_extended_leave(db, args):
    employee = db.get("employees", args["employee_id"])
    if employee["status"] != "on_leave":
        db.refuse(f"{employee['name']} is {employee['status']}, not on long-term leave.")
    return _record(db, employee, "returned", None, {"status": "active"})


def terminate_employee(db, args):
    employee = db.get("employees", args["employee_id"])
    if employee["status"] == "terminated":
        db.refuse(f"{employee['name']} already left on {employee['end_date']}.")
    reports = db.find("employees", {"manager_id": employee["id"], "status__ne": "terminated"})
    if reports:
        ids = ", ".join(report["id"] for report in reports)
        db.refuse(f"{employee['name']} still manages {ids}. Move each with transfer_employee first.")
    own = {"employee_id": employee["id"]}
    for request in db.find("leave_requests", own):
        if _can_cancel(db, request):
            _cancel(db, request)
    for change in db.find("salary_changes", own, {"status": "pending"}):
        db.update("salary_changes", change["id"], {"status": "rejected"})
    return _record(
        db, employee, "terminated", args["reason"], {"status": "terminated", "end_date": db.now()[:10]}
    )


def list_job_events(db, args):
    return db.list(
        "job_events",
        db.pick(args, "employee_id", "kind", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def request_leave(db, args):
    employee = _current(db, args["employee_id"])
    first, last = _day(db, args["start_date"]), _day(db, args["end_date"])
    span = (last - first).days + 1
    if span > LONGEST_REQUEST_DAYS:
        db.refuse(f"A request covers up to {LONGEST_REQUEST_DAYS} days. Use begin_extended_leave for more.")
    days = len([n for n in range(span) if (first + timedelta(days=n)).weekday() < 5])
    if not days:
        db.refuse("There is no weekday from start_date to end_date. Check the dates.")
    if first < _today(db) and args["kind"] != "sick":
        db.refuse(f"Only sick leave can start in the past. Give {_today(db)} or later.")
    clash = db.first(
        "leave_requests",
        {"employee_id": employee["id"], "status": ["pending", "approved"]},
        {"start_date__lte": args["end_date"], "end_date__gte": args["start_date"]},
    )
    if clash:
        db.refuse(
            f"That overlaps {clash['id']}, {clash['start_date']} to {clash['end_date']}. Change one of them."
        )
    if args["kind"] == "vacation":
        _check_balance(db, employee, days)
    return db.insert("leave_requests", args, {"days": days})


def review_leave_request(db, args):
    request = db.get("leave_requests", args["request_id"])
    if request["status"] != "pending":
        db.refuse(f"{request['id']} is already {request['status']}.")
    employee = db.get("employees", request["employee_id"])
    reviewer = _reviewer(db, args, employee)
    if reviewer["id"] != employee["manager_id"] and reviewer["department_code"] != "PEO":
        db.refuse(f"The reviewer must be the manager, {employee['manager_id']}, or someone in People.")
    if args["decision"] == "approved" and request["kind"] == "vacation":
        _check_balance(db, employee, request["days"])
        db.update("employees", employee["id"], {"vacation_days": employee["vacation_days"] - request["days"]})
    return db.update(
        "leave_requests", request["id"], {"status": args["decision"], "reviewer_id": reviewer["id"]}
    )


def cancel_leave_request(db, args):
    request = db.get("leave_requests", args["request_id"])
    if not _can_cancel(db, request):
        db.refuse(
            f"{request['id']} is {request['status']}, from {request['start_date']}. "
            "Only a pending request, or approved leave that has not begun, can be cancelled."
        )
    return _cancel(db, request)


def list_leave_requests(db, args):
    return db.list(
        "leave_requests",
        db.pick(
            args,
            "employee_id",
            "kind",
            "status",
            {"start_date__lte": "starts_by", "end_date__gte": "ends_from"},
        ),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def propose_salary_change(db, args):
    employee = _current(db, args["employee_id"])
    waiting = db.first("salary_changes", {"employee_id": employee["id"], "status": "pending"})
    if waiting:
        db.refuse(f"{waiting['id']} is still pending. Decide it with review_salary_change first.")
    if args["new_cents"] == employee["salary_cents"]:
        db.refuse(f"That is already the salary of {employee['name']}.")
    return db.insert("salary_changes", args, {"old_cents": employee["salary_cents"]})


def review_salary_change(db, args):
    change = db.get("salary_changes", args["change_id"])
    if change["status"] != "pending":
        db.refuse(f"{change['id']} is already {change['status']}.")
    reviewer = _reviewer(db, args, db.get("employees", change["employee_id"]))
    if reviewer["department_code"] not in ("FIN", "EXE"):
        db.refuse("The reviewer must be in Finance or the Executive Office. Find one with search_employees.")
    if args["decision"] == "approved":
        large = change["new_cents"] * 100 > change["old_cents"] * (100 + LARGE_RAISE_PERCENT)
        if large and reviewer["department_code"] != "EXE":
            db.refuse(
                f"A raise of more than {LARGE_RAISE_PERCENT}% needs a reviewer in the Executive Office."
            )
        db.update("employees", change["employee_id"], {"salary_cents": change["new_cents"]})
    return db.update(
        "salary_changes", change["id"], {"status": args["decision"], "reviewer_id": reviewer["id"]}
    )


def list_salary_changes(db, args):
    return db.list(
        "salary_changes",
        db.pick(args, "employee_id", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def _today(db):
    return date.fromisoformat(db.now()[:10])


def _day(db, text):
    try:
        return date.fromisoformat(text)
    except ValueError:
        db.refuse(f"{text} is not a date. Write it as YYYY-MM-DD.")


def _current(db, employee_id):
    employee = db.get("employees", employee_id)
    if employee["status"] not in ("active", "on_leave"):
        db.refuse(f"{employee['name']} is {employee['status']}. This needs a current employee.")
    return employee


def _reviewer(db, args, employee):
    reviewer = _current(db, args["reviewer_id"])
    if reviewer["id"] == employee["id"]:
        db.refuse("No one reviews their own request. Name another reviewer.")
    return reviewer


def _record(db, employee, kind, detail, changes):
    db.insert("job_events", {"employee_id": employee["id"], "kind": kind, "detail": detail})
    return db.update("employees", employee["id"], changes)


def _check_balance(db, employee, days):
    if days > employee["vacation_days"]:
        db.refuse(
            f"That is {days} days, and {employee['name']} has {employee['vacation_days']} left. "
            "Shorten it, or request the rest as unpaid leave."
        )


def _can_cancel(db, request):
    ahead = request["start_date"] > db.now()[:10]
    return request["status"] == "pending" or (request["status"] == "approved" and ahead)


def _cancel(db, request):
    if request["status"] == "approved" and request["kind"] == "vacation":
        employee = db.get("employees", request["employee_id"])
        db.update("employees", employee["id"], {"vacation_days": employee["vacation_days"] + request["days"]})
    return db.update("leave_requests", request["id"], {"status": "cancelled"})


def _email(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse(f"{email!r} is not an email address. Write it as name@example.com.")
    return email.lower()
