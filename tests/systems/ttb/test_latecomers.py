from tests.support.games import Game, refused


def test_latecomers_take_their_places_by_initiative():
    game = Game("ttb")
    first, slow, quick = (
        game.do("add-npc", name="Thug", rank=rank, defense=3, willpower=3, wounds=4)["characterId"]
        for rank in (5, 3, 7)
    )
    game.do("start-combat", characterIds=[first])
    with refused("IN_COMBAT", "/characterIds/1"):
        game.do("join-combat", characterIds=[slow, slow])
    game.do("join-combat", characterIds=[slow, quick])
    for _ in range(3):
        game.do("end-turn")
    assert [place["characterId"] for place in game.view()["dramaticTime"]["order"]] == [quick, first, slow]
