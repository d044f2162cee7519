"""A service's rows and the record of its research, on disk."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from filelock import FileLock, Timeout

from worldfleet.build.data.orders import place_rows
from worldfleet.build.data.placing import SOURCE_KEY, Row
from worldfleet.build.files import read_service
from worldfleet.build.outcome import Built
from worldfleet.build.refresh import select_services
from worldfleet.formats.documents import json_lines
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.research import Research
from worldfleet.formats.service import Service
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Workspace
from worldfleet.formats.writing import write_whole
from worldfleet.runtime.seeding.fixed import Given, checked
from worldfleet.studio.research.merging import Stock

_FILE = "research.json"


@dataclass(frozen=True)
class Holdings:
    workspace: Workspace
    service: str

    def __post_init__(self) -> None:
        select_services(self.workspace, [self.service])

    def record(self) -> Research:
        path = self.workspace.service_folder(self.service) / _FILE
        return Research.read(path) if path.exists() else Research()

    def save(self, record: Research) -> None:
        write_whole(self.workspace.service_folder(self.service) / _FILE, record.to_json())

    @contextmanager
    def alone(self) -> Iterator[None]:
        self.workspace.state.mkdir(exist_ok=True)
        try:
            held = FileLock(self.workspace.state / f"research-{self.service}.lock").acquire(timeout=0)
        except Timeout:
            raise BadInput(f"{self.service} is being researched already", "wait for that to end") from None
        with held:
            yield

    def stocks(self) -> dict[str, Stock]:
        """Each table's rows in `data/`, whoever put them there. Invented rows are not among them."""
        files, folder = read_service(self.workspace, self.service), f"servers/{self.service}"
        for needed in (f"{folder}/service.yaml", f"{folder}/blueprint.yaml"):
            if needed not in files:
                raise BadInput(f"{needed}: no such file", "research needs a service that was generated")
        tables = Service.parse(files[f"{folder}/service.yaml"], f"{folder}/service.yaml").tables
        rows = checked(tables, (row for name in tables for row in _given(files, folder, name)))
        return {name: _stock(table, rows.get(name, [])) for name, table in tables.items()}

    def place(self, stocks: dict[str, Stock]) -> Built:
        rows = {name: _completed(stock) for name, stock in stocks.items()}
        return place_rows(self.workspace, self.service, rows, extending=True)


def chosen(stocks: dict[str, Stock], names: Sequence[str]) -> list[str]:
    """The tables named, or else all."""
    for name in names:
        if name not in stocks:
            raise BadInput(f"--table {name}: there is no such table", suggest(name, stocks))
    return list(dict.fromkeys(names or stocks))


def _given(files: Mapping[str, str], folder: str, table: str) -> Iterator[Given]:
    path = f"{folder}/data/{table}.jsonl"
    for place, row in json_lines(files.get(path, ""), path, "write one object on each line"):
        yield place, table, row


def _stock(table: Table, rows: list[Row]) -> Stock:
    """Ids that placing set aside are keys again, so that it judges them together with new ones."""
    if SOURCE_KEY not in table.lookup:
        return Stock(table, rows)
    columns = {name: column for name, column in table.columns.items() if name != SOURCE_KEY}
    lookup = [name for name in table.lookup if name != SOURCE_KEY]
    rows = [{table.key if own == SOURCE_KEY else own: value for own, value in row.items()} for row in rows]
    return Stock(table.model_copy(update={"columns": columns, "lookup": lookup}), rows)


def _completed(stock: Stock) -> list[Row]:
    """Once one row has a column, placing leaves it empty in the others, which had its default until now."""
    used = {own for row in stock.rows for own in row}
    columns = stock.table.columns
    defaults = {
        own: columns[own].default for own in columns if own in used and columns[own].default is not None
    }
    earlier, added = stock.rows[: stock.given], stock.rows[stock.given :]
    return [row | {own: defaults[own] for own in defaults if own not in row} for row in earlier] + added
