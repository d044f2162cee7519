"""The passes that stand alone: words, inputs, parsing and grouping."""

import pytest
import yaml
from tests.authors.rules.twins import schema, spec

from worldfleet.authors.rules import words
from worldfleet.authors.rules.grouping import group
from worldfleet.authors.rules.inputs import flatten
from worldfleet.authors.rules.parsing import read


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("list_kiln-shelves.v2", "list kiln shelves v2"),
        ("getHTTPStatus", "get http status"),
        ("kilnIDs", "kiln ids"),
        ("GET_A_KILN", "get a kiln"),
        ("__", ""),
    ],
)
def test_a_name_in_any_style_splits_into_its_words(name, expected):
    assert words.split(name) == tuple(expected.split())


@pytest.mark.parametrize(
    "pair",
    [
        "kiln kilns",
        "entry entries",
        "key keys",
        "box boxes",
        "batch batches",
        "address addresses",
        "status statuses",
        "person people",
        "cache caches",
        "series series",
        "shelf shelves",
        "analysis analyses",
    ],
)
def test_singular_and_plural_undo_each_other(pair):
    one, many = pair.split()
    assert (words.singular(many), words.singular(one), words.plural(one)) == (one, one, many)


def test_normal_words_are_singular_and_spelled_out():
    assert words.normal(("orgs", "prs", "ids")) == ("organization", "pull", "request", "id")


@pytest.mark.parametrize(
    "description",
    ["List kilns. Slow.", "[beta] List kilns", "Clayo | List kilns!", "  List kilns\nArgs: none"],
)
def test_a_summary_is_the_first_sentence_without_its_tag(description):
    assert words.summary(description) == "List kilns"


@pytest.mark.parametrize(
    ("sentence", "verb", "rest"),
    [
        ("Deletes a kiln", "delete", "a kiln"),
        ("Use this tool to create kilns", "create", "kilns"),
        ("Returns every kiln", "get", "every kiln"),
        ("Searches kilns", "search", "kilns"),
        ("All the kilns", "", "all the kilns"),
    ],
)
def test_a_sentence_s_verb_is_found_after_any_preamble(sentence, verb, rest):
    assert words.leading_verb(words.split(sentence)) == (verb, tuple(rest.split()))


def test_words_run_together_are_parted_only_where_all_are_known():
    known = {"list", "kiln", "log", "book", "logbook"}
    assert words.unsquash("listkilnlogbooks", known) == ("list", "kiln", "logbooks")
    assert words.unsquash("logbook", known) == ("logbook",)
    assert words.unsquash("listglazes", known) == ("listglazes",)


def params(short, *, batch=False):
    return flatten(schema(yaml.safe_load(short)), ("kiln",), batch=batch, writes=True)


@pytest.mark.parametrize(
    ("short", "batch", "expected"),
    [
        ("{kiln_id!, body: {name!, fuel}}", False, "kiln_id! body.name! body.fuel"),
        ("{kiln_id!, options: {name!}}", False, "kiln_id! options.name"),
        ("{name, kiln!: {fuel!}}", False, "name kiln.fuel!"),
        ("{name, chimney: {height!, width}}", False, "name chimney"),
        ("{name, parent: {id}}", False, "name parent.id"),
        ("{site, kilns!: [{name!, fuel}]}", True, "site kilns[].name! kilns[].fuel"),
        ("{name!, shelves: [{height}]}", False, "name! shelves"),
    ],
)
def test_envelopes_and_batches_are_opened_and_other_objects_are_not(short, batch, expected):
    assert [param.path + "!" * param.required for param in params(short, batch=batch)] == expected.split()


@pytest.mark.parametrize(
    ("short", "stem", "suffix", "is_id"),
    [
        ("{kilnId}", ("kiln",), "id", True),
        ("{idKiln}", ("kiln",), "id", True),
        ("{kiln_ids: [string]}", ("kiln",), "id", True),
        ("{kilnIdOrName}", ("kiln",), "id", True),
        ("{org_slug}", ("organization",), "slug", False),
        ("{display_name}", (), "name", False),
        ("{show_id: boolean}", ("show", "id"), "", False),
    ],
)
def test_a_parameter_s_name_says_what_it_identifies(short, stem, suffix, is_id):
    [param] = params(short)
    assert (param.stem, param.suffix, param.is_id) == (stem, suffix, is_id)


