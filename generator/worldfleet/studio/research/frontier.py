"""The pages that could be read next, and which is most likely to hold what the tables lack."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from httpx2 import URL

from worldfleet.formats.research import Lead, Research
from worldfleet.harvest.data.naming import stem
from worldfleet.studio.research.gaps import Gap
from worldfleet.studio.research.merging import folded
from worldfleet.studio.research.pages import DATA_FILES, Link
from worldfleet.studio.research.reach import Reach, address_of

_NAMED, _SEARCHED, _ROW, _NEXT, _FILE, _NOUN, _FRUITFUL = 100, 20, 8, 8, 6, 3, 1
_MOST_LEADS = 5000
_ASSET = re.compile(r"\.(png|jpe?g|gif|svg|webp|ico|css|js|woff2?|mp[34]|pdf|zip|gz|xlsx?|xml)")


class Frontier:
    def __init__(self, record: Research, reach: Reach, model: str, *, again: bool) -> None:
        self._leads, self._reach = record.leads, reach
        self._given = dict.fromkeys(map(str, reach.sites), _NAMED)
        """Named by the user or by their search server. No file can put a page here."""
        self._gaps: Mapping[str, Gap] = {}
        self._scores: dict[str, int] = {}
        self.done: set[str] = set()
        for visit in {visit.url: visit for visit in record.visits}.values():
            if again or visit.unfinished or (model and not visit.model and not visit.problem):
                self._leads.setdefault(visit.url, Lead(promise=_NOUN if visit.finds else 0))
            else:
                self.done.update(filter(None, (visit.url, visit.via)))

    def aim(self, gaps: Mapping[str, Gap]) -> None:
        self._gaps, self._scores = gaps, {}

    def offer(self, urls: Iterable[URL]) -> None:
        for url in urls:
            self._given.setdefault(str(url), _SEARCHED)

    def follow(self, links: Iterable[Link], *, fruitful: bool) -> None:
        for link in links:
            url, suffix = str(link.url), PurePosixPath(link.url.path).suffix.lower()
            if url in self.done or _ASSET.fullmatch(suffix) or not self._reach.includes(link.url):
                continue
            promise = _FILE * (suffix in DATA_FILES) + fruitful * (_NEXT if link.is_next else _FRUITFUL)
            known = self._leads.get(url)
            if known or len(self._leads) < _MOST_LEADS:
                text = (known and known.text) or link.text
                self._leads[url] = Lead(text=text, promise=max(promise, known.promise if known else 0))
                self._scores.pop(url, None)

    def best(self) -> tuple[URL, str] | None:
        """The page, and the text of the link to it."""
        scores = self.waiting()
        if not scores:
            return None
        url = max(scores, key=scores.__getitem__)
        return URL(url), self._leads.get(url, Lead()).text

    def close(self, *urls: str) -> None:
        self.done.update(urls)
        for url in urls:
            self._leads.pop(url, None)

    def waiting(self) -> dict[str, int]:
        """The score of each page that may be read."""
        for url in self._leads.keys() - self._scores.keys():
            self._scores[url] = self._score(url, self._leads[url])
        scores = {url: self._scores[url] for url in self._leads} | self._given
        return {url: score for url, score in scores.items() if score >= 0 and url not in self.done}

    def _score(self, text: str, lead: Lead) -> int:
        """Negative for a lead of an earlier run, on a site that this one does not name."""
        if not (url := address_of(text)) or not self._reach.includes(url):
            return -1
        words = {*stem(url.path), *stem(lead.text)}
        names = {folded(lead.text), folded(PurePosixPath(url.path).stem.replace("_", " "))}
        gaps = self._gaps.values()
        return (
            lead.promise
            + _NOUN * any(gap.nouns & words for gap in gaps)
            + _ROW * any(gap.names & names for gap in gaps)
        )
