import pytest

from fatewright.kit import Illegal


def add_pack(table, **tables):
    table.do("add-pack", pack={"name": "Ours", "system": "fengshui", **tables})


def test_a_pack_changes_weapons_and_the_mortal_coil_and_results_say_so(table):
    hero, foe = table.hero(), table.npc()
    add_pack(
        table,
        weapons=[{"name": "Cannon", "skill": "Guns", "damage": 41}],
        mortalCoil=[{"name": "A Day", "id": "six-hours", "failedBy": 1, "minutes": 1440}],
    )
    assert table.attack(hero, foe, 0, 0, weapon="cannon")["house"] == ["cannon", "six-hours"]
    assert table.minutes_left(foe) == 1440


@pytest.mark.parametrize(
    ("tables", "says"),
    [
        ({"remove": {"mortalCoil": ["Six Hours"]}}, "failing by 1"),
        ({"remove": {"skills": ["Medicine"]}}, "call for this skill"),
        ({"remove": {"concealment": ["Unconcealable"]}}, "any size"),
        ({"weapons": [{"name": "Bow", "skill": "archery", "damage": 7}]}, "not a skill"),
    ],
)
def test_a_pack_that_would_break_a_rule_is_refused(table, tables, says):
    with pytest.raises(Illegal, match=says):
        add_pack(table, **tables)


def test_a_sheet_and_a_dose_outlive_their_entries(table):
    hero = table.hero({"arcanowave-device": 12})
    table.wound(hero, 1, poison={"type": "coma", "potency": 9})
    add_pack(table, remove={"skills": ["Arcanowave Device"], "poisons": ["Coma"]})
    table.do("advance-clock", seconds=3)
    assert (table.of(hero, "dodge"), table.of(hero, "wounds")) == (5, 5)
