"""Work for the pool, in a module that its workers can import."""

import os
import signal


def invert(number):
    if number < 0:
        os.kill(os.getpid(), signal.SIGKILL)
    return 1 / number


def interrupt_and_hang(folder):
    """Do what Ctrl-C does in a terminal: signal every process of the command."""
    (folder / str(os.getpid())).touch()
    os.killpg(0, signal.SIGINT)
    signal.pause()
