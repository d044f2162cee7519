import pytest
from pydantic import BaseModel
from tests.llm.scripted import Scripted, fail, say

from worldfleet.llm.chat import Chat
from worldfleet.llm.errors import BadReply, RequestRefused
from worldfleet.llm.structured import ask_json, ask_model

ASK = [{"role": "user", "content": "How many?"}]


class Count(BaseModel):
    count: int


async def count(server, **options):
    async with Chat(server.endpoint()) as chat:
        return (await ask_model(chat, ASK, Count, **options)).count


@pytest.mark.parametrize(
    "text",
    ['{"count": 3}', 'Sure {name}:\n```json\n{"count": 3}\n```', 'See [1]: {"count": 3}. Anything else?'],
)
async def test_json_is_found_in_a_reply(text):
    with Scripted(say(text)) as server:
        assert await count(server) == 3
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == Count.model_json_schema()


async def test_an_endpoint_without_structured_output_is_told_the_schema_from_then_on():
    def plain(request):
        return fail(400, "unknown response_format") if "response_format" in request else say({"count": 3})

    with Scripted(plain) as server:
        async with Chat(server.endpoint()) as chat:
            assert [(await ask_model(chat, ASK, Count)).count for _ in range(2)] == [3, 3]
    assert len(server.requests) == 4
    assert '"count"' in server.requests[-1]["messages"][-1]["content"]


async def test_a_refusal_of_every_form_is_the_endpoints():
    with Scripted(fail(400, "no such option")) as server, pytest.raises(RequestRefused):
        await count(server)


async def test_the_model_is_told_what_was_wrong():
    with Scripted(say({"count": "many"}), say({"count": 3})) as server:
        assert await count(server) == 3
    assert 'count: "many" is not of type "integer"' in server.requests[1]["messages"][-1]["content"]


async def test_a_reply_that_was_cut_off_gets_more_room():
    with Scripted(say('{"cou', finish="length"), say({"count": 3})) as server:
        assert await count(server, max_tokens=4) == 3
    assert server.requests[1]["max_tokens"] == 8


async def test_the_callers_objection_ends_in_a_bad_reply():
    def convert(value):
        raise ValueError("that is too few")

    with Scripted(say({"count": 3})) as server:
        async with Chat(server.endpoint()) as chat:
            with pytest.raises(BadReply, match="2 attempts: that is too few"):
                await ask_json(chat, ASK, {"type": "object"}, convert, attempts=2)
