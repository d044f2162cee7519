from worldfleet.formats.tables import Table
from worldfleet.planet.survey import State, survey
from worldfleet.planet.vocabulary import patterns, vocabulary
from worldfleet.store.schema import StoredTable


def entities(nouns, **columns):
    tables = {noun: Table(noun=noun, columns={"id": {}, **columns}) for noun in nouns}
    return survey("acme", {name: StoredTable(name, table, {}, "") for name, table in tables.items()})


def test_patterns_and_groups_use_only_known_words():
    known = vocabulary()
    ends = [end for pattern in patterns() for end in (*pattern.when, *pattern.needs)]
    ends += [end for group in known.groups.values() for end in group.among]
    assert {end.split()[0] for end in ends} <= {"any", *known.systems}
    assert {end.split()[1] for end in ends} <= set(known.entities)
    assert {state for one in patterns() for state in (one.state, one.closed)} <= {None, *known.states}
    facets = [facet for one in (*patterns(), *known.groups.values()) for facet in one.by]
    facets += [facet for one in known.entities.values() for facet in (*one.known_by, *one.example)]
    assert set(facets) <= {"id", *known.facets}


def test_a_products_own_word_is_no_part_of_a_noun():
    found = entities(["zed issue", "zed project", "acme sprint", "issue comment", "issue label", "exam user"])
    assert [one.noun for one in found] == [
        "issue",
        "project",
        "sprint",
        "issue comment",
        "issue label",
        "exam user",
    ]
    assert found[0].systems == ("tracker",)


def test_issues_beside_pull_requests_are_a_code_hosts():
    assert entities(["issue", "project", "comment", "pull request"])[0].systems == ("code",)


def test_columns_are_known_without_their_tables_noun():
    [task] = entities(["task"], crm_task_subject={}, taskStatus={"values": ["OPEN", "Canceled"]})
    assert task.column("title") == "crm_task_subject"
    assert task.state("cancelled") == State("taskStatus", ("Canceled",))


def test_a_name_beside_a_last_name_is_the_first_name():
    [employee] = entities(["employee"], name={}, lastName={})
    assert (employee.column("name"), employee.column("first")) == (None, "name")
