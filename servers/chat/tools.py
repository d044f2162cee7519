"""This service's tools. Each takes `db`, which is all that it can reach, and its checked arguments."""


def _live_channel(db, channel_id):
    channel = db.get("channels", channel_id)
    if channel["archived"]:
        db.refuse(f"#{channel['name']} is archived; bring it back with unarchive_channel to change it.")
    return channel


def _own_message(db, message_id):
    message = db.get("messages", message_id)
    if message["author_id"] != db.get("users", "me")["id"]:
        db.refuse(
            f"Message {message['id']} is by {message['author']}; reply to it with post_message instead."
        )
    _live_channel(db, message["channel_id"])
    return message


def list_users(db, args):
    return db.list(
        "users",
        db.pick(args, "team"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def list_channels(db, args):
    return db.list(
        "channels",
        db.pick(args, "shared_with_domain", "archived"),
        search=args.get("query"),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def get_channel(db, args):
    return db.get("channels", args["channel_id"])


def create_channel(db, args):
    return db.insert("channels", db.pick(args, "name", "topic", "shared_with_domain"), {"member_ids": ["me"]})


def set_channel_topic(db, args):
    channel = _live_channel(db, args["channel_id"])
    return db.update("channels", channel["id"], {"topic": args["topic"]})


def archive_channel(db, args):
    channel = db.get("channels", args["channel_id"])
    if channel["archived"]:
        db.refuse(f"#{channel['name']} is already archived; unarchive_channel undoes that.")
    if channel["name"] == "general":
        db.refuse("#general is the whole company's channel, and cannot be archived.")
    return db.update("channels", channel["id"], {"archived": True})


def unarchive_channel(db, args):
    channel = db.get("channels", args["channel_id"])
    if not channel["archived"]:
        db.refuse(f"#{channel['name']} is not archived, and can be used as it is.")
    return db.update("channels", channel["id"], {"archived": False})


def add_channel_member(db, args):
    channel = _live_channel(db, args["channel_id"])
    return db.update("channels", channel["id"], add={"member_ids": args["user_id"]})


def remove_channel_member(db, args):
    channel = _live_channel(db, args["channel_id"])
    return db.update("channels", channel["id"], remove={"member_ids": args["user_id"]})


def list_messages(db, args):
    return db.list(
        "messages",
        db.pick(args, "channel_id", "thread_id", {"created_at__gte": "since"}),
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def search_messages(db, args):
    return db.list(
        "messages",
        db.pick(args, "channel_id", "author_id"),
        search=args["query"],
        limit=args.get("limit", 25),
        cursor=args.get("cursor"),
    )


def post_message(db, args):
    channel = _live_channel(db, args["channel_id"])
    if db.get("users", "me")["id"] not in channel["member_ids"]:
        db.refuse(f'You are not in #{channel["name"]}; join it with add_channel_member and the user_id "me".')
    thread_id = None
    if "thread_id" in args:
        first = db.get("messages", args["thread_id"])
        if first["channel_id"] != channel["id"]:
            db.refuse(f"Message {first['id']} is in #{first['channel']}; reply to it there.")
        thread_id = first["thread_id"] or first["id"]
    return db.insert("messages", {"channel_id": channel["id"], "text": args["text"], "thread_id": thread_id})


def edit_message(db, args):
    message = _own_message(db, args["message_id"])
    return db.update("messages", message["id"], {"text": args["text"], "edited_at": db.now()})


def delete_message(db, args):
    message = _own_message(db, args["message_id"])
    if db.first("messages", {"thread_id": message["id"]}):
        db.refuse(f"Message {message['id']} has replies; correct it with edit_message instead.")
    return db.delete("messages", message["id"])
