"""Running a command in this process, and seeing what it did to a folder."""

import io
import subprocess
from contextlib import redirect_stderr, redirect_stdout

from worldfleet.cli.main import main


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            main(list(map(str, arguments)))
    except SystemExit as ended:
        return subprocess.CompletedProcess(arguments, ended.code, out.getvalue(), err.getvalue())


def succeed(*arguments):
    """What it printed as its result."""
    done = run(*arguments)
    assert done.returncode == 0, done
    return done.stdout


def stored_files(root):
    """The bytes of each file, but for locks, SQLite's logs and the cached bases."""
    paths = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if not name.endswith((".lock", "-wal", "-shm")) and ".worldfleet/bases/" not in name
    }
