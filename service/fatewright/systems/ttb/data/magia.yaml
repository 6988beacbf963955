# A range without an origin is HOUSE: the rules print few of them.

- name: Elemental Engulf
  origin: RULES
  description: An element closes in on the target from all sides.
  skill: sorcery
  aspect: TENACITY
  ap: 1
  tn: 5
  suits: [TOMES]
  resistedBy: WILLPOWER
  targets: [CHARACTER, INANIMATE]
  range: {kind: RANGED, yards: 10}
  effect: DAMAGE
  track: 1/2/3
  needsElement: true
- name: Elemental Projectile
  origin: RULES
  description: A bolt of an element flies at the target.
  skill: sorcery
  aspect: INTELLECT
  ap: 1
  tn: 3
  suits: [TOMES]
  resistedBy: DEFENSE
  targets: [CHARACTER, INANIMATE]
  range: {kind: RANGED, yards: 10}
  effect: DAMAGE
  track: 1/2/3
  needsElement: true
- name: Elemental Strike
  origin: RULES
  description: A blow at close quarters, charged with an element.
  skill: sorcery
  aspect: INTELLECT
  ap: 1
  tn: 3
  suits: [TOMES]
  resistedBy: DEFENSE
  targets: [CHARACTER, INANIMATE]
  range: {kind: MELEE, yards: 1}
  effect: DAMAGE
  track: 1/2/3
  needsElement: true
- name: Telekinetic Movement
  origin: RULES
  description: Lifts, carries or wields an object from afar, for as long as the caster casts nothing else.
  skill: sorcery
  aspect: TENACITY
  ap: 1
  tn: 7
  suits: [MASKS]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [INANIMATE]
  range: {kind: RANGED, yards: 10}
  effect: MOVE_OBJECT
  figures:
    - {name: Might, aspect: TENACITY}
    - {name: Speed, aspect: CUNNING}
- name: Telekinetic Push
  origin: RULES
  description: Shoves the target straight back.
  skill: sorcery
  aspect: INTELLECT
  ap: 1
  tn: 7
  suits: [MASKS]
  resistedBy: DEFENSE
  targets: [CHARACTER]
  range: {kind: RANGED, yards: 10}
  effect: PUSH
  figures:
    - {name: Yards, aspect: TENACITY, least: 0}
- name: Sleep
  origin: RULES
  description: A living target has to fight to stay awake.
  skill: sorcery
  aspect: TENACITY
  ap: 2
  tn: 10
  suits: [MASKS]
  targets: [LIVING]
  range: {kind: RANGED, yards: 10}
  effect: KNOCK_OUT
  ordeal: {tn: 10, perMargin: 2}
- name: Wrench
  origin: RULES
  description: Twists a living target's insides, for a Moderate critical effect unless it holds out.
  skill: sorcery
  aspect: TENACITY
  ap: 2
  tn: 10
  suits: [TOMES]
  targets: [LIVING]
  range: {kind: RANGED, yards: 10}
  effect: CRITICAL
  ordeal: {tn: 10, perMargin: 2, skill: toughness, aspect: RESILIENCE}

- name: Animate Construct
  origin: RULES
  description: Wakes a construct to serve the caster, who can run one at a time.
  skill: enchanting
  aspect: CHARM
  ap: 1
  tn: 10
  suits: [TOMES]
  targets: [CONSTRUCT]
  range: {kind: MELEE, yards: 1}
  duration: 1-hour
  effect: ANIMATE
- name: Animate Limb
  origin: RULES
  description: An artificial limb obeys its wearer for a week per point of the caster's acting value.
  skill: enchanting
  aspect: CHARM
  ap: 2
  tn: 10
  suits: [TOMES]
  fleshSuits: [CROWS]
  targets: [INANIMATE]
  range: {kind: MELEE, yards: 1}
  duration: 1-week
  durationPerActingValue: true
  effect: STORY
