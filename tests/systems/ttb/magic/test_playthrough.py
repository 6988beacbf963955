from pathlib import Path

from tests.support.games import check_golden
from tests.systems.ttb.magic.circles import Circle, near


def test_a_night_in_the_graveyard():
    """As the mage's seat sees it, so that a hidden NPC's numbers would show in the file."""
    game = Circle(skills={"counter-spelling": 3}, gear={"soulstones": [{"size": 1, "quality": 1}]})
    mage, bandit, mine = game.mage, game.bandit, {"by": game.seat}
    witch = game.npc("Witch", {"sorcery": 4, "prestidigitation": 4}, rank=6, hidden=True)
    game.kill(miner := game.npc("Miner", {"melee": 3}, wounds=6))
    game.cast("8C", "raise-undead", on=miner, **mine)
    game.cast("", "phantasm", caster=witch, place="the gate")
    game.on("13R", "disenchant", characterId=mage, spellId="spell-2", **mine)
    game.cast("9M", "terrifying-aura", soulstoneId="soulstone", **mine)
    game.fight(mage, witch)
    game.cast("13T 12R", "elemental-projectile", "fire", "blast", on=witch, nearby=near(c2=1), **mine)
    game.cast("9M", "mind-control", on=bandit, **mine)
    game.act(bandit, "strike", targetId=witch, **mine)
    game.end_turn()
    game.cast("1C 2C 6R", "elemental-engulf", "ice", caster=witch, on=mage)
    game.on("", "end-combat")
    game.cast("4R 11C", "heal", **mine)
    game.cast("3R", "heal", **mine)
    game.wait(seconds=600)
    check_golden(Path(__file__).with_name("graveyard.txt"), game.transcript(game.seat))
