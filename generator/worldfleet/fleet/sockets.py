"""Taking a port."""

import errno
import os
import socket

from worldfleet.formats.errors import BadInput


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens on that address. Port 0 picks a free one."""
    if not 0 <= port <= 65535:
        raise BadInput(f"port {port} is out of range", "choose one from 1 to 65535, or 0 for any free one")
    try:
        # IPv4 first, since it is what clients try for `localhost`.
        family, kind, protocol, _, address = min(
            socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM), key=lambda found: found[0]
        )
    except (OSError, UnicodeError):
        raise BadInput(f'"{host}" is not an address', "name an address of this machine: 127.0.0.1") from None
    # asyncio turns Nagle's delay off only where the protocol is stated, which `create_server` omits.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # On Windows this option would share a busy port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            hint = "stop what is using it, or choose another with --port (0 picks a free one)"
            raise BadInput(f"port {port} on {host} is already in use", hint) from None
        hint = "choose another --host or --port"
        raise BadInput(f"cannot listen on {host}, port {port}: {error.strerror}", hint) from None
    return listener
