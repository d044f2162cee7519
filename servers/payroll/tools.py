"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

WORKING_DAYS = 260
EXPENSE_LIMIT_CENTS = {"travel": 300_000, "meals": 15_000, "equipment": 50_000, "training": 200_000}
ADJUSTMENT_NEEDS = {
    "bonus": ["amount_cents"],
    "vacation_payout": ["days"],
    "unpaid_leave": ["days", "leave_request_id"],
}
TOTALS = ("gross_cents", "tax_cents", "expenses_cents", "net_cents")


def list_payees(db, args):
    return db.list(
        "payees",
        db.pick(args, "status", "cost_center"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_payee(db, args):
    return db.get("payees", args["employee_id"])


def enroll_payee(db, args):
    payee = db.first("payees", db.pick(args, "employee_id"))
    if not payee:
        return db.insert("payees", args, {"first_period": db.now()[:7]})
    if payee["status"] == "active":
        db.refuse(f"{args['employee_id']} is already enrolled. Change their details with update_payee.")
    return db.update("payees", payee["employee_id"], args, {"status": "active", "last_period": None})


def update_payee(db, args):
    return db.update(
        "payees",
        args["employee_id"],
        db.pick(args, "salary_cents", "cost_center", "bank_last4", "withholding_percent"),
    )


def end_payee(db, args):
    payee = db.get("payees", args["employee_id"])
    if payee["status"] == "ended":
        db.refuse(f"The salary of {payee['name']} already ends with {payee['last_period']}.")
    return db.update("payees", payee["employee_id"], {"status": "ended", "last_period": db.now()[:7]})


def add_adjustment(db, args):
    payee = db.get("payees", args["employee_id"])
    kind = args["kind"]
    if sorted(db.pick(args, "amount_cents", "days", "leave_request_id")) != ADJUSTMENT_NEEDS[kind]:
        db.refuse(f"For {kind}, give only {' and '.join(ADJUSTMENT_NEEDS[kind])}, and a note if you wish.")
    if kind == "bonus":
        return db.insert("adjustments", args)
    earlier = db.first(
        "adjustments", db.pick(args, "employee_id", "kind", "leave_request_id"), {"status__ne": "cancelled"}
    )
    if earlier:
        db.refuse(f"{earlier['id']} already covers that. To correct it, use cancel_adjustment first.")
    amount = _divide(payee["salary_cents"] * args["days"], WORKING_DAYS)
    return db.insert("adjustments", args, {"amount_cents": -amount if kind == "unpaid_leave" else amount})


def cancel_adjustment(db, args):
    adjustment = db.get("adjustments", args["adjustment_id"])
    if adjustment["status"] == "cancelled":
        db.refuse(f"{adjustment['id']} is already cancelled.")
    if adjustment["status"] == "in_pay_run":
        db.refuse(
            f"{adjustment['id']} is in {adjustment['pay_run_id']}. If that is a draft, use discard_pay_run."
        )
    return db.update("adjustments", adjustment["id"], {"status": "cancelled"})


def list_adjustments(db, args):
    return db.list(
        "adjustments",
        db.pick(args, "employee_id", "kind", "status", "leave_request_id"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def submit_expense(db, args):
    limit = EXPENSE_LIMIT_CENTS[args["category"]]
    if args["amount_cents"] > limit:
        db.refuse(f"A claim for {args['category']} may be up to {limit} cents. Claim that much or less.")
    return db.insert("expenses", args)


def review_expense(db, args):
    expense = db.get("expenses", args["expense_id"])
    if expense["status"] != "submitted":
        db.refuse(f"{expense['id']} is already {expense['status']}.")
    reviewer = _colleague(db, args["reviewer_id"])
    if reviewer == expense["employee_id"]:
        db.refuse("No one reviews their own expense. Name another reviewer.")
    return db.update("expenses", expense["id"], {"status": args["decision"], "reviewer_id": reviewer})


def list_expenses(db, args):
    return db.list(
        "expenses",
        db.pick(args, "employee_id", "category", "status", {"amount_cents__gte": "min_amount_cents"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def create_pay_run(db, args):
    period = _next_period(db)
    run = db.insert("pay_runs", {"period": period, "prepared_by": _colleague(db, args["prepared_by"])})
    adjustments = db.find("adjustments", {"status": "pending"})
    expenses = db.find("expenses", {"status": "approved"})
    taken = {"status": "in_pay_run", "pay_run_id": run["id"]}
    slips = []
    for payee in db.find("payees"):
        due = payee["first_period"] <= period <= (payee["last_period"] or period)
        base = _divide(payee["salary_cents"], 12) if due else 0
        gross, repaid = base, 0
        for adjustment in sorted(_own(payee, adjustments), key=lambda row: -row["amount_cents"]):
            if gross + adjustment["amount_cents"] >= 0:
                gross += db.update("adjustments", adjustment["id"], taken)["amount_cents"]
        for expense in _own(payee, expenses):
            repaid += db.update("expenses", expense["id"], taken)["amount_cents"]
        if base or gross or repaid:
            tax = _divide(gross * payee["withholding_percent"], 100)
            slips.append(
                {
                    "employee_id": payee["employee_id"],
                    "base_cents": base,
                    "gross_cents": gross,
                    "tax_cents": tax,
                    "expenses_cents": repaid,
                    "net_cents": gross - tax + repaid,
                }
            )
    db.insert("payslips", slips, {"pay_run_id": run["id"]})
    totals = {column: sum(slip[column] for slip in slips) for column in TOTALS}
    return db.update("pay_runs", run["id"], totals, {"payslip_count": len(slips)})


def discard_pay_run(db, args):
    run = db.get("pay_runs", args["pay_run_id"])
    if run["status"] != "draft":
        db.refuse(f"{run['id']} is {run['status']}. Correct it in the next run, with add_adjustment.")
    for table, status in (("adjustments", "pending"), ("expenses", "approved")):
        for row in db.find(table, {"pay_run_id": run["id"]}):
            db.update(table, row["id"], {"status": status, "pay_run_id": None})
    return db.delete("pay_runs", run["id"])


def approve_pay_run(db, args):
    run = db.get("pay_runs", args["pay_run_id"])
    if run["status"] != "draft":
        db.refuse(f"{run['id']} is already {run['status']}.")
    approver = _colleague(db, args["approved_by"])
    if approver == run["prepared_by"]:
        db.refuse(f"{approver} prepared {run['id']}. Someone else must approve it.")
    return db.update("pay_runs", run["id"], {"status": "approved", "approved_by": approver})


def submit_pay_run(db, args):
    run = db.get("pay_runs", args["pay_run_id"])
    if run["status"] == "draft":
        db.refuse(f"{run['id']} is a draft. Use approve_pay_run first.")
    if run["status"] == "paid":
        db.refuse(f"{run['id']} is already paid.")
    return db.update("pay_runs", run["id"], {"status": "paid", "paid_at": db.now()})


def list_pay_runs(db, args):
    return db.list(
        "pay_runs", db.pick(args, "status"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def list_payslips(db, args):
    return db.list(
        "payslips",
        db.pick(args, "employee_id", "pay_run_id"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def _divide(cents, by):
    """To the nearest cent, with halves rounded up."""
    return (2 * cents + by) // (2 * by)


def _own(payee, rows):
    return [row for row in rows if row["employee_id"] == payee["employee_id"]]


def _colleague(db, employee_id):
    payee = db.get("payees", employee_id)
    if payee["status"] != "active":
        db.refuse(f"{payee['name']} has left the payroll. Name a current employee.")
    return payee["employee_id"]


def _next_period(db):
    this_month = db.now()[:7]
    last = db.first("pay_runs", sort="-period")
    if not last:
        return this_month
    if last["status"] != "paid":
        db.refuse(f"{last['id']} for {last['period']} is {last['status']}. Pay or discard it first.")
    if last["period"] >= this_month:
        db.refuse(f"{last['period']} is paid. The next run can be drafted when its month begins.")
    year, month = int(last["period"][:4]), int(last["period"][5:])
    return f"{year + month // 12}-{month % 12 + 1:02}"
