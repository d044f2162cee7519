import pytest

CHAT = """
    Room = {id, name, topic, is_archived: boolean, members: [string]}
    POST /spaces.create createSpace {name!} -> {ok: boolean, room: Room}
    GET /spaces.info spaceInfo {room!} -> {ok: boolean, room: Room}
    POST /spaces.setTopic setTopic {room!, topic!} -> {ok: boolean}
    POST /spaces.archive archiveSpace {room!} -> {ok: boolean}
    POST /spaces.invite invite {room!, users!: string A comma-separated list} -> {ok: boolean}
    POST /spaces.kick kick {room!, user!} -> {ok: boolean}
    POST /spaces.leave leave {room!} -> {ok: boolean}
    POST /spaces.frobnicate frobnicate {room!} -> {ok: boolean}
    GET /users.list listUsers -> {ok: boolean, members: [{id, name}]}
"""


def test_a_call_names_its_record_by_the_word_that_results_use(api):
    chat = api(CHAT)
    room = chat.call("createSpace", name="general")["room"]["id"]
    assert chat.call("setTopic", room=room, topic="Lunch") == {"ok": True}
    chat.call("archiveSpace", room=room)
    shown = chat.call("spaceInfo", room=room)["room"]
    assert (shown["topic"], shown["is_archived"]) == ("Lunch", True)


def test_kicking_a_member_deletes_neither_the_room_nor_the_user(api):
    chat = api(CHAT, rows=3)
    room, users = chat.call("createSpace", name="general")["room"]["id"], chat.each("id", "listUsers")
    chat.call("invite", room=room, users=",".join(users[:2]))
    chat.call("kick", room=room, user=users[0])
    assert chat.call("spaceInfo", room=room)["room"]["members"] == users[1:2]
    assert chat.each("id", "listUsers") == users


@pytest.mark.parametrize("verb", ["leave", "frobnicate"])
def test_a_verb_that_says_too_little_is_dropped(api, verb):
    assert api(CHAT).reason(verb) == f'"{verb}" is not something that records can do'


@pytest.mark.parametrize("prefix", ["/", "/twirp/shop.v1.HatService/", "/rpc/"])
def test_posts_with_a_verb_and_a_noun_in_the_path_work_on_one_table(api, prefix):
    shop = api(f"""
        Hat = {{id, name, size: integer}}
        POST {prefix}CreateHat make {{name!, size: integer}} -> {{hat: Hat}}
        POST {prefix}GetHat read {{id!}} -> {{hat: Hat}}
        POST {prefix}ListHats find {{size: integer}} -> {{hats: [Hat]}}
        POST {prefix}UpdateHat change {{hat_id!, size: integer}} -> {{hat: Hat}}
        POST {prefix}DeleteHat drop {{id!}} ->
    """)
    hat = shop.call("make", name="Fez", size=6)["hat"]["id"]
    shop.call("change", hat_id=hat, size=7)
    assert (shop.each("id", "find", size=7), shop.each("id", "find", size=6)) == ([hat], [])
    shop.call("drop", id=hat)
    assert "Not found" in shop.refusal("read", id=hat)


def test_where_paths_say_nothing_the_names_of_operations_are_read(api):
    shop = api("""
        POST /#1 create_hat {name!} -> {id, name}
        POST /#2 get_hat {hat_id!} -> {id, name}
    """)
    assert shop.call("get_hat", hat_id=shop.make("create_hat", name="Fez"))["name"] == "Fez"
