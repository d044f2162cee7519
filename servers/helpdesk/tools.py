"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""


def create_customer(db, args):
    return db.insert("customers", db.pick(args, "name", "email", "company", "plan"))


def get_customer(db, args):
    return db.get("customers", args["customer_id"])


def list_customers(db, args):
    return db.list(
        "customers",
        db.pick(args, "plan"),
        search=args.get("search"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def update_customer(db, args):
    return db.update("customers", args["customer_id"], db.pick(args, "name", "email", "company", "plan"))


def list_agents(db, args):
    return db.list("agents", db.pick(args, "role"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def get_agent(db, args):
    return db.get("agents", args["agent_id"])


def create_ticket(db, args):
    return db.insert(
        "tickets", db.pick(args, "customer_id", "subject", "description", "priority", "agent_id")
    )


def get_ticket(db, args):
    return db.get("tickets", args["ticket_id"])


def list_tickets(db, args):
    return db.list(
        "tickets",
        db.pick(args, "status", "priority", "customer_id", "agent_id"),
        search=args.get("search"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def update_ticket(db, args):
    return db.update(
        "tickets",
        args["ticket_id"],
        db.pick(args, "subject", "description", "status", "priority", "agent_id"),
    )


def delete_ticket(db, args):
    return db.delete("tickets", args["ticket_id"])


def add_comment(db, args):
    return db.insert("comments", db.pick(args, "ticket_id", "body", "internal"))


def list_comments(db, args):
    return db.list(
        "comments", db.pick(args, "ticket_id"), limit=args.get("limit", 25), cursor=args.get("cursor")
    )


def create_tag(db, args):
    return db.insert("tags", db.pick(args, "name", "color"))


def list_tags(db, args):
    return db.list("tags", limit=args.get("limit", 25), cursor=args.get("cursor"))


def add_tag_to_ticket(db, args):
    return db.update("tickets", args["ticket_id"], add=db.pick(args, {"tag_ids": "tag_id"}))


def remove_tag_from_ticket(db, args):
    return db.update("tickets", args["ticket_id"], remove=db.pick(args, {"tag_ids": "tag_id"}))
