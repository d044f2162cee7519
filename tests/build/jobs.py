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


def die_twice(mark):
    mark.write_text(tries := f"{mark.read_text()}x")
    return tries if len(tries) == 3 else invert(-1)


def die_afterwards(work, job):
    work(job)
    invert(-1)


def kill_node(work, job):
    """A Ray worker is a child of its node's raylet."""
    os.kill(os.getppid(), signal.SIGKILL)
    die_afterwards(work, job)
