import json
import sqlite3
from contextlib import closing

import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Conventions
from worldfleet.harvest.data.files import read_data

CLEAN = """id,customer,zip,sold_on,amount
1,José Müller,02134,2024-01-15,1234.50
2,Ann Lee,10001,2024-02-03,-20.75
3,Zoë Park,00501,2024-12-25,
"""
COLUMNS = {
    "id": [1, 2, 3],
    "customer": ["José Müller", "Ann Lee", "Zoë Park"],
    "zip": ["02134", "10001", "00501"],
    "sold_on": ["2024-01-15", "2024-02-03", "2024-12-25"],
    "amount": [1234.5, -20.75, None],
}
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)]
GERMAN = """id;customer;zip;sold_on;amount
1;José Müller;02134;15.01.2024;1.234,50 €
2;Ann Lee;10001;03.02.2024;-20,75 €
3;Zoë Park;00501;25.12.2024;-
"""
HEADER, *ROWS = CLEAN.splitlines(keepends=True)


@pytest.fixture
def read(tmp_path):
    def read(content, name="sales.csv", **conventions):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_data(tmp_path / name, Conventions(**conventions)).datasets[0]

    return read


SAVED = {
    "clean": CLEAN,
    "german in cp1252": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "stated separator": "sep=|\n" + CLEAN.replace(",", "|"),
    "title rows": "Sales report,,,,\nExported:,2025-01-01,,,\n,,,,\n" + CLEAN,
    "groups above the header": "Who,,Where,When,\n" + CLEAN,
    "units under the header": HEADER + ",,,,EUR\n" + "".join(ROWS),
    "blank and total rows": HEADER + "\n,,,,\n".join(ROWS) + "\nTotal,,,,1213.75\n",
    "unlabelled total": CLEAN + ",,,,1213.75\n",
    "subtotals": HEADER + ROWS[0] + ROWS[1] + ",Subtotal,,,1213.75\n" + ROWS[2],
    "footnote": CLEAN + "\nFigures are provisional\n",
    "repeated header": HEADER + ROWS[0] + HEADER + ROWS[1] + ROWS[2],
    "short row": CLEAN.replace("25,\n", "25\n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "accountants": CLEAN.replace("1234.50", '"$1,234.50"').replace("-20.75", "($20.75)"),
    "zeros guarded": CLEAN.replace("02134", '="02134"'),
    "null spelled": CLEAN.replace("25,\n", "25,NULL\n"),
    "month first": CLEAN.replace("2024-01-15", "1/15/24").replace("2024-02-03", "2/3/24"),
    "month names": CLEAN.replace("2024-01-15", "15 Jan 2024").replace("2024-02-03", '"February 3rd, 2024"'),
    "serial dates": CLEAN.replace("2024-01-15", "45306")
    .replace("2024-02-03", "45325")
    .replace("2024-12-25", "45651"),
    "midnights": CLEAN.replace("-15,", "-15 00:00:00.000,"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_sheet_gives_the_same_values_however_it_was_saved(read, saved):
    assert read(SAVED[saved]).columns == COLUMNS


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.json", json.dumps(RECORDS)),
        ("a.json", json.dumps({"count": 3, "data": RECORDS}).encode("utf-16")),
        ("a.json", json.dumps(COLUMNS)),
        ("a.json", json.dumps({"columns": list(COLUMNS), "data": [list(row.values()) for row in RECORDS]})),
        (
            "a.json",
            json.dumps({str(row["id"]): {k: v for k, v in row.items() if k != "id"} for row in RECORDS}),
        ),
        ("a.jsonl", "\n\n".join(map(json.dumps, RECORDS)).replace("null", "NaN")),
        ("a.jsonl", "\n".join(map(json.dumps, RECORDS)).replace("1234.5", '"1,234.50"')),
    ],
)
def test_json_gives_the_same_values_in_each_usual_shape(read, name, content):
    assert read(content, name).columns == COLUMNS


@pytest.mark.parametrize(
    "heading, texts, values",
    [
        ("country", ["NA", "DE", "NULL"], ["NA", "DE", None]),
        ("phone", ["5551234", "5559876"], ["5551234", "5559876"]),
        ("contact", ["+4930123456", "+4930654321"], ["+4930123456", "+4930654321"]),
        ("card", ["12345678901234567890"], ["12345678901234567890"]),
        ("message_id", ["1712345678.000200", "12e3"], ["1712345678.000200", "12e3"]),
        ("release", ["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"]),
        ("share", ["12.5%", "7 %"], [0.125, 0.07]),
        ("sum", ["1'234.50", "1 000", "5-", "\u22122"], [1234.5, 1000, -5, -2]),
        ("price", ["$5", "€6"], ["$5", "€6"]),
        ("paid", ["Yes", "no", "-"], [True, False, None]),
        ("seen", ["3/25/2024 1:05 PM", "3/4/2024 12:00 AM"], ["2024-03-25T13:05:00", "2024-03-04T00:00:00"]),
        ("seen", ["2024-03-25 13:05:00+0100"], ["2024-03-25T13:05:00+01:00"]),
    ],
)
def test_a_column_is_read_as_a_whole(read, heading, texts, values):
    lines = (f"{at};{text}\n" for at, text in enumerate(texts))
    assert read(f"n;{heading}\n" + "".join(lines)).columns[heading] == values


@pytest.mark.parametrize(
    "text, option, value",
    [
        ("01/02/2024", {"dates": "dmy"}, "2024-02-01"),
        ("1.234", {"decimal": "comma"}, 1234),
        ("1,234", {"decimal": "comma"}, 1.234),
    ],
)
def test_an_ambiguous_value_is_named_with_the_option_that_settles_it(read, text, option, value):
    content = f"Report\n\nname;x\nAnn;\nBob;{text}\n"
    [(flag, choice)] = option.items()
    with pytest.raises(
        BadInput, match=rf'(?s)sales.csv:5: "{text}" in "x" could be .*--{flag} {choice} for {value}'
    ):
        read(content)
    assert read(content, **option).columns["x"] == [None, value]


def test_three_decimals_in_every_row_between_commas_are_decimals_with_a_note(read):
    dataset = read("city,latitude\nBerlin,52.520\nParis,48.857\n")
    assert dataset.columns["latitude"] == [52.52, 48.857]
    assert dataset.notes[0].endswith("is read as 52.52; for 52520, give --decimal comma")


def test_another_column_of_the_file_settles_an_ambiguous_one(read):
    assert read("a;b;c;d\n1.234;0,5;01/02/2024;31/01/2024\n").columns == {
        "a": [1234],
        "b": [0.5],
        "c": ["2024-02-01"],
        "d": ["2024-01-31"],
    }


@pytest.mark.parametrize(
    "content, message",
    [
        ("a,b\n1,x\n2,y,z\n3,w\n", r'sales.csv:3: has 3 fields.*"z" has no column'),
        ('a,b\n1,x\n2,"y\n3,w\n', "sales.csv:3: a quoted field is not closed"),
        ("1,Ann\n2,Bob\n", 'sales.csv:1: "1" is a value'),
        ("a;b\nx;1,5\ny;2.5\n", '"1,5" in "b" has a decimal comma, but .*:3: "2.5"'),
        ("a,b\nx,31/01/2024\ny,01/31/2024\n", "has the day first, but .*:3:"),
        ("a,b\nx,950\ny,1.234\n", 'sales.csv:3: "1.234" in "b" could be'),
        ("a,b\nx,45.000\ny,61.250\n", 'sales.csv:2: "45.000" in "b" could be 45.0 or 45000'),
        ("a,b\nx,1.234 €\ny,2.999 €\n", 'sales.csv:2: "1.234 €" in "b" could be'),
        ("a,b\n1,x\n2,y\n\nc,d,e\n1,2,3\n", 'sales.csv:5: "c" looks like a heading of a second table'),
        ("\n", "the file is empty"),
    ],
)
def test_a_file_that_cannot_be_read_for_sure_is_refused_at_its_line(read, content, message):
    with pytest.raises(BadInput, match=message):
        read(content)


def test_whatever_is_left_out_or_kept_as_text_is_noted(read):
    dataset = read("Report\nid,n,n\n1,2,x\n2,3,y\n3,4,z\n4,about 5,w\nTotal,9,\n")
    assert dataset.columns == {"id": [1, 2, 3, 4], "n": [2, 3, 4, "about 5"], "n_2": ["x", "y", "z", "w"]}
    assert [note.partition("sales.csv:")[2][:24] for note in dataset.notes] == [
        "1: left out what stands ",
        "7: left out a row of tot",
        '2: a second "n" is "n_2"',
        '6: "about 5" in "n" is n',
    ]


def test_a_firm_called_total_is_no_total(read):
    assert read("firm,revenue\nShell,300\nBP,200\nTotal,180\n").columns["firm"] == ["Shell", "BP", "Total"]


def test_rows_of_words_with_gaps_keep_their_header(read):
    assert read(",name,city\na,Ann,Paris\nb,Bob,\n").columns["name"] == ["Ann", "Bob"]


@pytest.mark.parametrize("name", ["José", "£3 café", "Straße"])
def test_a_windows_encoding_is_detected_and_shown(read, name):
    dataset = read(f"id,name\n1,{name}\n".encode("cp1252"))
    assert dataset.columns["name"] == [name]
    assert "--encoding" in dataset.notes[0]


def test_a_stated_encoding_is_used(read):
    assert read("id,name\n1,Łukasz\n".encode("cp1250"), encoding="cp1250").columns["name"] == ["Łukasz"]
    with pytest.raises(BadInput, match="no such text encoding"):
        Conventions(encoding="rot13")


def test_a_folder_gives_its_data_and_names_the_rest(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.bin")) as connection:
        connection.executescript(
            """CREATE TABLE "a b" (k TEXT PRIMARY KEY, live BOOLEAN, art BLOB);
            INSERT INTO "a b" VALUES ('x', 1, x'00ff'); CREATE VIEW v AS SELECT 1;"""
        )
    (tmp_path / "notes.docx").write_text("")
    (tmp_path / ".hidden.csv").write_text("")
    data = read_data(tmp_path)
    assert [(one.name, one.key, one.columns) for one in data.datasets] == [
        ("a b", ["k"], {"k": ["x"], "live": [True], "art": ["0x00ff"]})
    ]
    assert [one.source for one in data.skipped] == [str(tmp_path / "notes.docx")]