- name: Heal
  origin: RULES
  description: Closes a living target's wounds. It gets harder with each casting in an hour, and a failure bars it until sunrise.
  skill: enchanting
  aspect: CUNNING
  ap: 1
  tn: 7
  suits: [RAMS]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [LIVING]
  range: {kind: MELEE, yards: 1}
  effect: HEAL
  track: 1/2/3
  repeat: {tn: 3, suit: RAMS, seconds: 3600}
- name: Mend Critical
  origin: RULES
  description: Takes away one critical effect, or one condition that magic did not cause.
  skill: enchanting
  aspect: CUNNING
  ap: 0
  apBySeverity: [0, 1, 2]
  tn: 10
  suits: [RAMS]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [CHARACTER]
  range: {kind: MELEE, yards: 1}
  effect: MEND
- name: Physical Enhancement
  origin: RULES
  description: Raises each of the target's physical Aspects by 1, but not past 3.
  skill: enchanting
  aspect: CHARM
  ap: 1
  tn: 7
  suits: [RAMS]
  resistedBy: DEFENSE
  optionalResistance: true
  targets: [CHARACTER]
  range: {kind: MELEE, yards: 1}
  duration: 1-turn
  effect: CONDITION
  condition: physically-enhanced
- name: Elemental Weapon
  origin: RULES
  description: A willing character's weapon, or bare hands, carry the spell's element.
  skill: enchanting
  aspect: CUNNING
  ap: 2
  tn: 8
  suits: [TOMES]
  failsIfResisted: true
  targets: [CHARACTER]
  range: {kind: MELEE, yards: 1}
  duration: 1-minute
  effect: ENCHANT_WEAPON
  needsElement: true
- name: Shapeshift
  origin: RULES
  description: The caster takes a Beast's body. The TN rises by how far its best physical Aspect is above the caster's worst.
  skill: enchanting
  aspect: CUNNING
  ap: 1
  tn: 10
  suits: [TOMES]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [SELF]
  duration: 1-turn
  effect: SHAPESHIFT

- name: Beckon
  origin: RULES
  description: Draws the target its Walk towards the caster.
  skill: necromancy
  aspect: CHARM
  ap: 2
  tn: 10
  suits: [MASKS]
  resistedBy: WILLPOWER
  targets: [CHARACTER]
  range: {kind: RANGED, yards: 10}
  effect: LURE
- name: Bury
  origin: RULES
  description: Takes the target out of the world until the caster's turn ends, then sets it down beside the caster.
  skill: necromancy
  aspect: TENACITY
  ap: 1
  tn: 10
  suits: [CROWS]
  resistedBy: WILLPOWER
  targets: [CHARACTER]
  range: {kind: RANGED, yards: 10}
  duration: 1-turn
  turnsOf: CASTER
  effect: BURY
  condition: buried
  figures:
    - {name: Yards from the caster on return, base: 1}
- name: Cadaver Mask
  origin: RULES
  description: The caster wears a dead person's looks and voice, with two bonuses to pass for them.
  skill: necromancy
  aspect: CHARM
  ap: 2
  tn: 10
  suits: [MASKS]
  targets: [CORPSE]
  range: {kind: MELEE, yards: 1}
  duration: until-sunrise-or-sunset
  effect: CONDITION
  condition: cadaver-mask
  conditionValue: 2
  onCaster: true
- name: Interrogate
  origin: RULES
  description: A living mind answers yes-or-no questions as truly as it can.
  skill: necromancy
  aspect: TENACITY
  ap: 1
  tn: 12
  suits: [MASKS]
  resistedBy: WILLPOWER
  targets: [LIVING]
  range: {kind: RANGED, yards: 10}
  effect: STORY
  figures:
    - {name: Questions, base: 1, perMargin: 1}
