"""Tasks written for the built-in help desk, with its rows found by query."""

from functools import cache

from worldfleet.build import loading
from worldfleet.formats.task import Step, View
from worldfleet.tasks.episode import start
from worldfleet.tasks.proof.admit import Proposal, Prover


@cache
def world(name="helpdesk"):
    return loading.load(name, workspace=HOME[0])


HOME = []
"""The workspace, which holds only caches."""


@cache
def prover(name="helpdesk"):
    return Prover(world(name))


def row(table, at=0):
    return world().episode().sql(f"SELECT * FROM helpdesk_{table} ORDER BY _rowid_")[at]


def step(tool, **arguments):
    service, _, name = tool.rpartition(".")
    return Step(service=service or "helpdesk", tool=name, arguments=arguments)


def admit(instruction, *steps, on="helpdesk", view=None, **more):
    return prover(on).admit(Proposal("custom", instruction, steps, **more), lambda _: view or View())


def attempt(task, *steps, answer=None):
    """The score of those steps. `$new` is the id that the step before gave."""
    episode, last = start(world(task.world), task), None
    for one in steps:
        arguments = {name: last if value == "$new" else value for name, value in one.arguments.items()}
        result = episode.call(one.service, one.tool, arguments)
        assert result.ok, result.error
        last = result.value.get("id")
    return episode.score(answer)


def failed(score):
    return {check.name: check.explanation for check in score.checks if not check.passed}


def urgent_task(**more):
    ticket = row("tickets")
    return admit(
        f'Make the ticket "{ticket["subject"]}" urgent.',
        step("list_tickets", search=ticket["subject"]),
        step("update_ticket", ticket_id=ticket["id"], priority="urgent"),
        **more,
    )
