"""Actions that only the document's own states explain."""

import pytest

CLAIMS = """
    Claim = {id!, amount!: number, status: cancelled|lodged|upheld|written_off|queried}
    GET /claims listClaims -> [Claim]
    POST /claims addClaim {amount!: number} -> Claim
    GET /claims/{id} getClaim -> Claim
    POST /claims/{id}/uphold first -> Claim
    POST /claims/{id}/write-off second ->
    POST /claims/{id}/audit third -> Claim
"""


@pytest.mark.parametrize(("tool", "state"), [("first", "upheld"), ("second", "written_off")])
def test_a_verb_sets_the_state_that_it_spells(api, tool, state):
    claims = api(CLAIMS)
    own = claims.make("addClaim", amount=5)
    claims.call(tool, id=own)
    assert claims.call("getClaim", id=own)["status"] == state


def test_a_verb_that_spells_no_state_is_dropped(api):
    assert api(CLAIMS).blueprint.tools["third"].op == "none"


def test_a_new_record_is_in_the_first_state_that_is_no_outcome(api):
    assert api(CLAIMS).call("addClaim", amount=5)["status"] == "lodged"
