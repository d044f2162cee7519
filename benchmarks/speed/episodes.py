"""What an episode costs: to start, to keep, and to write to for a long time."""

import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import psutil
from benchmarks.speed import wire
from benchmarks.speed.by_hand import Tools, connect
from benchmarks.speed.measuring import Figure, each, interleaved, require
from benchmarks.speed.worlds import NAME, Desk


def start() -> list[Figure]:
    large, small, numbers = Desk(1_000_000), Desk(1_000), count()
    image = large.file.read_bytes()

    def ours(desk: Desk) -> None:
        args = desk.rename(next(numbers))
        with desk.world.episode() as episode:
            [change] = episode.call(NAME, "update_ticket", args).changes
        require(change.after["subject"] == args["subject"], "we wrote")

    def copy() -> None:
        args, db = large.rename(next(numbers)), connect(image=image)
        require(Tools(db).update_ticket(**args)["subject"] == args["subject"], "the copy was written to")
        db.close()

    def process() -> None:
        params = {"name": "update_ticket", "arguments": large.rename(next(numbers))}
        with tempfile.TemporaryDirectory() as folder:
            own = shutil.copyfile(large.file, Path(folder, "episode.sqlite"))
            with wire.running("benchmarks.speed.fastmcp_server", own) as server:
                ticket = wire.over_stdio(server, "tools/call", params)["structuredContent"]
        require(ticket["subject"] == params["arguments"]["subject"], "the process wrote")

    at_large, at_small, copied, spawned = interleaved(
        5,
        lambda: each(lambda: ours(large), 1000),
        lambda: each(lambda: ours(small), 1000),
        lambda: each(copy),
        lambda: each(process),
    )
    what = "Start, one write, close: 1,000,000 rows"
    return [
        Figure(what, "a copy in memory", "s", at_large, copied, 1 / 100),
        Figure(what, "a fastmcp process", "s", at_large, spawned, 1 / 1000),
        Figure(what, "ours at 1,000 rows", "s", at_large, at_small, 2),
    ]


def memory() -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        resident = fresh.submit(_hold, 100_000).result()
    return [Figure("Memory: 100,000 live episodes of 10 writes", "the target", "B", resident, 1 << 30, 1)]


def _hold(number: int) -> int:
    """The resident size of the whole process. Each write is to another row, with text of its own."""
    desk = Desk(1_000)
    episodes = [desk.world.episode() for _ in range(number)]
    for at, episode in enumerate(episodes):
        for write in range(10):
            episode.call(NAME, "update_ticket", desk.rename(at * 10 + write))
    resident = psutil.Process().memory_info().rss
    for at in range(0, number, 100):
        subjects = {change.after["subject"] for change in episodes[at].diff()}
        require(subjects == {desk.rename(at * 10 + n)["subject"] for n in range(10)}, "each has its writes")
    return resident


def journal() -> list[Figure]:
    desk, early, late = Desk(1_000), [], []
    ticket = desk.ticket(0)
    args = {"customer_id": ticket["customer_id"], "agent_id": ticket["agent_id"], "subject": "Cannot sign in"}

    def write(episode, times: int) -> float:
        return each(lambda: episode.call(NAME, "create_ticket", args), times)

    shutil.rmtree(desk.world.shelf().folder, ignore_errors=True)
    with desk.world.episode("long") as long:
        write(long, 9_950)
        for number in range(5):
            with desk.world.episode(f"short-{number}") as short:
                write(short, 50)
                early.append(write(short, 100))
            late.append(write(long, 100))
        require(len(long.diff()) == 10_450, "every write was kept")
    return [
        Figure("The 10,000th write of a named episode", "its 100th", "s", median(late), median(early), 1.5)
    ]
