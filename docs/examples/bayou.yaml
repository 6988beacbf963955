# One of each kind of content that a Through the Breach table usually brings. All of it is invented.
name: Bayou
system: ttb
description: A campaign among the swamps.

skills:
  - {name: Boating, category: EXPERTISE, aspects: [Grace]}

weapons:
  - {name: Gator Hook, kind: MELEE, skill: Heavy Melee, track: 2/4/7, range: 2, hands: 2, price: 6}

# A pack's row goes before a built-in one for the same card, so a chart can be replaced bit by bit.
criticals:
  - {name: Swamp Fever, severity: MODERATE, low: 10, high: 13, gives: [Poisoned, Slow]}

lades:
  - {name: Lade 2, value: 5000, maxCharges: 7, seepPerYear: 2}

# Each tarot table has one entry for a card: replace the old one by its id or name, or remove it.
stations:
  - {name: Ferryman, card: 6M, skill: Boating, fate: "and the far bank will know your name."}
bodies:
  - {name: 1 of Rams, card: 1R, values: [-2, 0, 1, 1], fate: "the reeds will bend before you do"}
remove:
  stations: [Sailor]

talents:
  - name: Swamp Born
    kind: PURSUIT
    description: A bonus to Boating.
    rules:
      - {hook: DUEL, when: ["skill:Boating"], fate: 1}
  - name: Leathery Hide
    description: One more Wound.
    derived: {wounds: 1}

pursuits:
  - name: River Guide
    talent: Swamp Born
    gear: {toolkit: true}
    keySkills: [Boating, Wilderness]
    steps:
      - {talents: [Leathery Hide]}
      - {}  # any General Talent

magia:
  - name: Leech Swarm
    skill: Necromancy
    aspect: Tenacity
    ap: 1
    tn: 6
    suits: [Crows]
    resistedBy: Defense
    targets: [Living]
    range: {kind: RANGED, yards: 15}
    effect: DAMAGE
    track: "2"

immuto:
  - {name: Mud, kind: ELEMENTAL, change: ELEMENT, tn: 1, element: {conditions: [Dazed]}}

npcs:
  - name: Bull Gator
    statistics:
      rank: 7
      defense: 3
      willpower: 4
      wounds: 9
      characteristics: [Living, Beast]
      aspects: {might: 3}
      skills: [{skill: Pugilism, rank: 3}]
      talents: [{talent: Leathery Hide}]
