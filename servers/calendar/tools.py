"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""

from datetime import date, datetime, timedelta, timezone

MAX_HOURS = 8
DAY_STARTS, DAY_ENDS = "09:00:00", "17:00:00"


def _time(db, args, name):
    try:
        moment = datetime.fromisoformat(args[name])
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None or not 1970 < moment.year < 9000:
        db.refuse(f"{name} is not a time with a zone; write it as 2026-03-02T15:00:00Z.")
    return moment


def _text(moment):
    return moment.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")  # noqa: UP017 - the sandbox has no UTC


def _length(starts_at, ends_at):
    return datetime.fromisoformat(ends_at) - datetime.fromisoformat(starts_at)


def _address(db, email):
    name, _, domain = email.partition("@")
    if not name or "." not in domain or "@" in domain or " " in email:
        db.refuse(f"{email!r} is not an email address; find a colleague's with list_people.")
    return email.lower()


def _confirmed_event(db, event_id):
    event = db.get("events", event_id)
    if event["status"] != "confirmed":
        db.refuse(f"Event {event['id']} is canceled, which is final; book another with create_event.")
    return event


def _coming_event(db, event_id):
    event = _confirmed_event(db, event_id)
    if event["starts_at"] <= db.now():
        db.refuse(f"Event {event['id']} started at {event['starts_at']}; book another with create_event.")
    return event


def _during(db, starts_at, ends_at, where):
    overlap = {"status": "confirmed", "starts_at__lt": ends_at, "ends_at__gt": starts_at}
    return db.find("events", overlap, where, sort="starts_at")


def _check_seats(db, event):
    """Guests join by video, so only colleagues take seats."""
    if event["room_id"]:
        room = db.get("rooms", event["room_id"])
        seated = len(db.find("people", {"email": event["attendees"]}))
        if seated > room["capacity"]:
            db.refuse(
                f"{room['name']} seats {room['capacity']}, not {seated}; find a larger room with list_rooms."
            )


def _check_booking(db, event):
    if event["starts_at"] <= db.now():
        db.refuse(f"It is now {db.now()}; choose a later starts_at.")
    organizer = db.get("people", event["organizer_id"])
    for other in _during(db, event["starts_at"], event["ends_at"], {"id__ne": event["id"]}):
        clash = f"{other['id']} from {other['starts_at']} to {other['ends_at']}"
        if organizer["email"] in other["attendees"]:
            db.refuse(f"{organizer['name']} attends {clash}; choose a time from find_free_times.")
        if event["room_id"] and event["room_id"] == other["room_id"]:
            db.refuse(f"{event['room']} is taken by {clash}; choose another room or time.")
    _check_seats(db, event)


def list_people(db, args):
    return db.list("people", search=args.get("query"), limit=args.get("limit", 25), cursor=args.get("cursor"))


def list_rooms(db, args):
    return db.list("rooms", db.pick(args, {"capacity__gte": "min_capacity"}), sort="capacity")


def list_events(db, args):
    return db.list(
        "events",
        db.pick(
            args,
            "company_domain",
            "kind",
            "room_id",
            "status",
            {"ends_at__gt": "after", "starts_at__lt": "before", "attendees": "attendee"},
        ),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
        sort="starts_at",
    )


def get_event(db, args):
    return db.get("events", args["event_id"])


def create_event(db, args):
    starts, ends = _time(db, args, "starts_at"), _time(db, args, "ends_at")
    if not timedelta(minutes=1) <= ends - starts <= timedelta(hours=MAX_HOURS):
        db.refuse(f"ends_at must be after starts_at, by {MAX_HOURS} hours at most.")
    if args.get("kind", "meeting") != "meeting" and "company_domain" not in args:
        db.refuse(f"A {args['kind']} is with a company; give its company_domain.")
    organizer = db.get("people", args.get("organizer_id", "me"))
    attendees = [organizer["email"]]
    for email in args.get("attendees", []):
        if _address(db, email) not in attendees:
            attendees.append(email.lower())
    event = db.insert(
        "events",
        db.pick(args, "title", "description", "kind", "company_domain", "room_id"),
        {"starts_at": _text(starts), "ends_at": _text(ends)},
        {"organizer_id": organizer["id"], "attendees": attendees},
    )
    _check_booking(db, event)
    return event


def update_event(db, args):
    event = _confirmed_event(db, args["event_id"])
    return db.update("events", event["id"], db.pick(args, "title", "description"))


def reschedule_event(db, args):
    event = _coming_event(db, args["event_id"])
    starts = _time(db, args, "starts_at")
    ends = starts + _length(event["starts_at"], event["ends_at"])
    event = db.update(
        "events", event["id"], {"starts_at": _text(starts), "ends_at": _text(ends)}, db.pick(args, "room_id")
    )
    _check_booking(db, event)
    return event


def cancel_event(db, args):
    event = _coming_event(db, args["event_id"])
    return db.update("events", event["id"], {"status": "canceled"})


def add_attendee(db, args):
    event = _coming_event(db, args["event_id"])
    event = db.update("events", event["id"], add={"attendees": [_address(db, args["email"])]})
    _check_seats(db, event)
    return event


def remove_attendee(db, args):
    event = _coming_event(db, args["event_id"])
    email = _address(db, args["email"])
    if email == db.get("people", event["organizer_id"])["email"]:
        db.refuse(f"{event['organizer']} organizes this event; to call it off, use cancel_event.")
    if email not in event["attendees"]:
        db.refuse(f"{email} is not invited to {event['id']}; get_event shows who is.")
    return db.update("events", event["id"], remove={"attendees": [email]})


def find_free_times(db, args):
    try:
        day = date.fromisoformat(args["date"]).isoformat()
    except ValueError:
        db.refuse("date is not a date; write it as YYYY-MM-DD.")
    emails = [db.get("people", email)["email"] for email in args["emails"]]
    free_from, day_ends = max(f"{day}T{DAY_STARTS}Z", db.now()), f"{day}T{DAY_ENDS}Z"
    gaps = []
    for event in _during(db, free_from, day_ends, {"attendees": emails}):
        gaps.append((free_from, event["starts_at"]))
        free_from = max(free_from, event["ends_at"])
    gaps.append((free_from, day_ends))
    shortest = timedelta(minutes=args.get("minutes", 30))
    return {
        "free": [
            {"starts_at": start, "ends_at": end} for start, end in gaps if _length(start, end) >= shortest
        ]
    }
