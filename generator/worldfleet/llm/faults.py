"""What an endpoint's failure means."""

import re

from worldfleet.llm.endpoint import Endpoint
from worldfleet.llm.errors import (
    ContextOverflow,
    EndpointFault,
    EndpointUnusable,
    ModelError,
    RequestRefused,
)

_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum (context|model length)|(prompt|input) is too long"
    r"|input token count|too many (input )?tokens(?! per)|reduce the length|request too large",
    re.IGNORECASE,
)
"""No status or code is agreed on, so this is how OpenAI, vLLM, llama.cpp, Anthropic and Gemini word it."""
_LONGEST = 300


def excerpt(endpoint: Endpoint, text: str) -> str:
    """What an endpoint said, in one short line. Some quote the key back."""
    if endpoint.api_key:
        text = text.replace(endpoint.api_key, "***")
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}..."


def failure(endpoint: Endpoint, status: int, body: object) -> ModelError:
    """The error for an HTTP status that retrying did not cure."""
    said = body.get("message", body) if isinstance(body, dict) else body
    message = f"{endpoint.address} answered {status}: {excerpt(endpoint, str(said or 'no reason given'))}"
    if status == 413 or (status != 429 and _OVERFLOW.search(str(body))):
        return ContextOverflow(message, "use a model with a longer context")
    if status in (401, 403):
        return EndpointUnusable(message, "check --api-key, or OPENAI_API_KEY")
    if status == 402 or "insufficient_quota" in str(body):
        return EndpointUnusable(message, "add credit to the account")
    if status in (404, 405):
        hint = f'check that it serves the model "{endpoint.model}"; a base URL usually ends in /v1'
        return EndpointUnusable(message, hint)
    if status in (400, 422, 501):
        return RequestRefused(message, "check that the model supports what was asked of it")
    if status == 429:
        return EndpointFault(message, "ask less at once, or try again later")
    return EndpointFault(message, "try again later")
