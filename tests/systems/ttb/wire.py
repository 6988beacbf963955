"""A plugin's view of the running server: the same calls over REST, or over GraphQL with written queries."""

import re

CARD = "{ code value suit }"
DUEL = f"flipped {CARD} card {CARD} cheated canCheat total success margins text"
DAMAGE = f"flipped {CARD} card {CARD} severity damage critical text"
HEALING = "healed wounds killed text"
PENDING = f"{{ id seatId characterId kind default options {{ id text card {CARD} }} }}"
RESOLUTION = (
    f"version text opened {PENDING} pending {PENDING} effects {{ kind text }} "
    f"duel {{ {DUEL} }} damage {{ {DAMAGE} }} healing {{ {HEALING} }}"
)
DERIVED = "defense willpower wounds walk charge"
ARRAY = f"{{ card {CARD} values }}"
CALCULATIONS = {
    "duel": f"{DUEL} seed",
    "damage": DAMAGE,
    "healing": HEALING,
    "soulstone": "lade value maxCharges rechargeTn siphonYards",
    "spread": f"station {{ card {CARD} name skill }} body {ARRAY} root {ARRAY} mind {ARRAY} endeavor {ARRAY}",
    "chargen": f"sheet {{ skills {{ skill rank }} }} derived {{ {DERIVED} }}",
    "derive": DERIVED,
}
RESULTS = {"add-character": "characterId", "add-npc": "characterId", "flip": f"opened {PENDING} cards {CARD}"}
VIEW = (
    f"version pending {PENDING} ttb {{ fateDeck {{ remaining discarded inPlay }} "
    f"characters {{ id name wounds maxWounds handSize hand {CARD} }} }}"
)


class Refused(Exception):
    def __init__(self, code, status=None):
        super().__init__(code, status)
        self.code, self.status = code, status


def _title(name):
    return re.sub(r"(?:^|-)(.)", lambda letter: letter[1].upper(), name)


class Rest:
    def __init__(self, server):
        self.http = server.http

    def send(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self.http.request(method, path, json=body, headers=headers)
        if response.is_error:
            raise Refused(response.json()["code"], response.status_code)
        return response.json()

    def calculate(self, name, /, **given):
        return self.send("POST", f"/v1/ttb/{name}", given)

    def command(self, session, token, name, given):
        return self.send("POST", f"/v1/sessions/{session}/ttb/{name}", given, token)

    def view(self, session, token):
        return self.send("GET", f"/v1/sessions/{session}", token=token)


class GraphQL(Rest):
    def query(self, query, token=None, **variables):
        answer = self.send("POST", "/graphql", {"query": query, "variables": variables}, token)
        if "errors" in answer:
            raise Refused(answer["errors"][0].get("extensions", {}).get("code", answer["errors"]))
        return next(iter(answer["data"].values()))

    def calculate(self, name, /, **given):
        field = f"ttb{_title(name)}(input: $input) {{ {CALCULATIONS[name]} }}"
        return self.query(f"query($input: Ttb{_title(name)}Input!) {{ {field} }}", input=given)

    def command(self, session, token, name, given):
        field = f"ttb{_title(name)}(sessionId: $id, input: $input) {{ {RESULTS.get(name, RESOLUTION)} }}"
        declared = f"$id: ID!, $input: Ttb{_title(name)}CommandInput!"
        return self.query(f"mutation({declared}) {{ {field} }}", token, id=session, input=given)

    def view(self, session, token):
        return self.query(f"query($id: ID!) {{ session(id: $id) {{ {VIEW} }} }}", token, id=session)


class Plugin:
    """A stacked session with the seats `gm`, `one` and `two`."""

    def __init__(self, protocol, stack):
        made = protocol.send("POST", "/v1/sessions", {"system": "ttb", "seed": "s", "stack": stack.split()})
        self.protocol, self.id, self.tokens, self.seats = protocol, made["id"], {"gm": made["token"]}, {}
        for name in ("one", "two"):
            seat = protocol.send("POST", f"/v1/sessions/{self.id}/seats", {"name": name}, made["token"])
            self.tokens[name], self.seats[name] = seat["token"], seat["id"]

    def do(self, by, name, /, **given):
        return self.protocol.command(self.id, self.tokens[by], name, given)

    def decide(self, by, reply, option=None):
        pending = reply["pending"]
        return self.do(by, "decide", pendingId=pending["id"], option=option or pending["default"])

    def view(self, by):
        return self.protocol.view(self.id, self.tokens[by])
