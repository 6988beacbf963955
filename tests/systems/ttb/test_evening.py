"""An evening from start to end: three rounds of a fight, then the Epilogue. evening.txt is its chat."""

from pathlib import Path

from tests.support.games import check_golden
from tests.systems.ttb.campaigns import answer, ranks_of, sheet_of
from tests.systems.ttb.tables import Breach


def test_three_rounds_and_an_epilogue():
    game = Breach()
    skills = {"pistol": 3, "notice": 1, "evade": 2, "toughness": 1}
    gear = {"pursuit": "gunfighter", "weapons": [{"weapon": "revolver"}]}
    gunfighter = game.fated("The gunfighter", skills, gear=gear, grace=2)
    gear = {"pursuit": "guard", "weapons": [{"weapon": "sword"}], "armor": [{"armor": "leather-vest"}]}
    guard = game.fated("The guard", {"melee": 3, "doctor": 1, "toughness": 2}, gear=gear, might=2)
    gun, tough = (game.do("add-npc", profile=one)["characterId"] for one in ("hired-gun", "street-tough"))
    game.fight(cards="10T 5C")

    # Round 1. An aimed shot at TN 10 misses, is cheated up to 18, and does 4 less Armor 1.
    game.act(gunfighter, "focus")
    game.act(gunfighter, "strike", "3T 4C 12M", targetId=gun, weaponId="revolver", cover="SOFT", auto=False)
    answer(game, gunfighter, "13R", "12M", "keep")
    assert game.wounds(gun) == 6 - 3
    game.end_turn()
    game.act(gun, "strike", "6T 9R 2C", targetId=guard, weaponId="revolver")
    game.act(gun, "impose", "9M", targetId=gunfighter)
    assert game.wounds(guard) == 6 - 1
    game.end_turn()
    game.act(guard, "charge", "8R 7T 4M 5R 13C 8M", targetId=tough, weaponId="sword", yards=5)
    assert (game.wounds(tough), game.character(tough)["unconscious"]) == (4 - 3 - 2, True)
    game.end_turn()
    game.end_turn()

    # Round 2. Lying flat does not save the gunfighter from 3 damage, and first aid gives back 2.
    game.act(gunfighter, "strike", "1C", targetId=gun, weaponId="revolver")
    game.act(gunfighter, "drop-prone")
    game.end_turn()
    game.act(gun, "strike", "1T 2R 8C", targetId=gunfighter, weaponId="revolver")
    game.act(gun, "walk", yards=4)
    game.end_turn()
    game.on("9T", "heal", targetId=gunfighter, healerId=guard, kind="FIRST_AID")
    assert game.wounds(gunfighter) == 5 - 3 + 2
    game.end_turn()
    game.end_turn()

    # Round 3. The hired gun's last Wound goes to a Severe hit, and the guard keeps him alive.
    game.act(gunfighter, "stand-up")
    game.act(gunfighter, "strike", "11C 13T 10R", targetId=gun, weaponId="revolver")
    assert (game.wounds(gun), game.conditions(gun)) == (0, {"bleeding-out": 1})
    game.end_turn()
    game.end_turn()
    game.on("RJ", "heal", targetId=gun, healerId=guard, kind="STOP_BLEEDING")
    assert game.conditions(gun) == {}
    game.do("end-combat", auto=True)

    shares = [
        {"characterId": gunfighter, "skills": ["notice", "evade", "gambling"], "destinyStep": True},
        {"characterId": guard, "skills": ["doctor", "athletics", "melee"]},
    ]
    game.do("epilogue", characters=shares)
    answer(game, gunfighter, "GRACE", "notice")
    answer(game, guard, "athletics", "none")
    assert (ranks_of(game, gunfighter)["notice"], ranks_of(game, guard)["athletics"]) == (2, 1)
    assert [
        (sheet_of(game, id)["xp"], sheet_of(game, id)["talents"][0]["talent"]) for id in (gunfighter, guard)
    ] == [
        (0, "quick-draw"),
        (1, "stoic-defender"),
    ]
    check_golden(Path(__file__).with_name("evening.txt"), game.transcript())
