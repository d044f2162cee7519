"""A remote pool that needs no Ray. Jobs and results travel as bytes, and its workers can be made to die."""

import pickle
from contextlib import nullcontext

from worldfleet.build.cluster import connecting
from worldfleet.build.pool import Pool, WorkerDied, attempt
from worldfleet.tasks import shipping


class Faraway(Pool):
    """While a job runs, the workspace's services are gone. `dies` is given each try's number and job."""

    size, is_remote = 3, True

    def __init__(self, workspace, dies=lambda number, job: False):
        self._servers, self._dies = workspace / "servers", dies
        self.tries = self.deaths = self.shared = 0
        shipping._unpacked.cache_clear()

    def install(self, monkeypatch):
        monkeypatch.setattr(connecting, "pool_at", lambda _: nullcontext(self))
        return self

    def share(self, value):
        self.shared += 1
        return super().share(value)

    async def run_once(self, work, job):
        self.tries += 1
        hidden = self._servers.rename(self._servers.with_name("hidden"))
        try:
            result = pickle.dumps(attempt(*pickle.loads(pickle.dumps((work, job)))))
        finally:
            hidden.rename(self._servers)
        if self._dies(self.tries, job):
            self.deaths += 1
            raise WorkerDied
        return pickle.loads(result)


def every_third(number, _job):
    return number % 3 == 0
