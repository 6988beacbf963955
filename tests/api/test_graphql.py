import json
import subprocess

import pytest
from graphql import build_client_schema, get_introspection_query

from tests.support.clients import Client
from tests.support.processes import node_tools

AUDIT = """
import { auditServer } from "graphql-http";
const results = await auditServer({ url: process.argv[1] });
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))));
"""
ROLL = """mutation ($id: ID!, $key: String, $version: Int) {
  highcardRoll(sessionId: $id, idempotencyKey: $key, expectedVersion: $version) { version face }
}"""


def code(answer):
    return answer["errors"][0]["extensions"]["code"]


def test_all_graphql_http_audits_pass(server):
    command = ["node", "--input-type=module", "-e", AUDIT, f"{server.url}/graphql"]
    results = json.loads(subprocess.run(command, cwd=node_tools(), capture_output=True, check=True).stdout)
    assert [result for result in results if result["status"] != "ok"] == []
    assert len(results) == 61


def test_the_usual_introspection_query_is_within_the_limits(server):
    answer = server.http.post("/graphql", json={"query": get_introspection_query()}).json()
    assert "createSession" in build_client_schema(answer["data"]).mutation_type.fields


def test_keys_and_versions_work_as_over_rest(server):
    gm = Client.create(server)
    first = gm.graphql(ROLL, id=gm.session_id, key="once", version=1)["data"]["highcardRoll"]
    assert gm.graphql(ROLL, id=gm.session_id, key="once", version=1)["data"]["highcardRoll"] == first
    assert gm.post("highcard/roll", headers={"Idempotency-Key": "once"}).json()["face"] == first["face"]
    assert code(gm.graphql(ROLL, id=gm.session_id, version=1)) == "VERSION_MISMATCH"
    assert gm.get()["version"] == 2


def test_refusals_carry_the_code_that_rest_gives(server):
    gm = Client.create(server)
    stranger = Client(server, gm.session_id, "wrong")
    assert code(stranger.graphql(ROLL, id=gm.session_id)) == stranger.post("highcard/roll").json()["code"]
    error = gm.graphql('{ highcardOdds(input: {task: "easy clim"}) { success { value } } }')["errors"][0]
    problem = server.http.post("/v1/highcard/odds", json={"task": "easy clim"}).json()
    assert error["extensions"] == {key: problem[key] for key in ("code", "status", "errors")}


def test_a_refused_field_leaves_the_replies_of_those_that_landed(server):
    gm = Client.create(server)
    query = """mutation ($id: ID!) {
      highcardRoll(sessionId: $id) { version }
      highcardDeal(sessionId: $id, input: {characterId: "nobody"}) { version }
    }"""
    answer = gm.graphql(query, id=gm.session_id)
    assert answer["data"] == {"highcardRoll": {"version": 2}, "highcardDeal": None}
    assert code(answer) == "NO_SUCH_CHARACTER"


def test_events_are_typed_by_kind(server):
    gm = Client.create(server)
    player = gm.add_seat()
    face = gm.do("highcard/roll", secret=True)["face"]
    query = """query ($id: ID!) {
      events(sessionId: $id, after: 2) { events { __typename ... on HighcardRolledEvent { face } } }
    }"""
    seen = [client.graphql(query, id=gm.session_id)["data"]["events"]["events"] for client in (gm, player)]
    assert seen == [[{"__typename": "HighcardRolledEvent", "face": face}], [{"__typename": "SecretEvent"}]]


def test_catalogues_match_rest(server):
    answer = server.http.post(
        "/graphql", json={"query": "{ highcardCatalog { tasks { id target } } }"}
    ).json()
    items = server.http.get("/v1/highcard/catalog/tasks").json()["items"]
    assert answer["data"]["highcardCatalog"]["tasks"] == [
        {"id": i["id"], "target": i["target"]} for i in items
    ]
    assert [item["id"] for item in items] == ["easy-climb", "hard-climb"]


FRAGMENT_BOMB = "{ ...f0 } " + " ".join(
    f"fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(18)
)


@pytest.mark.parametrize(
    "query",
    [
        "{ __schema { types { " + "ofType { " * 30 + "name" + " }" * 33,
        "{ " + "a { " * 1500 + "b" + " }" * 1501,
        "{ systems { " + " ".join(f"a{n}: __typename" for n in range(51)) + " } }",
        "{ " + "__typename " * 6000 + "}",
        "{ systems { " + "__typename " * 51 + "} }",
        "{ " + " ".join(f"a{n}: __typename" for n in range(21)) + " }",
        FRAGMENT_BOMB + " fragment f18 on Query { __typename }",
    ],
    ids=["depth", "nesting", "aliases", "tokens", "repeats", "root fields", "fragments"],
)
def test_documents_past_a_limit_are_refused(server, query):
    assert code(server.http.post("/graphql", json={"query": query}).json()) == "QUERY_TOO_COMPLEX"


@pytest.mark.parametrize(
    "query",
    [
        "query ($id: ID!) { __typename s: session(id: $id) { me { id } ...F me { role __typename } X } }"
        " fragment F on Session { highcard { characters { hand { c: code } } } ... { version } }",
        "query ($id: ID!, $after: Int = 1) { events(sessionId: $id, after: $after) { events {"
        " ... on Event { seq X } ... on HighcardRolledEvent { face }"
        " effects { __typename ... on HighcardDealtEffect { card { value } } text } } } }",
        'query ($id: ID!) { a: highcardOdds(input: {task: "nope"}) { success { value } }'
        ' highcardSessionOdds(sessionId: $id, input: {task: "easy-climb"}) { success { fraction } X } }',
    ],
)
def test_a_planned_operation_answers_as_graphql_core_does(server, query):
    gm = Client.create(server)
    gm.do("highcard/add-character", name="First")
    gm.do("highcard/roll")
    planned = gm.graphql(query.replace("X", ""), id=gm.session_id)
    # A directive sends an operation the long way.
    assert planned["data"]
    assert planned == gm.graphql(query.replace("X", "__typename @skip(if: true)"), id=gm.session_id)
