from random import Random

from worldfleet.runtime.seeding.samples import sample


def weighted(digits, weights):
    return sum(int(digit, 36) * weight for digit, weight in zip(digits, weights, strict=True))


def test_standard_numbers_have_valid_check_digits(seed):
    columns = {"id": {}, "isbn": {}, "isbn10": {}, "upc_code": {}, "payee_iban": {}}
    for row in seed({"parcels": {"noun": "parcel", "columns": columns}})["parcels"]:
        assert row["isbn"].startswith("978")
        assert weighted(row["isbn"], [1, 3] * 6 + [1]) % 10 == 0
        assert weighted(row["isbn10"].replace("X", "A"), range(10, 0, -1)) % 11 == 0
        assert weighted(row["upc_code"], [3, 1] * 6) % 10 == 0
        moved = row["payee_iban"][4:] + row["payee_iban"][:4]
        assert int("".join(str(int(sign, 36)) for sign in moved)) % 97 == 1


def test_an_argument_named_for_a_standard_follows_it_unless_its_schema_forbids():
    assert weighted(sample({"type": "string"}, Random(0), "ean"), [1, 3] * 6 + [1]) % 10 == 0
    assert sample({"type": "string", "pattern": "^E[0-9]$"}, Random(0), "ean")[0] == "E"
