"""The tables that the load plays on, made through the public API."""

from dataclasses import dataclass
from typing import Any

import httpx
import orjson

SHEET = {
    "aspects": {
        "might": 3,
        "grace": 2,
        "speed": -3,
        "charm": -1,
        "cunning": 2,
        "intellect": -2,
        "tenacity": 1,
    },
    "skills": [
        {"skill": skill, "rank": rank}
        for skill, rank in {
            "gambling": 3,
            "pistol": 3,
            "bewitch": 2,
            "melee": 2,
            "evade": 2,
            "track": 1,
        }.items()
    ],
    "talents": [{"talent": "just-a-graze"}],
    "twist": {"defining": "RAMS", "ascendant": "CROWS", "center": "MASKS", "descendant": "TOMES"},
}
MUTATION = (
    "mutation ($id: ID!, $input: TtbDuelCommandInput!) { ttbDuel(sessionId: $id, input: $input)"
    " { version text duel { card { code } total success margins } effects { kind text } opened { id } } }"
)


@dataclass
class Player:
    session: str
    token: str
    character: str
    gm_token: str

    @property
    def path(self) -> str:
        return f"/v1/sessions/{self.session}"

    def duel(self) -> dict[str, Any]:
        return {"characterId": self.character, "skill": "pistol", "tn": 12, "auto": True}

    def over_rest(self) -> str:
        return f"{self.path}/ttb/duel\t{self.token}\t{orjson.dumps(self.duel()).decode()}"

    def by_the_gm(self) -> str:
        return self.over_rest().replace(self.token, self.gm_token)

    def over_graphql(self) -> str:
        body = {"query": MUTATION, "variables": {"id": self.session, "input": self.duel()}}
        return f"/graphql\t{self.token}\t{orjson.dumps(body).decode()}"


def seat_players(http: httpx.Client, sessions: int, characters: int) -> list[Player]:
    """Each character has a seat of its own. Neighbours in the list are at different tables."""

    def post(path: str, token: str, body: dict[str, Any]) -> Any:
        return (
            http.post(path, json=body, headers={"Authorization": f"Bearer {token or 'none'}"})
            .raise_for_status()
            .json()
        )

    tables = [post("/v1/sessions", "", {"system": "ttb"}) for _ in range(sessions)]
    for index, table in enumerate(tables):
        # Each deck starts at another depth, so that reshuffles come evenly through the run.
        post(f"/v1/sessions/{table['id']}/ttb/flip", table["token"], {"count": 1 + index % 53})
    players = []
    for number in range(characters):
        for index, table in enumerate(tables):
            path = f"/v1/sessions/{table['id']}"
            token = post(f"{path}/seats", table["token"], {"name": f"Player {number}"})["token"]
            # No two sheets are alike, so that no cache can share them.
            sheet = SHEET | {"name": f"Gunfighter {number} of table {index}"}
            added = post(f"{path}/ttb/add-character", token, {"sheet": sheet})
            players.append(Player(table["id"], token, added["characterId"], table["token"]))
    return players
