"""Playing the systems' example scenes."""

from fatewright.api.examples import filled
from tests.support.clients import good


def opening(scene):
    return {"seed": "malifaux", **scene.get("session", {})}


def input_of(step, session):
    oldest = session["pending"][0] if session["pending"] else {"id": "", "default": ""}
    stand_ins = {"$pending": oldest["id"], "$default": oldest["default"], "$system": session["system"]}
    return filled(step.get("input", {}), stand_ins)


def over_rest(client, endpoint, given):
    path = endpoint.path.format(id=client.session_id)
    body = given if endpoint.method == "POST" else None
    return good(client.server.http.request(endpoint.method, path, json=body, headers=client.auth))
