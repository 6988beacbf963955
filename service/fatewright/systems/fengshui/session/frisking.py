"""Looking for hidden gear."""

from typing import Annotated

from fatewright.kit import Id, Illegal, command
from fatewright.systems.fengshui.attributes import Attribute
from fatewright.systems.fengshui.content import DECEIT, FIX_IT, INVESTIGATION, Search
from fatewright.systems.fengshui.results import GearFoundEffect, Table
from fatewright.systems.fengshui.rules.concealment import Exposure, exposure
from fatewright.systems.fengshui.session.actor import PERCEPTION, Actor, Trait, find_trait, note_house
from fatewright.systems.fengshui.session.rolling import make_check
from fatewright.systems.fengshui.session.shots import ActionInput, begin, ready


class SearchForGearInput(ActionInput):
    character_id: Annotated[Id, "Who looks."]
    target_id: Annotated[Id, "The bearer."]
    search: Annotated[Search, "How. A glance takes no roll and no shots."] = Search.SCRUTINY


def _sees_through(searcher: Actor, bearer: Actor, given: SearchForGearInput) -> bool:
    table = searcher.table
    if given.search is Search.DETECTOR:
        trait = find_trait(table, FIX_IT)
    else:
        trait = searcher.best(find_trait(table, INVESTIGATION), PERCEPTION)
    difficulty = bearer.value(bearer.best(find_trait(table, DECEIT), Trait.of(Attribute.CHARISMA)))
    value = searcher.value(trait) + given.modifier
    return make_check(
        searcher, trait.name, value, difficulty, fortune=given.fortune, veiled=bearer.hidden
    ).success


@command("search-for-gear")
def search_for_gear(table: Table, given: SearchForGearInput) -> None:
    """Look a character over for hidden gear, against its Deceit or Charisma."""
    bearer, content = Actor.at(table, given.target_id, "/targetId"), table.content
    hands_on = given.search in (Search.PAT_DOWN, Search.STRIP_SEARCH)
    if hands_on and bearer.able and not (bearer.pinned or table.sees(bearer.id)):
        table.require_gm("rule that someone submits to this search", "/search", unless_open=True)
    if given.search is Search.GLANCE:
        if given.fortune:
            raise Illegal("NO_ROLL", "A glance takes no roll, and so no Fortune die.", "/fortune")
        searcher, success = ready(table, given.character_id), False
    else:
        searcher = begin(table, given.character_id, given)
        # It is rolled even if nothing hangs on it, so that the roll tells nothing.
        success = _sees_through(searcher, bearer, given)
    clothing, names = content.clothing[bearer.sheet.clothing], []
    note_house(table, clothing)
    for item in bearer.sheet.gear:
        rating = content.concealment[item.concealment]
        seen = exposure(content, rating, clothing, given.search)
        if seen is Exposure.FOUND or (seen is Exposure.CHECK and success):
            names.append(item.name)
            note_house(table, rating)
    text = f"{searcher.name} finds {', '.join(names) or 'nothing'} on {bearer.name}."
    table.emit(GearFoundEffect(text=text, character_id=bearer.id, names=names))
