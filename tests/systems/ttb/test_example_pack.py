"""The example pack of the docs, uploaded as a file and played."""

import pytest

from fatewright.kit import Refusal
from tests.support.clients import Client
from tests.support.processes import ROOT
from tests.systems.ttb.tables import Breach, effects, sources

TEXT = (ROOT / "docs/examples/bayou.yaml").read_text("utf-8")


@pytest.fixture
def game():
    game = Breach()
    game.do("add-pack", text=TEXT)
    return game


def test_a_character_is_made_from_its_tarot_and_pursuit(server):
    gm = Client.create(server, "ttb", stack=["2R"])
    assert server.http.post(f"{gm.path}/add-pack", content=TEXT.encode(), headers=gm.auth).is_success
    made = gm.do("ttb/chargen", cards=["6M", "1R", "5T", "7C", "9M"], choices={"pursuit": "River Guide"})
    sheet = made["sheet"]
    assert sheet["fate"] == ["the reeds will bend before you do", "and the far bank will know your name."]
    assert "boating" in [held["skill"] for held in sheet["skills"]]
    id = gm.do("ttb/add-character", sheet=sheet)["characterId"]
    duel = gm.do("ttb/duel", characterId=id, skill="Boating", tn=10, auto=True)["duel"]
    assert sources(duel)["Swamp Born"] == 1


def test_its_weapon_npc_and_critical(game):
    hunter = game.fated(skills={"heavy-melee": 3}, gear={"weapons": [{"weapon": "Gator Hook"}]})
    gator = game.do("add-npc", profile="Bull Gator")["characterId"]
    # 3 + 12 is one margin over Defense 3 and rank 7, and a Red Joker is Severe with a Moderate critical.
    reply = game.on("12R RJ 11T 11C", "attack", attackerId=hunter, targetId=gator, weaponId="gator-hook")
    assert (reply["damage"]["damage"], effects(reply, "CRITICAL")[0]["critical"]) == (7, "swamp-fever")
    assert game.conditions(gator) == {"poisoned": 1, "slow": 1}


def test_its_talent_and_lade(game):
    plain, tough = game.fated(), game.fated(talents=["Leathery Hide"])
    assert game.wounds(tough) == game.wounds(plain) + 1
    assert game.do("add-soulstone", characterId=tough, size=1, quality=1)["charges"] == 7


def test_its_magia_and_immuto(game):
    book = {"magia": ["Leech Swarm"], "immuto": ["Mud", "Increased Severity"]}
    witch = game.fated(skills={"necromancy": 3}, gear={"theory": {"theory": "Whisper"}, "grimoires": [book]})
    bandit, immuto = game.npc(), [{"immuto": "Mud"}, {"immuto": "Increased Severity"}]
    reply = game.on("6C 1R", "cast", characterId=witch, magia="Leech Swarm", immuto=immuto, targetId=bandit)
    assert (effects(reply, "CAST")[0]["spell"]["tn"], reply["damage"]["damage"]) == (6 + 1 + 2, 2 + 1)
    assert game.conditions(bandit) == {"dazed": 1}


@pytest.mark.parametrize(
    ("good", "slip", "at"),
    [
        ("skill:Boating", "skill:Baoting", "/talents/0/rules/0"),
        ("skill: Pugilism", "skill: Puglism", "/npcs/0/statistics/skills"),
        ("talent: Swamp Born", "talent: Swamp Bron", "/pursuits/0/talent"),
    ],
)
def test_a_slip_of_the_pen_is_found(good, slip, at):
    with pytest.raises(Refusal) as caught:
        Breach().do("add-pack", text=TEXT.replace(good, slip))
    assert [fault.pointer for fault in caught.value.faults] == [at]