- name: Mind Control
  origin: RULES
  description: Another character takes one 1-AP action of the caster's choosing, short of killing itself.
  skill: necromancy
  aspect: CHARM
  ap: 1
  tn: 10
  suits: [MASKS]
  resistedBy: WILLPOWER
  targets: [CHARACTER]
  range: {kind: RANGED, yards: 10}
  effect: COMPEL
- name: Raise Undead
  origin: RULES
  description: A corpse rises to serve the caster, or a mindless undead without a master submits.
  skill: necromancy
  aspect: CHARM
  ap: 1
  tn: 5
  suits: [CROWS]
  targets: [CORPSE, UNDEAD]
  range: {kind: MELEE, yards: 1}
  duration: 10-minutes
  effect: RAISE
- name: Subsume Corpse
  origin: RULES
  description: Consumes a corpse to heal the caster, the more for a resilient one.
  skill: necromancy
  aspect: TENACITY
  ap: 1
  tn: 5
  suits: [CROWS]
  targets: [CORPSE]
  range: {kind: MELEE, yards: 1}
  effect: CONSUME
  track: 1/2/3
- name: Terrifying Aura
  origin: RULES
  description: The living face a Horror duel when they attack the target or stop next to it.
  skill: necromancy
  aspect: TENACITY
  ap: 1
  tn: 12
  suits: [MASKS]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [CHARACTER]
  range: {kind: MELEE, yards: 1}
  duration: 1-minute
  effect: TERRIFY
  ordeal: {tn: 10}
  figures:
    - {name: Yards, base: 1}

- name: Divination
  origin: RULES
  description: The caster sees and hears from another spot, and can do nothing else meanwhile.
  skill: prestidigitation
  aspect: CUNNING
  ap: 2
  tn: 10
  suits: [TOMES]
  targets: [LOCATION]
  range: {kind: RANGED, yards: 100, origin: RULES}
  duration: 1-hour
  effect: CONDITION
  condition: entranced
  onCaster: true
- name: Teleport
  origin: RULES
  description: Puts a character or an object down in a safe spot within range.
  skill: prestidigitation
  aspect: INTELLECT
  ap: 1
  tn: 10
  suits: [TOMES]
  resistedBy: WILLPOWER
  optionalResistance: true
  targets: [CHARACTER, INANIMATE]
  range: {kind: RANGED, yards: 30, origin: RULES}
  effect: TELEPORT
- name: Conjuring
  origin: RULES
  description: Calls an object that the caster has prepared into their hands.
  skill: prestidigitation
  aspect: CUNNING
  ap: 2
  tn: 10
  suits: [TOMES]
  targets: [INANIMATE]
  effect: CONJURE
  figures:
    - {name: Miles, aspect: CUNNING, least: 0}
- name: Invisibility
  origin: RULES
  description: Three penalties to see or attack the target, until it meddles with the world or is hit.
  skill: prestidigitation
  aspect: CUNNING
  ap: 2
  tn: 7
  suits: [TOMES]
  targets: [CHARACTER]
  range: {kind: MELEE, yards: 1, origin: RULES}
  duration: 1-turn
  turnsOf: ROUND
  effect: CONDITION
  condition: invisible
  conditionValue: 3
- name: Parlor Tricks
  origin: RULES
  description: One small and harmless marvel, such as a light, a sound, a flavour or a door that opens.
  skill: prestidigitation
  aspect: INTELLECT
  ap: 1
  tn: 5
  suits: [MASKS]
  failsIfResisted: true
  targets: [CHARACTER, INANIMATE, LOCATION]
  range: {kind: RANGED, origin: RULES}
  effect: STORY
- name: Phantasm
  origin: RULES
  description: A moving illusion with sound and smell. A doubter sees through it with a Willpower duel, or by touch.
  skill: prestidigitation
  aspect: INTELLECT
  ap: 1
  tn: 5
  suits: [MASKS]
  targets: [LOCATION]
  range: {kind: RANGED, yards: 10}
  duration: 1-minute
  effect: ILLUSION
  ordeal: {tn: 10}
