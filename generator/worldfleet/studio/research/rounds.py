"""The agent's loop: see what is lacking, read pages, merge what they hold, and place it."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING

import anyio
from httpx2 import URL

from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput
from worldfleet.formats.research import Visit
from worldfleet.harvest.data.dataset import UNSTATED, Conventions
from worldfleet.llm.endpoint import Endpoint
from worldfleet.llm.errors import BudgetSpent, EndpointUnusable, ModelError
from worldfleet.runtime.db.cells import quoted
from worldfleet.runtime.db.times import iso
from worldfleet.studio.research.fetching import Fetcher, Unfetched
from worldfleet.studio.research.findings import Findings, PageRead, TableState, remarks_on, shortened
from worldfleet.studio.research.frontier import Frontier
from worldfleet.studio.research.gaps import Gap, empty_cells, gaps_of, queries_for
from worldfleet.studio.research.holdings import Holdings, chosen
from worldfleet.studio.research.merging import Stock
from worldfleet.studio.research.pages import read_page
from worldfleet.studio.research.prose import mine_prose
from worldfleet.studio.research.provenance import mined_rows
from worldfleet.studio.research.reach import Reach
from worldfleet.studio.research.references import cited_rows, translate_ids
from worldfleet.studio.research.searching import RESULTS, Search
from worldfleet.studio.research.sifting import Sieve

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

PAGES = 10
"""The most that one round reads."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    reach: Reach
    search: Search | None = None
    about: str = ""
    tables: Sequence[str] = ()
    rounds: int
    again: bool = False
    conventions: Conventions = UNSTATED
    endpoint: Endpoint | None = None
    budget: int | None = None


def research(holdings: Holdings, plan: Plan, tell: Callable[[str], None]) -> Findings:
    """Goes on from where the last run ended. Each round's rows are placed before the next begins."""
    with holdings.alone():
        return anyio.run(_Agent(holdings, plan, tell).run)


