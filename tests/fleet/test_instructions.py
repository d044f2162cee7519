from worldfleet.fleet.instructions import instructions


def test_who_me_is_follows_each_episodes_own_rows(world):
    one, other = world.episode(), world.episode()
    seeded = instructions(world, one, "notes")
    one.arrange("notes", lambda db: db.update("users", "me", {"name": "Renamed Person"}))
    assert "Renamed Person" in instructions(world, one, "notes")
    assert instructions(world, other, "notes") == seeded
