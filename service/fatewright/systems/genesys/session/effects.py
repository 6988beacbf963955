"""What follows from a command."""

from typing import Annotated

from fatewright.kit import Effect, Id
from fatewright.systems.genesys.pools import Roll
from fatewright.systems.genesys.sheet import Range

Who = Annotated[Id, "The character concerned."]


class CheckEffect(Effect):
    """A character made a check."""

    character_id: Who
    roll: Annotated[Roll, "Its result."]


class DieTurnedEffect(Effect):
    """Doom or Misfortune turned a die of a check."""

    character_id: Annotated[Id, "The curser."]
    symbols: Annotated[str, "The face that is now up."]


class SpentEffect(Effect):
    """Symbols from a roll bought something."""

    character_id: Annotated[Id, "Whose roll it was."]
    option: Annotated[Id, "The option that was taken."]


class HitEffect(Effect):
    """Damage struck a character."""

    character_id: Who
    damage: Annotated[int, "Before soak and barriers."]


class VitalsEffect(Effect):
    """A character's wounds or strain changed. The numbers are null for a hidden NPC."""

    character_id: Who
    wounds_change: Annotated[int | None, "Wounds suffered, or negative for those healed."] = None
    strain_change: Annotated[int | None, "Strain suffered, or negative for that healed."] = None
    wounds: Annotated[int | None, "Wounds now."] = None
    strain: Annotated[int | None, "Strain now."] = None
    incapacitated: Annotated[bool, "Whether either is past its threshold."]


class CriticalEffect(Effect):
    """A critical injury was suffered or healed."""

    character_id: Who
    critical: Annotated[Id, "One of the `criticals`."]
    healed: Annotated[bool, "Whether it was healed."] = False


class LifeEffect(Effect):
    """A character died, or was the target of Resurrect."""

    character_id: Who
    dead: Annotated[bool, "Whether they are dead now."]


class StatusEffect(Effect):
    """A status began or ended."""

    character_id: Who
    status: Annotated[Id, "One of the `statuses`."]
    active: Annotated[bool, "Whether they have it now."]


class ImplementEffect(Effect):
    """An implement was damaged."""

    character_id: Annotated[Id, "Its holder."]
    step: Annotated[int, "Its step of `itemDamage` now."]


class SpellEffect(Effect):
    """A lasting spell began, changed or ended."""

    spell_id: Annotated[Id, "The lasting spell."]
    target_ids: Annotated[list[Id], "Those whom it holds now."]
    turns: Annotated[int, "How many of its caster's turns it will see out. 0 once it has ended."]


class SummonedEffect(Effect):
    """A conjured creature joined the table."""

    character_id: Annotated[Id, "The creature."]


class IllusionEffect(Effect):
    """A character saw through an illusion, or was terrified by it."""

    character_id: Who
    spell_id: Annotated[Id, "The illusion."]
    afraid: Annotated[bool, "Terrified, as against having seen through it."]


class MovedEffect(Effect):
    """A character moved one range band."""

    character_id: Who
    other_id: Annotated[Id, "Whom the move is measured from."]
    range: Annotated[Range | None, "The range between them now, if it is known."]


class TurnEffect(Effect):
    """A turn began."""

    character_id: Who
    round: Annotated[int, "The round, from 1."]
