"""Runs tool code in Monty, whose worker processes start on first use and end with this one."""

import atexit
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from types import SimpleNamespace
from typing import Any

import pydantic_monty as monty

from worldfleet.formats.errors import Refusal, suggest
from worldfleet.runtime import toolcode
from worldfleet.runtime.db import METHODS, Db, Finished
from worldfleet.runtime.toolcode import Crash
from worldfleet.store.budget import Budget

MAX_MEMORY = 128 << 20
_MAX_WORKERS = 32
_MAX_PRINTED = 10_000

_log = logging.getLogger("worldfleet")
_pools: dict[int, monty.Monty] = {}
"""By process id, since a forked child must not talk to its parent's workers."""
_pools_lock = threading.Lock()


class db:
    """Stands for the real one inside the sandbox, where messages show this name."""


class world:
    """The same, for a task's program or script."""


def check(program: str) -> None:
    """Run the module-level statements alone. Raises `Crash`."""
    with _session({}) as session:
        session.feed_run(program, print_callback=lambda *_: None)


def run(
    program: str, function: str, host: Db, args: dict[str, Any], now: datetime, seed: str, budget: Budget
) -> Any:
    """What `function` returns. Raises `Crash`, or whatever `db` raises."""
    printed = ""

    def capture(_: str, text: str) -> None:
        nonlocal printed
        printed += text[: _MAX_PRINTED - len(printed)]

    try:
        with _session({"datetime": now, "random_start": {"seed": seed}}, budget) as session:
            step = session.feed_start(
                f"{program}{function}(__db, __args)",
                inputs={"__db": monty.ClassInstance(db(), allowed_methods=METHODS), "__args": args},
                print_callback=capture,
            )
            while not isinstance(step, monty.MontyComplete):
                step = _answer(step, host, program)
            return step.output
    except Crash as crash:
        if crash.line and crash.line > program.count("\n"):
            crash.line = None
        raise
    finally:
        if printed:
            _log.info("%s printed: %r", function, printed)


def run_on_world(
    program: str, function: str, methods: Mapping[str, Callable[..., Any]], given: list[Any], now: datetime
) -> Any:
    """What `function(world, *given)` returns, where `world` has just those methods. Raises `Crash`."""
    host = SimpleNamespace(**methods)
    with _session({"datetime": now, "random_start": {"seed": function}}) as session:
        step = session.feed_start(
            f"{program}{function}(__world, *__given)",
            inputs={"__world": monty.ClassInstance(world(), allowed_methods=set(methods)), "__given": given},
            print_callback=lambda *_: None,
        )
        while not isinstance(step, monty.MontyComplete):
            step = _answer(step, host, program)
        return step.output


def _answer(step: monty.SyncSnapshot, host: object, program: str) -> monty.SyncSnapshot:
    if not isinstance(step, monty.FunctionSnapshot) or step.object_id is None:
        assert not isinstance(step, monty.MontyComplete)
        return step.resume_auto()  # With no files, modules or names on offer, this raises the usual error.
    # When `db` raises, the code is never resumed: no `except` can swallow a refusal or keep half a write.
    try:
        if isinstance(host, Db) and (method := step.function_name) not in METHODS:
            raise AttributeError(f'db has no method "{method}"; {suggest(method, sorted(METHODS))}')
        value = getattr(host, step.function_name)(*step.args, **step.kwargs)
    except (Refusal, Finished):
        raise
    except Exception as error:
        line = program.encode().count(b"\n", 0, step.position.start) + 1
        raise Crash(toolcode.cause_of(error), line) from error
    return step.resume({"return_value": value})


@contextmanager
def _session(policy: monty.OSPolicy, budget: Budget | None = None) -> Iterator[monty.MontySession]:
    seconds = min(budget.seconds, toolcode.MAX_SECONDS) if budget else toolcode.MAX_SECONDS
    limits: monty.ResourceLimits = {
        "max_feed_duration_secs": seconds,
        "max_memory": MAX_MEMORY,
        "max_suspensions": toolcode.MAX_DB_CALLS,
    }
    try:
        with _pool().checkout(limits=limits, os_policy={**policy, "sleep": "zero"}) as session:
            yield session
    except (monty.MontyError, OSError) as error:
        if _timed_out(error):
            if budget:
                budget.exhaust()
            raise Crash(f"it ran for more than {seconds:g} seconds") from None
        if not isinstance(error, monty.MontyRuntimeError | monty.MontySyntaxError):
            raise Crash(f"the sandbox failed: {error}") from None
        lines = [frame.line for frame in error.traceback() if frame.filename.startswith("<python-input")]
        raise Crash(error.display("type-msg"), lines[-1] if lines else None) from None


def _timed_out(error: Exception) -> bool:
    if isinstance(error, monty.MontyCrashedError):
        return error.timed_out
    return isinstance(error, monty.MontyRuntimeError) and isinstance(error.exception(), TimeoutError)


def _pool() -> monty.Monty:
    with _pools_lock:
        if (pid := os.getpid()) not in _pools:
            pool = monty.Monty(
                min_processes=0,
                max_processes=_MAX_WORKERS,
                request_timeout=60,
                execution_clock="cpu" if sys.platform == "linux" else "wall",
            )
            _pools[pid] = pool.__enter__()
        return _pools[pid]


@atexit.register
def _close() -> None:
    if pool := _pools.pop(os.getpid(), None):
        pool.__exit__(None, None, None)
