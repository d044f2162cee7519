"""The built-in helpdesk twin at any size, and the same rows as a plain SQLite file. Both are cached."""

import shutil
from functools import cached_property
from pathlib import Path

from benchmarks.speed.measuring import require

from worldfleet.build import loading
from worldfleet.formats.workspace import Workspace

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".worldfleet" / "bench"
NAME = "helpdesk"
TABLES = [f"{NAME}_{table}" for table in ("customers", "tickets", "agents", "tags", "comments")]


class Desk:
    def __init__(self, rows: int, manifest: str = f"services: [{NAME}]\n") -> None:
        """`rows` is of all tables together, which hold about 4.5 times the rows of a typical one."""
        typical = rows * 224 // 1000
        self.root, builtin = CACHE / str(typical), Workspace.builtin()
        own = Workspace(self.root)
        for folder in (Workspace.service_folder, Workspace.tests_folder):
            unwanted = shutil.ignore_patterns("report.json", "blueprint.yaml", "generated.json")
            shutil.copytree(folder(builtin, NAME), folder(own, NAME), dirs_exist_ok=True, ignore=unwanted)
        with (own.service_folder(NAME) / "service.yaml").open("a") as file:
            file.write(f"rows: {typical}\n")
        own.manifest_path(NAME).parent.mkdir(exist_ok=True)
        own.manifest_path(NAME).write_text(manifest)
        self.world = loading.load(NAME, workspace=self.root)
        with self.world.episode() as episode:
            held = sum(episode.sql(f"SELECT count(*) AS n FROM {table}")[0]["n"] for table in TABLES)
            require(rows <= held < 1.1 * rows, f"the world of {held:,} rows has about {rows:,}")
            self.tickets = episode.sql(f"SELECT id, customer_id, agent_id FROM {NAME}_tickets LIMIT 100")

    @cached_property
    def file(self) -> Path:
        """With the same indexes."""
        with self.world.episode() as episode:
            episode.export(path := self.root / "plain.sqlite", overwrite=True)
        return path

    def ticket(self, number: int) -> dict[str, str]:
        return self.tickets[number % len(self.tickets)]

    def rename(self, number: int) -> dict[str, str]:
        """Arguments of `update_ticket` that change a row, whatever it holds."""
        return {"ticket_id": self.ticket(number)["id"], "subject": f"Cannot sign in, day {number}"}
