import json

import pytest
from tests.llm.scripted import Scripted, completion, fail, overflow, say, use

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.llm.chat import Chat
from worldfleet.llm.errors import ContextOverflow, EndpointFault
from worldfleet.llm.react import Ending, Function, Limits, ReAct

TOOLS = [Function("repeat", "Repeat a text.", {"type": "object"})]


async def repeat(name, arguments):
    if "crash" in arguments:
        raise ToolFault("repeat crashed")
    if "text" not in arguments:
        raise Refusal("Give a text.")
    return arguments["text"] * arguments.get("times", 1)


async def attempt(server, **limits):
    async with Chat(server.endpoint()) as chat:
        agent = ReAct(chat, TOOLS, repeat, Limits(**limits))
        return await agent.run("Be brief.", "Repeat it."), agent.turns


def results(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


async def test_the_model_reads_each_result_and_then_answers():
    with Scripted(use(("repeat", {"text": "a"}), ("repeat", {})), say("Done")) as server:
        ending, turns = await attempt(server)
    assert ending == Ending("answered", "Done")
    assert [call.outcome for call in turns[0].calls] == ["ok", "refused"]
    assert results(server.requests[1]) == ["a", "Error: Give a text."]


async def test_malformed_calls_are_answered_and_leave_a_history_that_endpoints_accept():
    bad = [("repeat", '{"text": '), ("repeat", "[1]"), ("repeat", '{"text": NaN}'), ("re peat", {}), ("", {})]
    with Scripted(use(*bad), use(*bad), say("Done")) as server:
        _, turns = await attempt(server)
    assert [call.outcome for call in turns[0].calls] == ["malformed"] * 3 + ["unknown"] * 2
    assert 'did you mean "repeat"?' in turns[0].calls[3].result
    sent = [call for message in server.requests[2]["messages"] for call in message.get("tool_calls", [])]
    assert len({call["id"] for call in sent}) == 10
    assert all(call["function"]["name"].isidentifier() for call in sent)
    assert all(json.loads(call["function"]["arguments"]) == {} for call in sent)


async def test_reasoning_goes_back_to_the_endpoint_that_gave_it():
    call = {"id": "a", "function": {"name": "repeat", "arguments": ""}, "extra_content": {"signature": "s"}}
    with Scripted(completion({"reasoning_content": "Hm.", "tool_calls": [call]}), say("Done")) as server:
        await attempt(server)
    said = server.requests[1]["messages"][2]
    assert (said["reasoning_content"], said["tool_calls"][0]["extra_content"]) == ("Hm.", {"signature": "s"})


@pytest.mark.parametrize(
    ("limits", "stop", "count"), [({"turns": 3}, "turns", 3), ({"tokens": 30}, "tokens", 2)]
)
async def test_an_agent_that_never_answers_is_stopped(limits, stop, count):
    with Scripted(use(("repeat", {"text": "a"}))) as server:
        ending, turns = await attempt(server, **limits)
    assert (ending, len(turns)) == (Ending(stop), count)


async def test_a_reply_that_was_cut_off_is_no_answer():
    with Scripted(say("It is", finish="length")) as server:
        assert (await attempt(server, reply_tokens=2))[0] == Ending("tokens")
    assert server.requests[0]["max_tokens"] == 2


async def test_old_results_are_cut_first_when_the_context_overflows():
    def small(request):
        return overflow() if len("".join(results(request))) > 5000 else say("Done")

    long = ("repeat", {"text": "a", "times": 6000}), ("repeat", {"text": "b", "times": 3000})
    with Scripted(use(*long), small) as server:
        ending, turns = await attempt(server)
    old, new = results(server.requests[-1])
    assert (ending.answer, new, turns[1].trimmed) == ("Done", "b" * 3000, 4500)
    assert "cut to save room" in old
    assert turns[0].calls[0].result == "a" * 6000


async def test_an_agent_that_fills_its_context_is_stopped():
    with Scripted(use(("repeat", {"text": "a", "times": 900})), overflow()) as server:
        assert (await attempt(server))[0] == Ending("context")


@pytest.mark.parametrize(
    ("steps", "error"),
    [
        ([overflow()], ContextOverflow),
        ([use(("repeat", {"text": "a"})), fail(500)], EndpointFault),
        ([use(("repeat", {"crash": True}))], ToolFault),
    ],
)
async def test_what_is_not_the_agents_doing_is_raised(steps, error):
    with Scripted(*steps) as server, pytest.raises(error):
        await attempt(server)
