import json
import threading
from datetime import UTC, datetime

import anyio
import pytest
from mcp import Client, MCPError, types
from tests.fleet.office import LONG_NAME, PATIENCE

both_generations = pytest.mark.parametrize("mode", ["legacy", "auto"])


def edit(office, function, *lines):
    """Give a tool of `notes` new first lines."""
    path, head = office / "servers/notes/tools.py", f"def {function}(db, args):\n"
    text = path.read_text()
    assert head in text
    path.write_text(text.replace(head, head + "".join(f"    {line}\n" for line in lines)))


async def names(client):
    return [tool.name for tool in (await client.list_tools()).tools]


@both_generations
async def test_each_route_introduces_itself(fleet, world, mode):
    with world.episode(now="2031-03-04T10:00:00Z") as episode:
        me = episode.call("notes", "get_user", {"id": "me"}).value
        async with Client(fleet.url(episode, "notes"), mode=mode) as client:
            assert (client.protocol_version == "2026-07-28") == (mode == "auto")
            assert client.server_info.name == "notes"
            assert "a simulation of notes" in client.instructions
            assert "Today is Tuesday, 2031-03-04" in client.instructions
            assert f'"me" is the user {me["name"]} (id {me["id"]})' in client.instructions
        assert len(episode.calls()) == 1
    async with Client(fleet.url(service="chat"), mode=mode) as client:
        assert client.server_info.name == "chat"
        assert f"{datetime.now(UTC):%Y-%m}" in client.instructions
        assert '"me"' not in client.instructions
    async with Client(fleet.url(), mode=mode) as client:
        assert client.server_info.name == "office"


@both_generations
async def test_a_result_is_both_text_and_structured(fleet, mode):
    async with Client(fleet.url(), mode=mode) as client:
        result = await client.call_tool("notes__create_note", {"title": "Größe"})
    assert result.structured_content == json.loads(result.content[0].text) == {"id": "n4", "title": "Größe"}


@both_generations
@pytest.mark.parametrize(("arguments", "word"), [({"id": "n99"}, "n99"), ({}, "id"), (None, "id")])
async def test_a_refusal_is_an_error_result_with_no_structure(fleet, mode, arguments, word):
    async with Client(fleet.url(service="notes"), mode=mode) as client:
        result = await client.call_tool("get_note", arguments)
    assert (result.is_error, result.structured_content) == (True, None)
    assert word in result.content[0].text


@both_generations
async def test_a_crash_is_a_protocol_error(office, fleet, mode):
    edit(office, "get_note", 'if args["id"] == "boom":', '    return args["missing"]')
    async with Client(fleet.url(service="notes"), mode=mode) as client:
        with pytest.raises(MCPError, match=r"tools.py:\d+: get_note failed") as raised:
            await client.call_tool("get_note", {"id": "boom"})
    assert raised.value.code == types.INTERNAL_ERROR


async def test_a_result_that_is_no_object_is_only_text(office, fleet):
    edit(office, "get_note", 'if args["id"] == "all":', "    return [1, 2]")
    async with Client(fleet.url(service="notes")) as client:
        result = await client.call_tool("get_note", {"id": "all"})
    assert (result.content[0].text, result.structured_content) == ("[1, 2]", None)


async def test_an_unknown_tool_is_met_with_the_nearest_one(fleet):
    async with Client(fleet.url(service="notes")) as client:
        with pytest.raises(MCPError, match='did you mean "get_note"') as raised:
            await client.call_tool("get_notes", {})
    assert raised.value.code == types.INVALID_PARAMS


async def test_tools_carry_read_only_and_destructive_hints(fleet):
    async with Client(fleet.url(service="notes")) as client:
        hints = {tool.name: tool.annotations for tool in (await client.list_tools()).tools}
    assert [name for name, hint in hints.items() if hint.read_only_hint] == ["get_user", "get_note"]
    assert [name for name, hint in hints.items() if hint.destructive_hint] == ["delete_note"]


async def test_portable_names_reach_the_same_tools(fleet):
    async with Client(fleet.url(service="chat") + "?names=portable") as client:
        post, search = await names(client)
        posted = (await client.call_tool(post, {"text": "hello"})).structured_content
        assert (await client.call_tool(search, {"id": posted["id"]})).structured_content == posted
    async with Client(fleet.url(service="chat")) as client:
        assert await names(client) == ["messages.post", LONG_NAME] != [post, search]


async def test_episodes_do_not_see_each_other(fleet, world):
    with world.episode() as first, world.episode() as second:
        async with Client(fleet.url(first, "notes")) as client:
            await client.call_tool("create_note", {"title": "Mine"})
        for url in fleet.url(second, "notes"), fleet.url(service="notes"):
            async with Client(url) as client:
                assert (await client.call_tool("get_note", {"id": "n4"})).is_error
        assert [change.after["title"] for change in first.diff()] == ["Mine"]


async def test_a_call_that_waits_does_not_hold_up_another_episode(fleet, world):
    held, release, in_time = threading.Event(), threading.Event(), []
    with world.episode() as slow:
        async with Client(fleet.url(slow)) as waiting, Client(fleet.url()) as other:
            hold = ["notes", lambda _: (held.set(), in_time.append(release.wait(PATIENCE)))]
            threading.Thread(target=slow.arrange, args=hold).start()
            held.wait()
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(waiting.call_tool, "notes__create_note", {"title": "Late"})
                for _ in range(5):
                    assert not (await other.call_tool("notes__get_note", {"id": "n1"})).is_error
                release.set()
        assert (in_time, len(slow.diff())) == ([True], 1)


async def test_an_edit_is_served_at_once_on_the_same_data(office, fleet):
    async with Client(fleet.url(service="notes")) as client:
        await client.call_tool("create_note", {"title": "Before"})
        edit(office, "create_note", 'if args["title"] == "Secret":', '    db.refuse("Not that.")')
        assert (await client.call_tool("create_note", {"title": "Secret"})).content[0].text == "Not that."
        assert (await client.call_tool("get_note", {"id": "n4"})).structured_content["title"] == "Before"


async def test_an_edit_that_fails_the_gate_is_never_run(office, fleet):
    async with Client(fleet.url(service="notes"), cache=None) as client:
        assert "delete_note" in await names(client)
        edit(office, "delete_note", 'return {"faked": True}')
        with pytest.raises(MCPError, match='no tool "delete_note"'):
            await client.call_tool("delete_note", {"id": "n1"})
        assert "delete_note" not in await names(client)


async def test_a_broken_edit_is_reported_until_it_is_mended(office, fleet):
    path = office / "servers/notes/service.yaml"
    sound = path.read_text()
    async with Client(fleet.url(service="notes")) as client:
        path.write_text("tables: [")
        for _ in range(2):
            with pytest.raises(MCPError, match=r"cannot be served: .*service.yaml:\d+: not YAML"):
                await client.call_tool("get_note", {"id": "n1"})
        path.write_text(sound)
        assert not (await client.call_tool("get_note", {"id": "n1"})).is_error
