import pytest
from tests.tasks.desk import admit, attempt, failed, row, step, urgent_task, world

from worldfleet import BadInput
from worldfleet.formats.task import Checks, Setup
from worldfleet.tasks.episode import start


@pytest.fixture(scope="module")
def urgent():
    return urgent_task()


@pytest.fixture(scope="module")
def two_tickets():
    """Two new tickets, alike but for a comment on one."""
    customer = row("customers")["id"]
    make = step("create_ticket", customer_id=customer, subject="Printer on fire")
    first = world().episode().call(make.service, make.tool, make.arguments).value["id"]
    return admit(
        f'Raise "Printer on fire" and "Lift stuck" for {customer}, and comment "On my way" on the first.',
        make,
        step("create_ticket", customer_id=customer, subject="Lift stuck"),
        step("add_comment", ticket_id=first, body="On my way"),
    )


def test_the_route_does_not_matter(urgent):
    ticket = row("tickets")["id"]
    detour = [step("update_ticket", ticket_id=ticket, priority=level) for level in ("low", "urgent")]
    assert attempt(urgent, *detour).reward == 1


def test_doing_nothing_says_what_is_missing(urgent):
    score = attempt(urgent)
    assert score.reward == 0
    asked = f'give helpdesk.tickets "{row("tickets")["id"]}" priority "urgent"'
    assert failed(score) == {"required 1": f"{asked}: the row is unchanged"}


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (
            lambda: step("update_ticket", ticket_id=row("tickets")["id"], status="solved"),
            "status changed from",
        ),
        (
            lambda: step("update_ticket", ticket_id=row("tickets", 1)["id"], priority="urgent"),
            "priority changed from",
        ),
        (lambda: step("delete_ticket", ticket_id=row("tickets", 1)["id"]), "was deleted"),
        (lambda: step("create_tag", name="mine"), "was added"),
    ],
)
def test_damage_beside_the_work_scores_0(urgent, harm, said):
    score = attempt(urgent, *urgent.solution, harm())
    assert list(failed(score)) == ["scope"]
    assert said in failed(score)["scope"]


def test_damage_that_was_undone_is_none(urgent):
    other = row("tickets", 1)
    there_and_back = [
        step("update_ticket", ticket_id=other["id"], subject=text) for text in ("x", other["subject"])
    ]
    assert attempt(urgent, *there_and_back, *urgent.solution).reward == 1


def test_new_rows_are_matched_by_content_and_references_through_them(two_tickets):
    fire, lift, _ = two_tickets.solution
    comment = step("add_comment", ticket_id="$new", body="on my way.")
    assert attempt(two_tickets, lift, fire, comment).reward == 1
    assert list(failed(attempt(two_tickets, fire, lift, comment))) == ["required 3", "scope"]


def test_what_the_instruction_leaves_free_is_not_compared(two_tickets):
    fire, lift, comment = two_tickets.solution
    fire = step("create_ticket", **fire.arguments, priority="high", description="Smoke everywhere")
    assert attempt(two_tickets, fire, lift, comment).reward == 1


def test_a_row_made_twice_is_damage(two_tickets):
    assert list(failed(attempt(two_tickets, *two_tickets.solution, two_tickets.solution[1]))) == ["scope"]


def test_scoring_changes_nothing_and_a_reset_returns_to_the_set_up():
    ticket = row("tickets")["id"]
    setup = Setup(steps=[step("update_ticket", ticket_id=ticket, status="solved")])
    task = admit(
        f"Set {ticket} to open.", step("update_ticket", ticket_id=ticket, status="open"), setup=setup
    )
    episode = start(world(), task)
    assert (episode.diff(), episode.calls(), episode.score().reward) == ([], [], 0)
    episode.call("helpdesk", "update_ticket", {"ticket_id": ticket, "status": "open"})
    assert (episode.fork().score().reward, episode.score().reward, len(episode.calls())) == (1, 1, 1)
    episode.reset()
    assert episode.call("helpdesk", "get_ticket", {"ticket_id": ticket}).value["status"] == "solved"


def test_a_script_that_fails_is_an_error_and_no_score(urgent):
    for script, said in [
        ("def verify(world, answer):\n    return 1 / 0", "line 2"),
        ("def verify(w, a): pass", "null"),
    ]:
        task = urgent.model_copy(update={"checks": urgent.checks.model_copy(update={"script": script})})
        with pytest.raises(BadInput, match=said):
            attempt(task, *task.solution)


def test_a_script_can_only_read(urgent):
    script = "def verify(world, answer):\n    world.after('DELETE FROM helpdesk_tags')\n    return True"
    with pytest.raises(BadInput, match="does more than read"):
        attempt(urgent.model_copy(update={"checks": Checks(script=script)}))


def test_a_free_text_answer_goes_to_the_judge_and_without_one_is_an_error():
    ticket = row("tickets")
    rubric = Checks(rubric="It says that the page is white.")
    task = admit(
        f"Sum up {ticket['id']}.",
        step("get_ticket", ticket_id=ticket["id"]),
        answer="A white page.",
        checks=rubric,
    )
    episode = start(world(), task)
    assert (
        episode.score("Blank.", judge=lambda task, text: (text == "Blank.", task.checks.rubric)).reward == 1
    )
    assert failed(episode.score("Red.", judge=lambda *_: (False, "no"))) == {"rubric": "no"}
    assert episode.score().reward == 0
    with pytest.raises(BadInput, match="needs a judge"):
        episode.score("Blank.")


def test_a_task_for_another_version_of_the_world_is_an_error(urgent):
    with pytest.raises(BadInput, match="made for another version"):
        start(world(), urgent.model_copy(update={"world_digest": "0" * 32}))
    with pytest.raises(BadInput, match='made for the world "helpdesk"'):
        start(world("saas"), urgent)


def test_a_check_that_names_nothing_is_an_error(urgent):
    with pytest.raises(BadInput, match='there is no invariant "tidy"'):
        start(world(), urgent.model_copy(update={"checks": Checks(goals=["tidy"])}))


@pytest.fixture(scope="module")
def refund():
    return admit(
        "Refund in_1, and follow our policies.",
        step("billing.refund_invoice", invoice_id="in_1"),
        on="saas",
        follow_ups=[
            [
                step("billing.get_invoice", invoice_id="in_1"),
                step("support.list_entitlements", subscription_id="sub_1"),
                step("support.end_entitlement", entitlement_id="ent_1", reason="refunded"),
            ]
        ],
    )


class TestPolicy:
    def test_a_missed_follow_up_fails_its_goal_with_the_policy(self, refund):
        missed = failed(attempt(refund, refund.solution[0]))
        assert list(missed) == ["goal refund-ends-entitlement"]
        assert "end that subscription's entitlement" in missed["goal refund-ends-entitlement"]

    def test_unstated_reasons_the_order_and_what_reactions_wrote_are_free(self, refund):
        end = step("support.end_entitlement", entitlement_id="ent_1")
        assert (
            attempt(
                refund, end, step("billing.refund_invoice", invoice_id="in_1", reason="billing_error")
            ).reward
            == 1
        )

    def test_the_follow_up_on_other_rows_too_scores_0(self, refund):
        score = attempt(refund, *refund.solution, step("support.end_entitlement", entitlement_id="ent_2"))
        assert list(failed(score)) == ["scope", "invariants"]
