"""Starting or joining a Ray cluster, without the things that Ray does unasked."""

import logging
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from worldfleet.build.pool import CORES, Pool
from worldfleet.formats.errors import BadInput

_LOCAL = "local"

_ALWAYS = {
    # Otherwise Ray takes the address from which a public one is reached, even in place of loopback.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    # Under `uv run`, Ray would upload the current folder.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
}
"""Ray reads these when it is imported."""
_CONNECT_SECONDS = 5
_JOINING = {"RAY_NUM_REDIS_GET_RETRIES": "1", "RAY_py_gcs_connect_timeout_s": str(_CONNECT_SECONDS)}
"""By default Ray tries for minutes."""


@contextmanager
def pool_at(address: str | None) -> Iterator[Pool]:
    """The Ray cluster whose head is at `HOST:PORT`, a new one for `local`, or else this machine's cores."""
    if address is None:
        yield CORES
        return
    if find_spec("ray") is None:
        raise BadInput(
            "--ray needs Ray, which is not installed", "in worldfleet's clone: pip install '.[ray]'"
        )
    with _alone() if address == _LOCAL else _joined(address):
        from worldfleet.build.cluster.workers import Cluster

        yield Cluster()


@contextmanager
def unobtrusive(**settings: str) -> Iterator[None]:
    """Within this, a node that is started binds and contacts loopback only."""
    with (
        patch.dict(os.environ, _ALWAYS | settings),
        # With the dashboard and usage statistics off, its process would still ask three clouds for metadata.
        patch("ray._private.node.Node.start_api_server"),
        # Ray would report each death of a worker on standard output, amid the result.
        patch("ray._private.worker.print_to_stdstream"),
    ):
        yield


@contextmanager
def _alone() -> Iterator[None]:
    # With a token of its own, other users cannot run code on it, and Ray writes none into ~/.ray.
    settings = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32), "RAY_worker_niceness": "0"}
    # Its sockets lie in the folder, and TMPDIR may be too long for their paths.
    short = os.environ.get("RAY_TMPDIR", "/tmp" if os.name == "posix" else None)
    with (
        TemporaryDirectory(prefix="ray", dir=short, ignore_cleanup_errors=True) as folder,
        unobtrusive(**settings),
        # Of a TPU, Ray would ask the cloud's metadata.
        _session(_LOCAL, num_cpus=CORES.size, num_gpus=0, resources={"TPU": 0}, _temp_dir=folder),
    ):
        yield


@contextmanager
def _joined(address: str) -> Iterator[None]:
    _knock(address)
    with unobtrusive(**_JOINING):
        from ray._private.services import find_node_ids

        if not find_node_ids():
            hint = f"make it one: ray start --address {address} --num-cpus 0"
            raise BadInput(f"--ray {address}: this machine is not a node of a Ray cluster", hint)
        with _session(address):
            yield


def _knock(address: str) -> None:
    try:
        parts = urlsplit(f"//{address}")
        if parts.netloc != address or not parts.hostname or not parts.port:
            raise ValueError(address)
        socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
    except ValueError:
        hint = "give `local`, or the HOST:PORT that `ray start --head` printed"
        raise BadInput(f"--ray {address}: is not the address of a cluster's head", hint) from None
    except OSError as error:
        hint = "check it with `ray status --address HOST:PORT`, or give `local`"
        raise BadInput(f"--ray {address}: does not answer: {error.strerror or error}", hint) from None


@contextmanager
def _session(address: str, **options: Any) -> Iterator[None]:
    import ray

    # Ray logs the command lines of drivers, and of large processes. This one may hold an API key.
    ray._raylet.setproctitle("worldfleet")
    ours = signal.getsignal(signal.SIGTERM)
    try:
        try:
            # Workers import from the driver's folder first, and would run a `yaml.py` there.
            with chdir(os.sep):
                ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False, **options)
        except Exception as error:  # Ray raises even `Exception` itself.
            cause = " ".join(str(error).split())
            hint = "check that Ray works here, and that its version and Python's are the cluster's"
            raise BadInput(f"--ray {address}: Ray failed: {cause}", hint) from None
        signal.signal(signal.SIGTERM, ours)
        yield
    finally:
        ray.shutdown(wait_for_processes=True)
