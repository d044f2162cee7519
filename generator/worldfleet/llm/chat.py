"""The client."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

import httpx2
import openai

from worldfleet.formats.dialogue import Usage
from worldfleet.llm.cache import Cache
from worldfleet.llm.endpoint import Endpoint
from worldfleet.llm.errors import BudgetSpent, EndpointFault, EndpointUnusable, RequestRefused
from worldfleet.llm.faults import excerpt, failure
from worldfleet.llm.replies import Message, Reply, read_reply

RETRIES = 6
_CONNECT_SECONDS = 10
_tls = cache(httpx2.create_ssl_context)
"""Reading the trusted certificates takes a tenth of a second."""


class _NeverReached(openai.OpenAIError):
    """`openai` does not retry its own errors."""


class _Http(openai.DefaultAsyncHttpxClient):
    """Gives up at once on an address that has never answered, since it is most likely wrong."""

    _reached = False

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        try:
            response = await super().send(request, **options)
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            if self._reached:
                raise
            raise _NeverReached from error
        self._reached = True
        return response


class Chat:
    """One model, for use in one event loop: `async with Chat(endpoint) as chat`.

    `openai` retries rate limits, time-outs and server errors, backing off and honouring `Retry-After`.
    """

    def __init__(self, endpoint: Endpoint, *, cache: Path | None = None, budget: int | None = None) -> None:
        self.endpoint = endpoint
        self.usage, self.requests = Usage(), 0
        """What the endpoint has answered. Replies from the cache do not count."""
        self.lacks: set[str] = set()
        """Options that the endpoint turned out not to have."""
        self._cache, self._budget = cache and Cache(cache), budget
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            api_key=endpoint.api_key or "none",  # `openai` insists on one, and local servers ignore it.
            timeout=httpx2.Timeout(endpoint.timeout, connect=min(endpoint.timeout, _CONNECT_SECONDS)),
            max_retries=RETRIES,
            http_client=_Http(verify=_tls()),
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[dict[str, Any]] = (),
        response_format: dict[str, Any] | None = None,
        max_tokens: int | None = None,
        temperature: float | None = None,
        sample: int | str = 0,
    ) -> Reply:
        """The model's next message, or a `ModelError`. Each `sample` of a request is cached apart."""
        options = {
            "tools": list(tools) or None,
            "response_format": response_format,
            "max_tokens": max_tokens,
            "temperature": temperature,
        }
        body: dict[str, Any] = {"model": self.endpoint.model, "messages": list(messages)}
        body |= {name: value for name, value in options.items() if value is not None}
        request = json.dumps([self.endpoint.address, sample, body])
        if self._cache and (kept := self._cache.get(request)):
            with suppress(ValueError):  # A damaged entry is asked for again.
                return read_reply(kept, request)
        text = await self._send(body)
        try:
            reply = read_reply(text, request)
        except ValueError:
            message = f"{self.endpoint.address} gave no chat completion: {excerpt(self.endpoint, text)}"
            raise EndpointFault(message, "check that the base URL is an OpenAI-compatible API") from None
        self.usage, self.requests = self.usage + reply.usage, self.requests + 1
        if self._cache:
            self._cache.put(request, text)
        return reply

    async def _send(self, body: dict[str, Any]) -> str:
        if self._budget is not None and self.usage.total >= self._budget:
            raise BudgetSpent(f"the budget of {self._budget:,} tokens is spent", "raise --budget")
        if "max_tokens" not in body:
            return await self._post(body)
        # OpenAI's reasoning models know only the newer name, and some servers silently ignore it.
        if "max_tokens" not in self.lacks:
            try:
                return await self._post(body)
            except RequestRefused as refused:
                if "max_completion_tokens" not in refused.message:
                    raise
                self.lacks.add("max_tokens")
        renamed = {**body, "max_completion_tokens": body["max_tokens"]}
        del renamed["max_tokens"]
        return await self._post(renamed)

    async def _post(self, body: dict[str, Any]) -> str:
        endpoint = self.endpoint
        try:
            response = await self._client.post("/chat/completions", cast_to=httpx2.Response, body=body)
        except openai.APIStatusError as error:
            raise failure(endpoint, error.status_code, error.body) from None
        except openai.APITimeoutError:
            message = f"{endpoint.address} gave no answer in {endpoint.timeout:g} s"
            raise EndpointFault(message, "raise --model-timeout, or ask less at once") from None
        except (openai.APIConnectionError, _NeverReached) as error:
            cause = excerpt(endpoint, str(error.__cause__ or "")) or "no connection"
            kind = EndpointUnusable if isinstance(error, _NeverReached) else EndpointFault
            message = f"cannot reach {endpoint.address}: {cause}"
            raise kind(message, "check --base-url, and that the server is running") from None
        return response.text
