"""A seat at a running server."""


def good(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


class Client:
    def __init__(self, server, session_id, token, seat_id="seat-1"):
        self.server, self.session_id, self.token, self.seat_id = server, session_id, token, seat_id
        self.path = f"/v1/sessions/{session_id}"
        self.auth = {"Authorization": f"Bearer {token}"}

    @classmethod
    def create(cls, server, system="highcard", **session):
        created = good(server.http.post("/v1/sessions", json={"system": system, **session}))
        return cls(server, created["id"], created["token"])

    def through(self, server):
        return Client(server, self.session_id, self.token, self.seat_id)

    def post(self, name, body=None, headers=None):
        return self.server.http.post(f"{self.path}/{name}", json=body, headers=self.auth | (headers or {}))

    def do(self, name, /, **body):
        return good(self.post(name, body))

    def get(self, name="", **parameters):
        return good(
            self.server.http.get(f"{self.path}/{name}".rstrip("/"), params=parameters, headers=self.auth)
        )

    def events(self):
        events = []
        while page := self.get("events", after=len(events), limit=1000)["events"]:
            events += page
        return events

    def add_seat(self, name="Player", role="PLAYER"):
        seat = self.do("seats", name=name, role=role)
        return Client(self.server, self.session_id, seat["token"], seat["id"])

    def graphql(self, query, **variables):
        return self.server.http.post(
            "/graphql", json={"query": query, "variables": variables}, headers=self.auth
        ).json()
