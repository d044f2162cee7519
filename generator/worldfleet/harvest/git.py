"""Reads one commit of a git repository.

Nothing is checked out, so no hook, filter, submodule or link of the repository comes into play: the files
that can be read are copied out of its objects.
"""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, TemporaryFile
from urllib.parse import unquote

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.files import GENERIC_STEMS, SUFFIXES, read_path
from worldfleet.harvest.licences import LICENCE_FILE, licence_of
from worldfleet.harvest.openapi.references import REFERABLE
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.parsing import MAX_BYTES, encodable, plain
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.secrets import Secrets

MAX_SIZE = 256 << 20
"""Bytes fetched; and again, bytes copied out."""
MAX_FILES = 20_000

_PROTOCOLS = ("https", "http", "ssh", "git", "file")
_SCP = r"[\w.-]+@\w[\w.-]*:[^\s:]+"
_FORGE = r"https://(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w.-]+/[\w.-]+"
_REPOSITORY = re.compile(
    rf"git\+\w+:.*|(git|ssh)://.*|{_SCP}|(https?|file)://[^?#\s]*\.git/?(#.*)?|{_FORGE}/?(#.*)?",
    re.IGNORECASE,
)
_PAGE = re.compile(
    rf"(?P<address>{_FORGE})(?:/|\?tab=.*"
    r"|/(?:(?:-/)?(?:tree|blob)|src(?:/branch|/tag|/commit)?)/(?P<ref>[^/?#]+)/?(?P<path>[^?#]*)(?:[?#].*)?)",
    re.IGNORECASE,
)
"""As a browser's address bar shows a repository, or a folder or a file in one."""
_ADDRESS = re.compile(rf"({'|'.join(_PROTOCOLS)})://(?!-)[^\x00-\x1f]+|(?!-){_SCP}")
_REF = re.compile(r"\w[\w./-]*")
_SETTINGS = (f"core.hooksPath={os.devnull}", "gc.auto=0", "maintenance.auto=false", "fetch.unpackLimit=1")
_KEPT_VARIABLES = ("GIT_SSH", "GIT_SSL_", "GIT_ASKPASS", "GIT_CONFIG_", "GIT_EXEC_PATH", "GIT_PROXY_")


@dataclass(frozen=True)
class Repository:
    address: str
    shown: str
    ref: str
    folder: str
    secrets: Secrets

    @property
    def place(self) -> str:
        """What the place of each of its services starts with."""
        return f"{self.shown}#{self.ref}:{self.folder}{'/' * bool(self.folder)}"

    @property
    def name(self) -> str:
        return service_name(re.split(r"[/:]", self.shown.rstrip("/"))[-1].removesuffix(".git"))


def as_repository(source: str) -> Repository | Skipped | None:
    """None, unless `source` is written as a repository: `ADDRESS[#REF[:FOLDER]]`."""
    if os.path.isfile(f"{source}/HEAD") and os.path.isdir(f"{source}/objects"):  # noqa: PTH112, PTH113
        source = f"git+{Path(source).resolve().as_uri()}"
    elif page := _PAGE.fullmatch(source):
        source = f"{page['address']}#{page['ref'] or ''}:{unquote(page['path'] or '')}"
    elif os.path.exists(source) or not _REPOSITORY.fullmatch(source):  # noqa: PTH110
        return None
    address, _, within = source.removeprefix("git+").partition("#")
    ref, _, folder = within.partition(":")
    secrets = Secrets()
    shown = encodable(secrets.show_url(address.replace(" ", "%20")))
    if not _ADDRESS.fullmatch(address):
        return skip(shown, BadInput("is not a repository's address", f"use one of {', '.join(_PROTOCOLS)}"))
    if ref and not _REF.fullmatch(ref):
        return skip(
            shown, BadInput(f'"{ref}" is not a branch, a tag or a commit', "write ADDRESS#REF:FOLDER")
        )
    return Repository(address, shown, ref, folder.strip("/"), secrets)


def read_repository(repository: Repository, reading: Reading) -> list[Found | Skipped]:
    """The services in its files. Client configurations among them are left alone."""
    with TemporaryDirectory(prefix="worldfleet-") as scratch:
        git = _Git(Path(scratch, "objects"), repository.secrets, reading.timeout)
        root = Path(scratch, "files", repository.name).resolve()
        try:
            commit = git.fetch(repository)
            _copy_out(git, commit, repository.folder, root)
        except BadInput as error:
            return [skip(repository.shown, error)]
        outcomes = list(read_path(root / repository.folder, replace(reading, within=root)))
        found = [_placed(one, repository, root, commit) for one in outcomes if isinstance(one, Found)]
    # Most files of a repository are about something else, so their reasons would only be noise.
    unread = [os.path.relpath(one.source, root) for one in outcomes if isinstance(one, Skipped)]
    unread = ["its pages" if name == "." else name for name in unread]
    listed = ", ".join(unread[:5]) + f" and {len(unread) - 5:,} more" * (len(unread) > 5)
    hint = "" if found else "harvest the running server instead: give its command or URL"
    return [
        *found,
        *[skip(repository.shown, BadInput(f"no tools were found in {listed}", hint))] * bool(unread),
    ]