class _Agent:
    def __init__(self, holdings: Holdings, plan: Plan, tell: Callable[[str], None]) -> None:
        self._holdings, self._plan, self._tell = holdings, plan, tell
        self._record, self._stocks = holdings.record(), holdings.stocks()
        self._wanted = chosen(self._stocks, plan.tables)
        self._model = plan.endpoint.model if plan.endpoint else ""
        self._frontier = Frontier(self._record, plan.reach, self._model, again=plan.again)
        self._asked: dict[str, list[URL] | str] = {}
        self._chat: Chat | None = None
        self._read: list[tuple[Visit, Sieve]] = []
        self._findings = Findings(holdings.service, {name: TableState() for name in self._wanted})

    async def run(self) -> Findings:
        plan, findings = self._plan, self._findings
        async with AsyncExitStack() as stack:
            fetcher = await stack.enter_async_context(Fetcher(plan.reach))
            if plan.endpoint:
                from worldfleet.llm.chat import Chat  # `openai` is slow to import.

                cache = self._holdings.workspace.state / "replies"
                self._chat = await stack.enter_async_context(
                    Chat(plan.endpoint, cache=cache, budget=plan.budget)
                )
            stack.callback(self._save)
            await self._place()
            while findings.rounds < plan.rounds and not findings.stopped and await self._round(fetcher):
                findings.rounds += 1
                await self._place()
                self._reconsider()
                await self._place()
        mined = Counter(row.table for row in mined_rows(self._record, self._stocks))
        for name, state in findings.tables.items():
            stock = self._stocks[name]
            state.rows, state.mined, state.empty = len(stock.rows), mined[name], empty_cells(stock)
        findings.queries, findings.waiting = list(self._asked), len(self._frontier.waiting())
        findings.pages = [PageRead.of(visit) for visit, _ in self._read]
        findings.tokens = self._chat.usage.total if self._chat else 0
        return findings

    async def _round(self, fetcher: Fetcher) -> bool:
        """Whether there was anything to do."""
        gaps = gaps_of({name: self._stocks[name] for name in self._wanted})
        if not gaps:
            self._findings.notes.append("no table has a column that a page could fill")
            return False
        self._frontier.aim(gaps)
        searched = await self._search(gaps)
        if not searched and not self._frontier.best():
            return False
        self._tell(f"round {self._findings.rounds + 1}: looking for {', '.join(gaps)}")
        for _ in range(PAGES):
            if self._findings.stopped or not (lead := self._frontier.best()):
                break
            self._tell(f"  {lead[0]}")
            await self._visit(fetcher, *lead, gaps)
        return True

    async def _search(self, gaps: dict[str, Gap]) -> bool:
        plan = self._plan
        old = {*self._asked, *(() if plan.again else self._record.queries)}
        fresh = (query for query in queries_for(gaps, plan.about) if query not in old)
        if not plan.search or not (queries := list(islice(fresh, PAGES // RESULTS))):
            return False
        for query, answer in (await plan.search.ask(queries)).items():
            self._asked[query] = answer
            if isinstance(answer, str):
                self._findings.notes.append(f"the search for {quoted(query)} was refused: {answer}")
            else:
                self._frontier.offer(answer)
        return True

    async def _visit(self, fetcher: Fetcher, url: URL, called: str, gaps: dict[str, Gap]) -> None:
        visit = Visit(url=str(url), time=iso(datetime.now(UTC)))
        sieve = Sieve(self._stocks, self._wanted, self._plan.conventions)
        try:
            fetched = await fetcher.fetch(url)
            if fetched.url != url:
                visit.url, visit.via = str(fetched.url), str(url)
            if visit.url in self._frontier.done:
                self._frontier.close(str(url))
                return
            page = read_page(fetched, called)
        except Unfetched as why:
            visit.problem, visit.unfinished = str(why), why.passing
        except BadInput as error:
            visit.problem = error.message
        else:
            sieve.notes += page.notes
            for method, dataset in page.datasets:
                sieve.sift(method, dataset, page.titles)
            is_read = await self._read_prose(page.prose, gaps, sieve)
            visit.model, visit.unfinished = self._model, sieve.in_doubt or not is_read
            visit.finds, visit.pending = sieve.finds, bool(sieve.finds)
            visit.notes = shortened(sieve.notes)
            self._frontier.follow(page.links, fruitful=bool(sieve.finds))
        self._frontier.close(str(url), visit.url)
        self._read.append((visit, sieve))
        self._note(visit)

    async def _read_prose(self, prose: str, gaps: dict[str, Gap], sieve: Sieve) -> bool:
        try:
            if self._chat:
                await mine_prose(self._chat, prose, gaps, sieve)
        except EndpointUnusable:
            raise
        except BudgetSpent as spent:
            self._findings.stopped = spent.line
        except ModelError as error:
            sieve.notes.insert(0, f"the model did not read it: {error.message}")
        else:
            return True
        return False

    def _note(self, visit: Visit) -> None:
        """An earlier visit stays only for the finds that this one no longer has."""
        visits = self._record.visits
        for old in visits:
            if old.url == visit.url:
                old.finds = [find for find in old.finds if find not in visit.finds]
        visits[:] = [old for old in visits if old.finds or old.url not in (visit.url, visit.via)]
        visits.append(visit)

    def _reconsider(self) -> None:
        """A list that was like no table may be known by now, from the rows that it shares with one."""
        for visit, first in self._read:
            for note, stray in list(first.strays.items()):
                sieve = Sieve(self._stocks, self._wanted, self._plan.conventions)
                sieve.sift(*stray, ())
                if sieve.finds:
                    del first.strays[note]
                    visit.finds, visit.pending = visit.finds + sieve.finds, True
                    visit.notes = [own for own in visit.notes if own != note] + sieve.notes

    async def _place(self) -> None:
        if not (visits := [visit for visit in self._record.visits if visit.pending]):
            return
        self._stocks = self._holdings.stocks()  # The user may have edited them meanwhile.
        for visit in visits:
            translate_ids(visit, self._record.visits, self._stocks)
        self._save()  # No row reaches a table before its source is on disk.
        counts = {name: len(stock.rows) for name, stock in self._stocks.items()}
        changed = self._merge(visits)
        try:
            if changed:
                await self._gate(changed)
        except BadInput:
            for visit in visits:  # Left pending, they would fail every later run too.
                visit.finds, visit.pending, visit.unfinished = [], False, True
            raise
        for name, stock in self._stocks.items():  # Placing adds the rows that found ones refer to.
            if added := len(stock.rows) - counts.get(name, 0):
                self._findings.tables.setdefault(name, TableState()).added += added
        for visit in visits:
            visit.pending = False
        self._save()

    def _merge(self, visits: list[Visit]) -> dict[str, Stock]:
        """Gives the tables that changed."""
        stocks, changed = self._stocks, {}
        lists = [
            (visit, one.table, one.rows) for visit in visits for one in visit.finds if one.table in stocks
        ]
        # Among invented rows, placing itself adds one for each name that is cited.
        real = {name for _, name, _ in lists} | {name for name in stocks if stocks[name].table.supplied}
        lists += [
            (visit, *cited) for visit in visits for cited in cited_rows(visit, stocks) if cited[0] in real
        ]
        for visit, name, rows in lists:
            merged = stocks[name].merge(stocks[name].own(rows))
            visit.notes += [note for note in remarks_on(merged, stocks[name]) if note not in visit.notes]
            if merged.added or merged.filled:
                self._findings.tables.setdefault(name, TableState()).filled += merged.filled
                changed[name] = stocks[name]
        return changed

    async def _gate(self, changed: dict[str, Stock]) -> None:
        built = await anyio.to_thread.run_sync(self._holdings.place, changed)
        notes = [*built.notes, *(one.reason for one in built.unplaced)]
        notes += [
            f"{name}: found rows replace the invented ones"
            for name in changed
            if not changed[name].table.supplied
        ]
        if built.failures:
            notes.append(f"{counted(built.failures, 'test case')} failed: see `worldfleet test {built.name}`")
        self._findings.notes += [note for note in notes if note not in self._findings.notes]
        self._stocks = self._holdings.stocks()

    def _save(self) -> None:
        record = self._record
        read = self._frontier.done - {visit.url for visit in record.visits if visit.unfinished}
        for query, urls in self._asked.items():
            if isinstance(urls, list) and query not in record.queries and read.issuperset(map(str, urls)):
                record.queries.append(query)
        if record.visits or record.queries:
            self._holdings.save(record)
