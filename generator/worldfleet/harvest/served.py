"""Reads a URL that serves a document, and is no MCP server."""

from pathlib import Path
from tempfile import TemporaryDirectory

from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.downloads import download, names_a_file
from worldfleet.harvest.files import read_path
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.targets import LiveSource, Remote


def is_document(source: LiveSource) -> bool:
    """Whether the URL itself says so."""
    return isinstance(source.target, Remote) and names_a_file(source.target.url)


def read_document(source: LiveSource, reading: Reading) -> list[Found | Skipped]:
    assert isinstance(source.target, Remote)
    with TemporaryDirectory() as folder:
        try:
            path, url = download(source.target.url, Path(folder), source.target.headers, reading.timeout)
        except BadInput as error:
            return [skip(source.shown, BadInput(error.message.partition(": ")[2], error.hint))]
        return [_from(source, outcome) for outcome in read_path(path, reading, url)]


def or_document(source: LiveSource, answer: Found | Skipped, reading: Reading) -> list[Found | Skipped]:
    """What the URL serves, if it answered, but not as an MCP server."""
    failed = isinstance(answer, Skipped) and not answer.reason.startswith("no list of tools within")
    if failed and isinstance(source.target, Remote):
        outcomes = read_document(source, reading)
        if any(isinstance(outcome, Found) for outcome in outcomes):
            return outcomes
    return [answer]


def _from(source: LiveSource, outcome: Found | Skipped) -> Found | Skipped:
    """`outcome` as the URL's, and not the temporary file's."""
    if isinstance(outcome, Skipped):
        return Skipped(source=source.shown, reason=source.secrets.scrub(outcome.reason))
    data = source.secrets.scrub_json(outcome.spec.to_data())
    skipped = [entry | {"source": source.shown} for entry in data.get("skipped", [])]
    spec = Spec.model_validate(data | {"source": source.shown, "skipped": skipped})
    return Found(spec, origin=f"{source.text} {spec.name}", qualifier=source.target.name)