def _placed(found: Found, repository: Repository, root: Path, commit: str) -> Found:
    path = Path(found.origin)
    inside = path.relative_to(root).as_posix()
    spec = found.spec
    changes = {
        "name": repository.name if spec.name in GENERIC_STEMS else spec.name,
        "source": f"{repository.shown}#:{inside}",
        "commit": commit,
        "licence": spec.licence or licence_of(path, root),
    }
    place = f"{repository.shown}#{repository.ref}:{inside}"
    return replace(found, spec=spec.model_copy(update=plain(changes)), origin=place, place=place)


def _copy_out(git: "_Git", commit: str, folder: str, root: Path) -> None:
    # An OpenAPI document may refer to the files beside and below it.
    scope = str(PurePosixPath(folder).parent) if folder.lower().endswith(REFERABLE) else folder
    wanted = list(_readable(git.run("ls-tree", "-r", "-l", "-z", commit), scope))
    if not any(_is_source(path, folder) for _, _, path in wanted):
        where = f' under "{folder}"' if folder else ""
        raise BadInput(f"holds no {', '.join(SUFFIXES)} files{where}", "check the address")
    if len(wanted) > MAX_FILES or sum(size for _, size, _ in wanted) > MAX_SIZE:
        raise BadInput(
            f"has more than {MAX_FILES:,} files or {MAX_SIZE >> 20} MiB to read",
            "name a folder: ADDRESS#:FOLDER",
        )
    data = git.run("cat-file", "--batch", given="".join(f"{blob}\n" for blob, _, _ in wanted))
    end = -1
    for _, size, path in wanted:
        start = data.index(b"\n", end + 1) + 1
        end = start + size
        # A name that this file system refuses must not sink the other files.
        with suppress(OSError):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(data[start:end])


def _readable(tree: bytes, folder: str) -> Iterator[tuple[str, int, PurePosixPath]]:
    """The object, size and path of each plain file that a reader takes, and of the licences."""
    for line in filter(None, tree.decode(errors="replace").split("\0")):
        facts, _, name = line.partition("\t")
        mode, _, blob, size = facts.split()
        path = PurePosixPath(name)
        # Hidden names include `..`, which a crafted tree can hold.
        if re.search(r"(^|/)(\.|/|node_modules/)|[\\:]", name) or not mode.startswith("100"):
            continue
        is_wanted = _is_source(path, folder) or LICENCE_FILE.fullmatch(path.name)
        if is_wanted and size.isdigit() and int(size) <= MAX_BYTES:
            yield blob, int(size), path


def _is_source(path: PurePosixPath, folder: str) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_relative_to(folder)


class _Git:
    """Runs git on a scratch repository, within one limit of time for all its steps."""

    def __init__(self, folder: Path, secrets: Secrets, timeout: float) -> None:
        self._folder, self._secrets, self._timeout = folder, secrets, timeout
        self._deadline = time.monotonic() + timeout
        # Inside a git hook, the inherited variables would point every step at the user's own repository.
        self._env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("GIT_") or name.startswith(_KEPT_VARIABLES)
        } | {"GIT_DIR": str(folder), "GIT_ALLOW_PROTOCOL": ":".join(_PROTOCOLS), "GIT_TERMINAL_PROMPT": "0"}

    def fetch(self, repository: Repository) -> str:
        """Gives the commit."""
        self.run("init", "--quiet", "--bare", "--template=")
        options = "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules"
        self.run("fetch", *options, "--", repository.address, repository.ref or "HEAD")
        return self.run("rev-parse", "--verify", "FETCH_HEAD^{commit}").decode().strip()

    def run(self, *words: str, given: str = "") -> bytes:
        command = ["git", *(word for setting in _SETTINGS for word in ("-c", setting)), *words]
        with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
            stdin.write(given.encode())
            stdin.seek(0)
            try:
                process = subprocess.Popen(
                    command, stdin=stdin, stdout=stdout, stderr=stderr, env=self._env, start_new_session=True
                )
            except FileNotFoundError:
                raise BadInput("git is not installed", "install it") from None
            try:
                self._wait(process, stdout.fileno(), stderr.fileno())
            finally:
                _end(process)
            stdout.seek(0)
            stderr.seek(0)
            if process.returncode:
                said = " ".join(self._secrets.scrub(stderr.read(4096).decode(errors="replace")).split())
                raise BadInput(
                    f"git {words[0]} failed: {said[:300]}", "check the address, and your access to it"
                )
            return stdout.read()

    def _wait(self, process: "subprocess.Popen[bytes]", *outputs: int) -> None:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
            written = sum(os.fstat(output).st_size for output in outputs)
            if self._fetched() > MAX_SIZE or written > 2 * MAX_SIZE:
                raise BadInput(f"is larger than {MAX_SIZE >> 20} MiB", "clone it, and harvest a folder of it")
            if process.returncode is not None:
                return
            if time.monotonic() > self._deadline:
                raise BadInput(f"was not fetched within {self._timeout:g} s", "raise --timeout")

    def _fetched(self) -> int:
        size = 0
        for pack in self._folder.glob("objects/pack/*"):
            with suppress(FileNotFoundError):  # git renames them
                size += pack.stat().st_size
        return size


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With its helpers, which hold the connection."""
    if process.poll() is None:
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
