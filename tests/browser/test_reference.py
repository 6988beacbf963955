"""/docs and the GraphQL explorer."""

import json
import os
import subprocess

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, field, overflows
from tests.support.clients import Client
from tests.support.processes import need


def test_the_reference_finds_an_operation_and_runs_it(server, visit):
    page = visit(f"{server.url}/docs")
    paths = server.http.get("/openapi.json").json()["paths"]
    expect(page.get_by_role("status")).to_have_text(f"{sum(map(len, paths.values()))} operations")
    page.get_by_label("Search operations").fill("TTB flip")
    expect(page.get_by_role("link", name="fudge/")).to_have_count(0)
    page.get_by_role("link", name="…/ttb/flip").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("ttbFlipCommand")
    page.get_by_text("Fields of Card").first.click()
    expect(page.get_by_text("Its suit in capitals")).to_be_visible()

    button(page, "New session").click()
    expect(field(page, "Token")).not_to_have_value("")
    field(page, "Body").fill('{"count": 3}')
    button(page, "Send").click()
    assert len(json.loads(page.locator(".reply").inner_text())["cards"]) == 3

    need("curl", "curl")
    seat = {"SESSION": field(page, "Session").input_value(), "TOKEN": field(page, "Token").input_value()}
    command = [need("sh", "dash"), "-c", page.locator(".curl").inner_text()]
    done = subprocess.run(command, env=os.environ | seat | {"no_proxy": "*"}, capture_output=True, check=True)
    assert json.loads(done.stdout)["version"] == 3


def test_every_operation_has_a_page_that_fits_a_phone(server, visit):
    page = visit(f"{server.url}/docs#ttbAddCharacterCommand", PHONE)
    expect(page.get_by_role("heading", name="Try it")).to_be_visible()
    assert overflows(page) == []
    headings = page.evaluate(
        """async () => {
            const { Spec } = await import("/static/js/lib/spec.js");
            const { operationPage } = await import("/static/js/docs/operation.js");
            const spec = await Spec.load();
            return spec.operations.map((one) => operationPage(spec, one)[0].textContent);
        }"""
    )
    paths = server.http.get("/openapi.json").json()["paths"].values()
    assert headings == [operation["operationId"] for methods in paths for operation in methods.values()]


def test_the_explorer_runs_a_query_a_mutation_and_a_subscription(server, visit):
    page = visit(f"{server.url}/graphql")
    results, editor = page.get_by_role("region", name="Results"), field(page, "Operation")

    def run(root, name):
        button(page, root).click()
        button(page, name).click()
        expect(editor).to_be_focused()
        assert f"  {name}(" in editor.input_value()
        page.keyboard.press("Control+Enter")

    run("Query", "ttbDuel")
    expect(results).to_contain_text('"total": 12')
    button(page, "TtbDuelInput!").click()
    expect(page.get_by_text("actingValue", exact=True)).to_be_visible()

    run("Mutation", "createSession")
    expect(results).to_contain_text('"commitment"')
    created = json.loads(results.inner_text())["data"]["createSession"]
    expect(field(page, "Token")).to_have_value(created["token"])

    run("Subscription", "events")
    expect(results).to_contain_text("CREATE_SESSION")
    Client(server, created["id"], created["token"]).add_seat("A latecomer")
    expect(results).to_contain_text("A latecomer joins")
    button(page, "Stop").click()

    editor.fill("{ nonsense }")
    button(page, "Run").click()
    expect(results).to_contain_text("Cannot query field 'nonsense'")