@pytest.mark.parametrize(
    ("short", "offered"),
    [
        ("{status: hot|cold}", ["hot", "cold"]),
        ("{status: string Either 'hot' or 'cold'}", ["hot", "cold"]),
        ("{status: 'string One of: hot, warm or cold'}", ["hot", "warm", "cold"]),
        ("{name: string Such as 'Bertha' or 'Dora'}", []),
    ],
)
def test_a_state_s_choices_may_be_given_only_in_its_description(short, offered):
    assert params(short)[0].offered == offered


@pytest.mark.parametrize(
    ("tool", "action", "noun"),
    [
        ("kilnsDelete {id!}", "delete", "kiln"),
        ("get_firing_log {id!}", "get", "firing log"),
        ("log_firing {cone} Log a firing.", "create", "firing"),
        ("get_kiln_details_by_id {id!}", "get", "kiln"),
        ("create_or_update_kiln {name!}", "save", "kiln"),
        ("post_kilns {name} Search kilns.", "list", "kiln"),
        ("kilns {} Lists the kilns.", "list", "kiln"),
        ("bulk_delete_all_kilns_v2 {ids!: [string]}", "delete", "kiln"),
        ("archive_kiln {id!}", "transition", "kiln"),
        ("whoami {}", "get", "user"),
    ],
)
def test_a_tool_s_name_is_read_as_an_action_and_a_noun(tool, action, noun):
    [reading] = read(spec(tool))
    assert (reading.action, " ".join(reading.noun)) == (action, noun)


def test_what_follows_a_preposition_is_not_the_noun():
    [reading] = read(spec("add_pots_to_kiln {kiln_id!, pot_ids!: [string]}"))
    assert (reading.noun, reading.several, reading.preposition, reading.other) == (
        ("pot",),
        True,
        "to",
        ("kiln",),
    )


def test_the_product_s_name_is_no_part_of_a_noun():
    readings = read(spec("list_clayo_kilns {}\nclayo_get_glaze {id!}", name="clayo"))
    assert [(reading.space, reading.noun) for reading in readings] == [((), ("kiln",)), ((), ("glaze",))]


def test_a_multiplexer_is_read_once_for_each_action_without_that_parameter():
    readings = read(spec("manage_kilns {action!: list|delete, kiln_id}"))
    assert [(r.switch, r.action, r.noun, [p.path for p in r.params]) for r in readings] == [
        (("action", "list"), "list", ("kiln",), ["kiln_id"]),
        (("action", "delete"), "delete", ("kiln",), ["kiln_id"]),
    ]


def grouped(text):
    readings = read(spec(text))
    group(readings)
    return {reading.tool.name: reading for reading in readings}


def test_a_noun_that_opens_with_another_entity_is_held_by_it():
    tools = grouped("""
        create_kiln {name!}
        create_comment {kiln_id!, text!}
        list_kiln_comments {kiln_id!}
    """)
    assert tools["list_kiln_comments"].entity == tools["create_comment"].entity != ("kiln",)
    assert tools["list_kiln_comments"].holder == ("kiln",)


def test_a_noun_that_is_never_made_or_listed_is_an_aspect_of_its_owner():
    reading = grouped("create_kiln {name!}\nset_kiln_fuel {kiln_id!, fuel!}")["set_kiln_fuel"]
    assert (reading.entity, reading.aspect) == (("kiln",), ("fuel",))


def test_a_bare_verb_works_on_the_entity_whose_id_it_takes():
    tools = grouped("create_kiln {name!}\ncreate_glaze {name!}\ndelete {glaze_id!}")
    assert tools["delete"].entity == ("glaze",)


def test_running_a_record_makes_a_run_where_the_service_keeps_those():
    reading = grouped("list_routines {}\nrun_routine {routine_id!}\nget_run {run_id!}")["run_routine"]
    assert (reading.action, reading.entity) == ("create", ("run",))
