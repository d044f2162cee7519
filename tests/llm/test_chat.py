import socket

import pytest
from tests.llm.scripted import DROP, HANG, Response, Scripted, completion, fail, say

from worldfleet.formats.dialogue import Usage
from worldfleet.formats.errors import BadInput
from worldfleet.llm.chat import Chat
from worldfleet.llm.endpoint import OPENAI, Endpoint
from worldfleet.llm.errors import (
    BudgetSpent,
    ContextOverflow,
    EndpointFault,
    EndpointUnusable,
    ModelError,
    RequestRefused,
)

HELLO = [{"role": "user", "content": "Hello"}]


async def ask(server, **settings):
    async with Chat(server.endpoint(**settings)) as chat:
        return await chat.complete(HELLO)


def test_flags_come_before_variables(monkeypatch):
    for name, value in ("MODEL", "m"), ("BASE_URL", "http://127.0.0.1:1/v1/"), ("API_KEY", "k\n"):
        monkeypatch.setenv(f"OPENAI_{name}", value)
    assert Endpoint.resolve() == Endpoint("m", "http://127.0.0.1:1/v1", "k")
    assert Endpoint.resolve("n", "http://127.0.0.1:2", "j") == Endpoint("n", "http://127.0.0.1:2", "j")


def test_openai_is_the_endpoint_only_for_someone_with_a_key():
    assert Endpoint.resolve("m", api_key="k").base_url == OPENAI
    with pytest.raises(BadInput, match="--base-url"):
        Endpoint.resolve("m")


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://localhost", "http://", "http://localhost:port", "http://["]
)
def test_a_base_url_must_be_an_http_address(url):
    with pytest.raises(BadInput, match="not an HTTP address"):
        Endpoint.resolve("m", url)


def test_secrets_are_never_shown():
    endpoint = Endpoint.resolve("m", "http://ann:pw@127.0.0.1:1/v1", "sk-secret")
    assert endpoint.address == "http://127.0.0.1:1/v1"
    assert "sk-secret" not in repr(endpoint)


async def test_a_rate_limit_and_a_server_error_are_retried():
    with Scripted(fail(429), fail(503), say("Hi")) as server:
        reply = await ask(server)
    assert (reply.text, reply.usage, len(server.requests)) == ("Hi", Usage(input=10, output=5), 3)


@pytest.mark.parametrize(
    ("response", "kind"),
    [
        (fail(429, "Too many tokens per minute"), EndpointFault),
        (fail(500), EndpointFault),
        (DROP, EndpointFault),
        (Response("<html>Welcome</html>"), EndpointFault),
        (Response({"choices": []}), EndpointFault),
        (say("Half a", finish="error"), EndpointFault),
        (fail(401), EndpointUnusable),
        (fail(404), EndpointUnusable),
        (fail(400, "tools are not supported"), RequestRefused),
        (fail(400, "request (9000 tokens) exceeds the available context size"), ContextOverflow),
        (fail(400, "prompt is too long: 210000 tokens > 200000 maximum"), ContextOverflow),
        (fail(413), ContextOverflow),
    ],
)
@pytest.mark.usefixtures("no_retries")
async def test_each_failure_has_its_kind(response, kind):
    with Scripted(response) as server, pytest.raises(ModelError) as raised:
        await ask(server)
    assert type(raised.value) is kind
    assert server.url in raised.value.message


@pytest.mark.usefixtures("no_retries")
async def test_a_silent_endpoint_times_out():
    with Scripted(HANG) as server, pytest.raises(EndpointFault, match=r"no answer in 0\.2 s"):
        await ask(server, timeout=0.2)


async def test_a_port_on_which_nothing_listens_is_given_up_at_once():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        async with Chat(Endpoint("m", f"http://127.0.0.1:{held.getsockname()[1]}/v1")) as chat:
            with pytest.raises(EndpointUnusable, match="cannot reach"):
                await chat.complete(HELLO)


async def test_a_key_is_sent_and_not_quoted_back():
    with Scripted(fail(401, "Bad key sk-secret")) as server, pytest.raises(EndpointUnusable) as raised:
        await ask(server, api_key="sk-secret")
    assert server.headers[0]["Authorization"] == "Bearer sk-secret"
    assert "sk-secret" not in str(raised.value)


async def test_a_loosely_written_reply_is_read_and_its_usage_estimated():
    message = {
        "content": [{"type": "text", "text": "<think>Hm.</think> On it"}],
        "tool_calls": [{"function": {"name": "find", "arguments": {"id": 1}}}],
    }
    with Scripted(completion(message, usage=None)) as server:
        reply = await ask(server)
    assert (reply.text, reply.calls[0].arguments) == ("On it", '{"id": 1}')
    assert reply.usage.input > 0 < reply.usage.output


async def test_the_cache_answers_a_repeated_request_but_not_another_sample(tmp_path):
    with Scripted(say("One"), say("Two"), say("Three")) as server:
        async with Chat(server.endpoint(), cache=tmp_path) as chat:
            await chat.complete(HELLO)
        async with Chat(server.endpoint(), cache=tmp_path) as chat:
            assert (await chat.complete(HELLO)).text == "One"
            assert chat.usage.total == 0
            assert (await chat.complete(HELLO, sample=1)).text == "Two"
            for entry in tmp_path.iterdir():
                entry.write_text('{"choi')
            assert (await chat.complete(HELLO)).text == "Three"


async def test_nothing_is_asked_once_the_budget_is_spent():
    with Scripted(say("Hi")) as server:
        async with Chat(server.endpoint(), budget=15) as chat:
            await chat.complete(HELLO)
            with pytest.raises(BudgetSpent):
                await chat.complete(HELLO)
    assert len(server.requests) == 1


async def test_the_newer_name_of_max_tokens_is_used_once_it_is_asked_for():
    with Scripted(fail(400, "Use 'max_completion_tokens' instead."), say("Hi")) as server:
        async with Chat(server.endpoint()) as chat:
            for _ in range(2):
                await chat.complete(HELLO, max_tokens=9)
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, 9, 9]
