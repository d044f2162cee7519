"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

REVIEWERS = "security-admins"


def search_accounts(db, args):
    return db.list(
        "accounts",
        db.pick(args, "status", "mfa_enrolled"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_account(db, args):
    return db.get("accounts", args["account_id"], embed=["memberships"])


def create_account(db, args):
    account = db.insert("accounts", args, {"status": "staged"})
    _audit(db, account, "created")
    return account


def activate_account(db, args):
    account = _open(db, args["account_id"])
    if account["status"] == "active":
        db.refuse(f"{account['email']} is already active.")
    _audit(db, account, "activated")
    return db.update("accounts", account["id"], {"status": "active"})


def suspend_account(db, args):
    account = db.get("accounts", args["account_id"])
    if account["status"] != "active":
        db.refuse(f"{account['email']} is {account['status']}, so it already cannot sign in.")
    _sign_out(db, account, {})
    _audit(db, account, "suspended", args["reason"])
    return db.update("accounts", account["id"], {"status": "suspended"})


def deactivate_account(db, args):
    account = _open(db, args["account_id"])
    own = {"account_id": account["id"]}
    _sign_out(db, account, {})
    for membership in db.find("memberships", own):
        _leave(db, account, membership)
    for request in db.find("access_requests", own, {"status": "pending"}):
        db.update("access_requests", request["id"], {"status": "denied"})
    _audit(db, account, "deactivated", args["reason"])
    return db.update("accounts", account["id"], {"status": "deactivated"})


def enroll_mfa(db, args):
    account = _open(db, args["account_id"])
    if account["status"] != "active":
        db.refuse(f"{account['email']} is {account['status']}. Use activate_account first.")
    if account["mfa_enrolled"]:
        db.refuse(f"{account['email']} already has a second factor. To replace it, use reset_mfa first.")
    _audit(db, account, "mfa_enrolled", args["factor"])
    return db.update("accounts", account["id"], {"mfa_enrolled": True})


def reset_mfa(db, args):
    account = _open(db, args["account_id"])
    if not account["mfa_enrolled"]:
        db.refuse(f"{account['email']} has no second factor. Register one with enroll_mfa.")
    _sign_out(db, account, {})
    for membership in db.find("memberships", {"account_id": account["id"]}):
        if db.get("groups", membership["group_name"])["kind"] == "privileged":
            _leave(db, account, membership)
    _audit(db, account, "mfa_reset")
    return db.update("accounts", account["id"], {"mfa_enrolled": False})


def list_groups(db, args):
    return db.list(
        "groups",
        db.pick(args, "kind"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_memberships(db, args):
    return db.list(
        "memberships",
        db.pick(args, "group_name", "account_id"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def add_group_member(db, args):
    group = db.get("groups", args["group_name"])
    if group["kind"] == "privileged":
        db.refuse(f"{group['name']} is privileged. Ask for it with request_access.")
    return _join(db, _open(db, args["account_id"]), group)


def remove_group_member(db, args):
    account = db.get("accounts", args["account_id"])
    membership = db.first("memberships", args)
    if not membership:
        db.refuse(f"{account['email']} is not in {args['group_name']}. See its groups with get_account.")
    _leave(db, account, membership)
    return db.get("accounts", account["id"], embed=["memberships"])


def request_access(db, args):
    account = _open(db, args["account_id"])
    group = db.get("groups", args["group_name"])
    if group["kind"] != "privileged":
        db.refuse(f"{group['name']} needs no approval. Use add_group_member.")
    pair = {"account_id": account["id"], "group_name": group["name"]}
    if db.first("memberships", pair):
        db.refuse(f"{account['email']} is already in {group['name']}.")
    waiting = db.first("access_requests", pair, {"status": "pending"})
    if waiting:
        db.refuse(f"{waiting['id']} already asks for that. Decide it with review_access_request.")
    return db.insert("access_requests", args)


def review_access_request(db, args):
    request = db.get("access_requests", args["request_id"])
    if request["status"] != "pending":
        db.refuse(f"{request['id']} is already {request['status']}.")
    reviewer = db.get("accounts", args["reviewer_id"])
    entitled = db.first("memberships", {"account_id": reviewer["id"], "group_name": REVIEWERS})
    if not entitled or reviewer["status"] != "active" or reviewer["id"] == request["account_id"]:
        db.refuse(f"The reviewer must be another active account in {REVIEWERS}. See list_memberships.")
    if args["decision"] == "approved":
        account = _open(db, request["account_id"])
        if not account["mfa_enrolled"]:
            db.refuse(f"{account['email']} has no second factor. Use enroll_mfa first.")
        _join(db, account, db.get("groups", request["group_name"]))
    return db.update(
        "access_requests", request["id"], {"status": args["decision"], "reviewer_id": reviewer["id"]}
    )


def list_access_requests(db, args):
    return db.list(
        "access_requests",
        db.pick(args, "account_id", "group_name", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_sessions(db, args):
    return db.list(
        "sessions",
        db.pick(args, "account_id", "asset_tag", "status"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def revoke_sessions(db, args):
    account = db.get("accounts", args["account_id"])
    revoked = _sign_out(db, account, db.pick(args, "asset_tag"))
    if revoked:
        _audit(db, account, "sessions_revoked", args.get("asset_tag"))
    return {"sessions": revoked, "revoked": len(revoked)}


def list_audit_events(db, args):
    return db.list(
        "audit_events",
        db.pick(args, "account_id", "action", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def _open(db, account_id):
    account = db.get("accounts", account_id)
    if account["status"] == "deactivated":
        db.refuse(f"{account['email']} is deactivated, which is final.")
    return account


def _audit(db, account, action, detail=None):
    db.insert("audit_events", {"account_id": account["id"], "action": action, "detail": detail})


def _sign_out(db, account, where):
    sessions = db.find("sessions", {"account_id": account["id"], "status": "active"}, where)
    return [db.update("sessions", session["id"], {"status": "revoked"}) for session in sessions]


def _join(db, account, group):
    members = [member["account_id"] for member in db.find("memberships", {"group_name": group["name"]})]
    if account["id"] in members:
        db.refuse(f"{account['email']} is already in {group['name']}.")
    if group["seats"] is not None and len(members) >= group["seats"]:
        db.refuse(
            f"All {group['seats']} seats of {group['name']} are taken. Free one with remove_group_member."
        )
    _audit(db, account, "joined_group", group["name"])
    return db.insert("memberships", {"account_id": account["id"], "group_name": group["name"]})


def _leave(db, account, membership):
    db.delete("memberships", membership["id"])
    _audit(db, account, "left_group", membership["group_name"])
