"""The forms that are made from the schemas, which are all that the other systems have."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import button, dialog, field, link, log, open_action, submit
from tests.support.clients import Client

# Fills each operation's form with its example, and reads it back.
READ_BACK = """async () => {
    const { Spec } = await import("/static/js/lib/spec.js");
    const { schemaForm } = await import("/static/js/forms/form.js");
    const spec = await Spec.load();
    return spec.operations.filter((one) => one.requestBody).map((one) => {
        const value = one.requestBody.content["application/json"].example;
        return [one.operationId, value, schemaForm({ spec }, spec.input(one), { value }).read()];
    });
}"""


def lost(given, read, at=""):
    """Where a form changed a value. It may leave out a flag that is at its default."""
    if isinstance(given, dict) and isinstance(read, dict):
        return [path for name, value in given.items() for path in lost(value, read.get(name), f"{at}/{name}")]
    if isinstance(given, list) and isinstance(read, list) and len(given) == len(read):
        return [path for pair in zip(given, read, strict=True) for path in lost(*pair, f"{at}/*")]
    return [] if given == read or (isinstance(given, bool) and read is None) else [at]


def test_every_operations_form_can_hold_its_example(server, visit):
    forms = visit(server.url).evaluate(READ_BACK)
    paths = server.http.get("/openapi.json").json()["paths"].values()
    assert len(forms) == sum("post" in methods for methods in paths)
    assert [path for name, given, read in forms for path in lost(given, read, name)] == []


@pytest.mark.parametrize("system", ["genesys", "masterfinder", "fudge", "fengshui"])
def test_a_systems_characters_and_log_are_shown_live(server, visit, system):
    operation = server.http.get("/openapi.json").json()["paths"][
        f"/v1/sessions/{{id}}/{system}/add-character"
    ]
    sheet = operation["post"]["requestBody"]["content"]["application/json"]["example"]["sheet"]
    player = Client.create(server, system).add_seat()
    page = visit(link(player))
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    added = player.do(f"{system}/add-character", sheet=sheet)
    expect(log(page)).to_contain_text(added["text"])
    button(page.get_by_role("article", name=sheet["name"]), "Sheet").click()
    expect(dialog(page).get_by_role("definition").first).to_be_visible()


def test_a_genesys_character_is_made_and_played_through_forms(server, visit):
    gm = Client.create(server, "genesys")
    page = visit(link(gm.add_seat()))
    form = open_action(page, "Add character")
    field(form, "Name").fill("The mage")
    form.get_by_text("More options").first.click()
    button(form, "Add to Skills").click()
    expect(form.locator("datalist option[value=arcana]")).to_have_count(1)
    field(form, "Skill").fill("Arcanna")
    field(form, "Rank").fill("3")
    button(form, "Add character").click()
    expect(form.locator(".objection")).to_contain_text("The nearest is 'arcana'")
    expect(field(form, "Skill")).to_be_focused()
    field(form, "Skill").fill("Arcana")
    submit(page, "Add character")
    (mage,) = gm.get()["genesys"]["characters"]
    assert [(held["skill"], held["rank"]) for held in mage["sheet"]["skills"]] == [("arcana", 3)]

    form = open_action(page, "Check")
    expect(field(form, "Character").locator("option:checked")).to_have_text("The mage")
    field(form, "Skill").fill("arcana")
    field(form, "Difficulty").fill("2")
    submit(page, "Check")
    check = gm.events()[-1]
    assert check["kind"] == "GENESYS_CHECK"
    expect(log(page)).to_contain_text(check["text"])


def test_another_systems_decision_is_answered_from_its_options(server, visit):
    gm = Client.create(server, "genesys", seed="malifaux")
    player = gm.add_seat()
    player.do("genesys/add-character", sheet={"name": "The mage", "skills": [{"skill": "arcana", "rank": 3}]})
    despair = {"added": {"despairs": 1}}
    player.do("genesys/cast", characterId="character-1", spell="barrier", modifiers=despair)
    # The GM spends a caster's Despair.
    (pending,) = gm.get()["pending"]
    page = visit(link(gm))
    decision = page.get_by_role("region", name="Your decision")
    options = [option["text"] for option in pending["options"]]
    expect(decision.get_by_role("button")).to_have_text([*options, "Cancel it"])
    with page.expect_response("**/genesys/decide"):
        decision.get_by_role("button").first.click()
    assert pending["id"] not in [one["id"] for one in gm.get()["pending"]]


def test_a_calculation_shows_its_answer(server, visit):
    page = visit(link(Client.create(server, "masterfinder")))
    form = open_action(page, "Damage reduction")
    field(form, "Damage rank").fill("5")
    field(form, "Reduction").fill("0")
    button(form, "Work it out").click()
    expect(form.locator(".answer dt:text-is('Damage rank') + dd")).to_have_text("5")
