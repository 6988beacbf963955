"""Through the Breach tables that are ready to play."""

from tests.support.clients import Client

TWIST = {"defining": "RAMS", "ascendant": "TOMES", "center": "CROWS", "descendant": "MASKS"}
# Grace 2 and Pistol 3 make an acting value of 5.
GUNFIGHTER = {
    "name": "The gunfighter",
    "aspects": {"grace": 2, "resilience": 2, "speed": 1},
    "skills": [{"skill": "pistol", "rank": 3}, {"skill": "toughness", "rank": 2}],
    "twist": TWIST,
    "weapons": [{"weapon": "revolver", "ammunition": 12}],
}
SORCERER = {
    "name": "The sorcerer",
    "aspects": {"intellect": 3},
    "skills": [{"skill": "sorcery", "rank": 3}],
    "twist": TWIST,
    "theory": {"theory": "thalarian-doctrine"},
    "grimoires": [{"magia": ["elemental-projectile"], "immuto": ["fire", "increased-damage", "alter-range"]}],
}
HAND = ["7C", "13R", "2M"]


def table_for_three(server, stack, **session):
    """The GM, the gunfighter's player and the sorcerer's. Each character holds `HAND`."""
    gm = Client.create(server, "ttb", stack=stack, **session)
    players = [gm.add_seat("First player"), gm.add_seat("Second player")]
    for player, sheet in zip(players, (GUNFIGHTER, SORCERER), strict=True):
        gm.do("ttb/add-character", sheet=sheet, seatId=player.seat_id, twistStack=HAND)
    return gm, *players
