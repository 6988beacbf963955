def add_gunfighter(gm, seat_id, name="The gunfighter"):
    """Pistol 3 and Grace 2, with a revolver, and 7C, 13R and 2M in hand. The session needs a stack."""
    sheet = {
        "name": name,
        "aspects": {"grace": 2},
        "skills": [{"skill": "pistol", "rank": 3}],
        "twist": {"defining": "RAMS", "ascendant": "TOMES", "center": "CROWS", "descendant": "MASKS"},
        "weapons": [{"weapon": "revolver", "ammunition": 12}],
    }
    return gm.do("ttb/add-character", sheet=sheet, seatId=seat_id, twistStack=["7C", "13R", "2M"])[
        "characterId"
    ]


def seat_of(gm, name):
    return next(seat["id"] for seat in gm.get("seats")["seats"] if seat["name"] == name)
