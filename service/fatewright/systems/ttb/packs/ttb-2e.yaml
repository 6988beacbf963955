id: ttb-2e
name: Through the Breach, second edition
system: ttb
description: >-
  Second edition's skills, tarot tables, modifier cap, accuracy, Red Joker, initiative, unconsciousness,
  Epilogue and spell costs. Pursuits, talents and all else stay first edition.

remove:
  skills: [appraise, farming, harness-soulstone, labor, navigation, teach]
  stations: [indentured-servant, carpenter, magewright, muscle, caretaker, madame, farmer, resurrectionists, coachman]

edition:
  - id: edition
    name: Second edition
    origin: COMMUNITY
    modifierCap: 3
    attackAccuracy: [{atLeast: 0, fate: -2}, {atLeast: 1, fate: -1}, {atLeast: 6, fate: 0}, {atLeast: 11, fate: 1}]
    defenseAccuracy: [{atLeast: 0, fate: -2}, {atLeast: 1, fate: -1}, {atLeast: 6, fate: 0}, {atLeast: 11, fate: 1}]
    redJokerCritical: SEVERE
    cheatInitiative: false
    unconsciousnessAspect: RESILIENCE
    epilogueSkills: 2

skills:
  - {name: Music, origin: COMMUNITY, category: ACADEMIC, aspects: [CHARM]}
  - {name: Literacy, origin: COMMUNITY, category: ACADEMIC, aspects: [INTELLECT]}
  - {name: Grappling, origin: COMMUNITY, category: CLOSE_COMBAT, aspects: [SPEED]}
  - {name: Art, origin: COMMUNITY, category: CRAFTING, aspects: [CUNNING]}
  - {name: Artefacting, origin: COMMUNITY, category: CRAFTING, aspects: [INTELLECT]}
  - {name: Culinary, origin: COMMUNITY, category: CRAFTING, aspects: [CHARM]}
  - {name: Explosives, origin: COMMUNITY, category: CRAFTING, aspects: [INTELLECT]}
  - {name: Stitching, origin: COMMUNITY, category: CRAFTING, aspects: [TENACITY]}
  - {name: Notice, origin: COMMUNITY, category: EXPERTISE, aspects: [CUNNING]}
  - {name: Deceive, origin: COMMUNITY, category: SOCIAL, aspects: [CUNNING]}
  - {name: Scrutiny, origin: COMMUNITY, category: SOCIAL, aspects: [CUNNING]}
  - {name: Pick Pocket, origin: COMMUNITY, category: TRAINING, aspects: [SPEED]}

magia:
  - name: Elemental Projectile
    origin: COMMUNITY
    description: A bolt of an element flies at the target.
    skill: sorcery
    aspect: INTELLECT
    ap: 1
    tn: 5
    suits: [TOMES]
    resistedBy: DEFENSE
    targets: [CHARACTER, INANIMATE]
    range: {kind: RANGED, yards: 10}
    effect: DAMAGE
    track: 1/2/3
    needsElement: true
  - name: Elemental Strike
    origin: COMMUNITY
    description: A blow at close quarters, charged with an element.
    skill: sorcery
    aspect: INTELLECT
    ap: 1
    tn: 5
    suits: [TOMES]
    resistedBy: DEFENSE
    targets: [CHARACTER, INANIMATE]
    range: {kind: MELEE, yards: 1}
    effect: DAMAGE
    track: 1/2/3
    needsElement: true

immuto:
  - name: Additional Suit
    origin: COMMUNITY
    description: The TN needs one more suit, which the caster picks.
    kind: AUGMENTATION
    tn: -3
    change: SUIT

stations:
  - {name: Cook, origin: COMMUNITY, card: 2R, skill: culinary}
  - {name: Laborer, origin: COMMUNITY, card: 3R, skill: athletics}
  - {name: Reporter, origin: COMMUNITY, card: 7R, skill: scrutiny}
  - {name: Enforcer, origin: COMMUNITY, card: 10R, skill: intimidate}
  - {name: Academic, origin: COMMUNITY, card: 12R, skill: literacy}
  - {name: Archeologist, origin: COMMUNITY, card: 2T, skill: history}
  - {name: Magewrights, origin: COMMUNITY, card: 3T, skill: enchanting}
  - {name: Manufacturing, origin: COMMUNITY, card: 6T, skill: pneumatic}
  - {name: Caretakers, origin: COMMUNITY, card: 7T, skill: notice}
  - {name: Constable, origin: COMMUNITY, card: 10T, skill: melee}
  - {name: Undead, origin: COMMUNITY, card: 1C, skill: centering}
  - {name: Soldier, origin: COMMUNITY, card: 4C, skill: heavy-guns}
  - {name: Hermit, origin: COMMUNITY, card: 5C, skill: wilderness}
  - {name: Outlaw, origin: COMMUNITY, card: 7C, skill: toughness}
  - {name: Mercenary, origin: COMMUNITY, card: 8C, skill: athletics}
  - {name: Assassin, origin: COMMUNITY, card: 10C, skill: long-arms}
  - {name: Graverobber, origin: COMMUNITY, card: 13C, skill: necromancy}
  - {name: Settler, origin: COMMUNITY, card: 4M, skill: homesteading}
  - {name: Sailor, origin: COMMUNITY, card: 6M, skill: stitching}
  - {name: Hawker, origin: COMMUNITY, card: 7M, skill: barter}
  - {name: Cartographer, origin: COMMUNITY, card: 8M, skill: wilderness}
  - {name: Sharp, origin: COMMUNITY, card: 11M, skill: gambling}
  - {name: Politician, origin: COMMUNITY, card: 12M, skill: convince}

bodies:
  - {name: 1 of Rams, origin: COMMUNITY, card: 1R, values: [-3, -1, 1, 3]}
  - {name: 2 of Rams, origin: COMMUNITY, card: 2R, values: [-2, -2, 2, 2]}
  - {name: 3 of Rams, origin: COMMUNITY, card: 3R, values: [-2, -1, 1, 2]}
  - {name: 4 of Rams, origin: COMMUNITY, card: 4R, values: [-2, 0, 0, 2]}
  - {name: 5 of Rams, origin: COMMUNITY, card: 5R, values: [-2, 0, 1, 1]}
  - {name: 6 of Rams, origin: COMMUNITY, card: 6R, values: [-2, -1, 0, 2]}
  - {name: 7 of Rams, origin: COMMUNITY, card: 7R, values: [-1, -1, -1, 3]}
  - {name: 8 of Rams, origin: COMMUNITY, card: 8R, values: [-2, -1, 1, 2]}
  - {name: 9 of Rams, origin: COMMUNITY, card: 9R, values: [-2, 0, 0, 2]}
  - {name: 10 of Rams, origin: COMMUNITY, card: 10R, values: [-1, -1, -1, 2]}
  - {name: 11 of Rams, origin: COMMUNITY, card: 11R, values: [0, 0, 0, 0]}
  - {name: 12 of Rams, origin: COMMUNITY, card: 12R, values: [-1, 0, 0, 1]}
  - {name: 13 of Rams, origin: COMMUNITY, card: 13R, values: [-1, 0, 0, 1]}
  - {name: 1 of Tomes, origin: COMMUNITY, card: 1T, values: [-3, 0, 0, 3]}
  - {name: 2 of Tomes, origin: COMMUNITY, card: 2T, values: [-3, -1, 2, 2]}
  - {name: 3 of Tomes, origin: COMMUNITY, card: 3T, values: [-2, -2, 2, 2]}
  - {name: 4 of Tomes, origin: COMMUNITY, card: 4T, values: [-2, -1, 1, 2]}
  - {name: 5 of Tomes, origin: COMMUNITY, card: 5T, values: [-1, -1, 0, 2]}
  - {name: 6 of Tomes, origin: COMMUNITY, card: 6T, values: [-3, 0, 1, 2]}
  - {name: 7 of Tomes, origin: COMMUNITY, card: 7T, values: [-1, -1, 1, 1]}
  - {name: 8 of Tomes, origin: COMMUNITY, card: 8T, values: [-1, 0, 0, 1]}
  - {name: 9 of Tomes, origin: COMMUNITY, card: 9T, values: [-1, -1, 0, 2]}
  - {name: 10 of Tomes, origin: COMMUNITY, card: 10T, values: [-1, -1, 1, 1]}
  - {name: 11 of Tomes, origin: COMMUNITY, card: 11T, values: [-1, 0, 0, 1]}
  - {name: 12 of Tomes, origin: COMMUNITY, card: 12T, values: [-3, 0, 0, 3]}
  - {name: 13 of Tomes, origin: COMMUNITY, card: 13T, values: [-2, 0, 0, 2]}
  - {name: 1 of Crows, origin: COMMUNITY, card: 1C, values: [-3, 0, 0, 3]}
  - {name: 2 of Crows, origin: COMMUNITY, card: 2C, values: [-3, 0, 1, 2]}
  - {name: 3 of Crows, origin: COMMUNITY, card: 3C, values: [-2, -1, 1, 2]}
  - {name: 4 of Crows, origin: COMMUNITY, card: 4C, values: [-2, -1, 0, 2]}
  - {name: 5 of Crows, origin: COMMUNITY, card: 5C, values: [-2, 0, 0, 2]}
  - {name: 6 of Crows, origin: COMMUNITY, card: 6C, values: [-2, 0, 1, 1]}
  - {name: 7 of Crows, origin: COMMUNITY, card: 7C, values: [-1, -1, 0, 2]}
  - {name: 8 of Crows, origin: COMMUNITY, card: 8C, values: [-2, -1, 0, 2]}
  - {name: 9 of Crows, origin: COMMUNITY, card: 9C, values: [-1, -1, 1, 1]}
  - {name: 10 of Crows, origin: COMMUNITY, card: 10C, values: [-1, -1, 0, 2]}
  - {name: 11 of Crows, origin: COMMUNITY, card: 11C, values: [-1, 0, 0, 1]}
  - {name: 12 of Crows, origin: COMMUNITY, card: 12C, values: [-1, 0, 0, 1]}
  - {name: 13 of Crows, origin: COMMUNITY, card: 13C, values: [-2, 1, 1, 1]}
  - {name: 1 of Masks, origin: COMMUNITY, card: 1M, values: [-3, -1, 1, 3]}
  - {name: 2 of Masks, origin: COMMUNITY, card: 2M, values: [-2, -2, 2, 2]}
  - {name: 3 of Masks, origin: COMMUNITY, card: 3M, values: [-2, -1, 1, 2]}
  - {name: 4 of Masks, origin: COMMUNITY, card: 4M, values: [-2, 0, 0, 2]}
  - {name: 5 of Masks, origin: COMMUNITY, card: 5M, values: [-3, 0, 1, 2]}
  - {name: 6 of Masks, origin: COMMUNITY, card: 6M, values: [-2, -1, 0, 2]}
  - {name: 7 of Masks, origin: COMMUNITY, card: 7M, values: [-1, -1, -1, 3]}
  - {name: 8 of Masks, origin: COMMUNITY, card: 8M, values: [-1, -1, 0, 2]}
  - {name: 9 of Masks, origin: COMMUNITY, card: 9M, values: [-1, -1, 0, 2]}
  - {name: 10 of Masks, origin: COMMUNITY, card: 10M, values: [-1, -1, -1, 2]}
  - {name: 11 of Masks, origin: COMMUNITY, card: 11M, values: [0, 0, 0, 0]}
  - {name: 12 of Masks, origin: COMMUNITY, card: 12M, values: [-1, 0, 0, 1]}
  - {name: 13 of Masks, origin: COMMUNITY, card: 13M, values: [-2, 0, 1, 1]}
  - {name: Black Joker, origin: COMMUNITY, card: BJ, values: [-2, -2, -2, 4]}
  - {name: Red Joker, origin: COMMUNITY, card: RJ, values: [-1, -1, -1, 3]}

roots:
  - {name: 1 of Rams, origin: COMMUNITY, card: 1R, values: [3, 3, 2, 1]}
  - {name: 2 of Rams, origin: COMMUNITY, card: 2R, values: [3, 3, 1, 1, 1]}
  - {name: 3 of Rams, origin: COMMUNITY, card: 3R, values: [3, 3, 1, 1, 1]}
  - {name: 4 of Rams, origin: COMMUNITY, card: 4R, values: [3, 2, 2, 1]}
  - {name: 5 of Rams, origin: COMMUNITY, card: 5R, values: [3, 2, 2, 1]}
  - {name: 6 of Rams, origin: COMMUNITY, card: 6R, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Rams, origin: COMMUNITY, card: 7R, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Rams, origin: COMMUNITY, card: 8R, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Rams, origin: COMMUNITY, card: 9R, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Rams, origin: COMMUNITY, card: 10R, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Rams, origin: COMMUNITY, card: 11R, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Rams, origin: COMMUNITY, card: 12R, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Rams, origin: COMMUNITY, card: 13R, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Tomes, origin: COMMUNITY, card: 1T, values: [3, 3, 2, 1]}
  - {name: 2 of Tomes, origin: COMMUNITY, card: 2T, values: [3, 2, 2, 2, 1]}
  - {name: 3 of Tomes, origin: COMMUNITY, card: 3T, values: [3, 2, 2, 2, 1]}
  - {name: 4 of Tomes, origin: COMMUNITY, card: 4T, values: [3, 3, 2, 1, 1]}
  - {name: 5 of Tomes, origin: COMMUNITY, card: 5T, values: [3, 3, 2, 1, 1]}
  - {name: 6 of Tomes, origin: COMMUNITY, card: 6T, values: [3, 2, 2, 1]}
  - {name: 7 of Tomes, origin: COMMUNITY, card: 7T, values: [3, 2, 2, 1]}
  - {name: 8 of Tomes, origin: COMMUNITY, card: 8T, values: [3, 2, 1, 1, 1, 1]}
  - {name: 9 of Tomes, origin: COMMUNITY, card: 9T, values: [3, 2, 1, 1, 1, 1]}
  - {name: 10 of Tomes, origin: COMMUNITY, card: 10T, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 11 of Tomes, origin: COMMUNITY, card: 11T, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 12 of Tomes, origin: COMMUNITY, card: 12T, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Tomes, origin: COMMUNITY, card: 13T, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Crows, origin: COMMUNITY, card: 1C, values: [3, 3, 2, 1]}
  - {name: 2 of Crows, origin: COMMUNITY, card: 2C, values: [3, 3, 1, 1, 1]}
  - {name: 3 of Crows, origin: COMMUNITY, card: 3C, values: [3, 3, 1, 1, 1]}
  - {name: 4 of Crows, origin: COMMUNITY, card: 4C, values: [3, 2, 2, 1]}
  - {name: 5 of Crows, origin: COMMUNITY, card: 5C, values: [3, 2, 2, 1]}
  - {name: 6 of Crows, origin: COMMUNITY, card: 6C, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Crows, origin: COMMUNITY, card: 7C, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Crows, origin: COMMUNITY, card: 8C, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Crows, origin: COMMUNITY, card: 9C, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Crows, origin: COMMUNITY, card: 10C, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Crows, origin: COMMUNITY, card: 11C, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Crows, origin: COMMUNITY, card: 12C, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Crows, origin: COMMUNITY, card: 13C, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Masks, origin: COMMUNITY, card: 1M, values: [3, 3, 2, 1]}
  - {name: 2 of Masks, origin: COMMUNITY, card: 2M, values: [3, 2, 1, 1, 1]}
  - {name: 3 of Masks, origin: COMMUNITY, card: 3M, values: [3, 2, 1, 1, 1]}
  - {name: 4 of Masks, origin: COMMUNITY, card: 4M, values: [3, 2, 2, 1]}
  - {name: 5 of Masks, origin: COMMUNITY, card: 5M, values: [3, 2, 2, 1]}
  - {name: 6 of Masks, origin: COMMUNITY, card: 6M, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Masks, origin: COMMUNITY, card: 7M, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Masks, origin: COMMUNITY, card: 8M, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Masks, origin: COMMUNITY, card: 9M, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Masks, origin: COMMUNITY, card: 10M, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Masks, origin: COMMUNITY, card: 11M, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Masks, origin: COMMUNITY, card: 12M, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Masks, origin: COMMUNITY, card: 13M, values: [2, 2, 2, 1, 1, 1]}
  - {name: Black Joker, origin: COMMUNITY, card: BJ, values: [2, 2, 2, 2, 2, 2]}
  - {name: Red Joker, origin: COMMUNITY, card: RJ, values: [3, 3, 3]}

minds:
  - {name: 1 of Rams, origin: COMMUNITY, card: 1R, values: [-3, -1, 1, 3]}
  - {name: 2 of Rams, origin: COMMUNITY, card: 2R, values: [-2, -2, 2, 2]}
  - {name: 3 of Rams, origin: COMMUNITY, card: 3R, values: [-2, -1, 1, 2]}
  - {name: 4 of Rams, origin: COMMUNITY, card: 4R, values: [-2, 0, 0, 2]}
  - {name: 5 of Rams, origin: COMMUNITY, card: 5R, values: [-2, 0, 1, 1]}
  - {name: 6 of Rams, origin: COMMUNITY, card: 6R, values: [-2, -1, 0, 2]}
  - {name: 7 of Rams, origin: COMMUNITY, card: 7R, values: [-1, -1, -1, 3]}
  - {name: 8 of Rams, origin: COMMUNITY, card: 8R, values: [-2, -1, 1, 2]}
  - {name: 9 of Rams, origin: COMMUNITY, card: 9R, values: [-2, 0, 0, 2]}
  - {name: 10 of Rams, origin: COMMUNITY, card: 10R, values: [-1, -1, -1, 2]}
  - {name: 11 of Rams, origin: COMMUNITY, card: 11R, values: [0, 0, 0, 0]}
  - {name: 12 of Rams, origin: COMMUNITY, card: 12R, values: [-1, 0, 0, 1]}
  - {name: 13 of Rams, origin: COMMUNITY, card: 13R, values: [-1, 0, 0, 1]}
  - {name: 1 of Tomes, origin: COMMUNITY, card: 1T, values: [-3, 0, 0, 3]}
  - {name: 2 of Tomes, origin: COMMUNITY, card: 2T, values: [-3, -1, 2, 2]}
  - {name: 3 of Tomes, origin: COMMUNITY, card: 3T, values: [-2, -2, 2, 2]}
  - {name: 4 of Tomes, origin: COMMUNITY, card: 4T, values: [-2, -1, 1, 2]}
  - {name: 5 of Tomes, origin: COMMUNITY, card: 5T, values: [-1, -1, 0, 2]}
  - {name: 6 of Tomes, origin: COMMUNITY, card: 6T, values: [-3, 0, 1, 2]}
  - {name: 7 of Tomes, origin: COMMUNITY, card: 7T, values: [-1, -1, 1, 1]}
  - {name: 8 of Tomes, origin: COMMUNITY, card: 8T, values: [-1, 0, 0, 1]}
  - {name: 9 of Tomes, origin: COMMUNITY, card: 9T, values: [-1, -1, 0, 2]}
  - {name: 10 of Tomes, origin: COMMUNITY, card: 10T, values: [-1, -1, 1, 1]}
  - {name: 11 of Tomes, origin: COMMUNITY, card: 11T, values: [-1, 0, 0, 1]}
  - {name: 12 of Tomes, origin: COMMUNITY, card: 12T, values: [-3, 0, 0, 3]}
  - {name: 13 of Tomes, origin: COMMUNITY, card: 13T, values: [-2, 0, 0, 2]}
  - {name: 1 of Crows, origin: COMMUNITY, card: 1C, values: [-3, 0, 0, 3]}
  - {name: 2 of Crows, origin: COMMUNITY, card: 2C, values: [-3, 0, 1, 2]}
  - {name: 3 of Crows, origin: COMMUNITY, card: 3C, values: [-2, -1, 1, 2]}
  - {name: 4 of Crows, origin: COMMUNITY, card: 4C, values: [-2, -1, 0, 2]}
  - {name: 5 of Crows, origin: COMMUNITY, card: 5C, values: [-2, 0, 0, 2]}
  - {name: 6 of Crows, origin: COMMUNITY, card: 6C, values: [-2, 0, 1, 1]}
  - {name: 7 of Crows, origin: COMMUNITY, card: 7C, values: [-1, -1, 0, 2]}
  - {name: 8 of Crows, origin: COMMUNITY, card: 8C, values: [-2, -1, 0, 2]}
  - {name: 9 of Crows, origin: COMMUNITY, card: 9C, values: [-1, -1, 1, 1]}
  - {name: 10 of Crows, origin: COMMUNITY, card: 10C, values: [-1, -1, 0, 2]}
  - {name: 11 of Crows, origin: COMMUNITY, card: 11C, values: [-1, 0, 0, 1]}
  - {name: 12 of Crows, origin: COMMUNITY, card: 12C, values: [-1, 0, 0, 1]}
  - {name: 13 of Crows, origin: COMMUNITY, card: 13C, values: [-2, 1, 1, 1]}
  - {name: 1 of Masks, origin: COMMUNITY, card: 1M, values: [-3, -1, 1, 3]}
  - {name: 2 of Masks, origin: COMMUNITY, card: 2M, values: [-2, -2, 2, 2]}
  - {name: 3 of Masks, origin: COMMUNITY, card: 3M, values: [-2, -1, 1, 2]}
  - {name: 4 of Masks, origin: COMMUNITY, card: 4M, values: [-2, 0, 0, 2]}
  - {name: 5 of Masks, origin: COMMUNITY, card: 5M, values: [-3, 0, 1, 2]}
  - {name: 6 of Masks, origin: COMMUNITY, card: 6M, values: [-2, -1, 0, 2]}
  - {name: 7 of Masks, origin: COMMUNITY, card: 7M, values: [-1, -1, -1, 3]}
  - {name: 8 of Masks, origin: COMMUNITY, card: 8M, values: [-1, -1, 0, 2]}
  - {name: 9 of Masks, origin: COMMUNITY, card: 9M, values: [-1, 0, 0, 2]}
  - {name: 10 of Masks, origin: COMMUNITY, card: 10M, values: [-1, -1, -1, 2]}
  - {name: 11 of Masks, origin: COMMUNITY, card: 11M, values: [0, 0, 0, 0]}
  - {name: 12 of Masks, origin: COMMUNITY, card: 12M, values: [-1, 0, 0, 1]}
  - {name: 13 of Masks, origin: COMMUNITY, card: 13M, values: [-2, 0, 1, 1]}
  - {name: Black Joker, origin: COMMUNITY, card: BJ, values: [-2, -2, -2, 4]}
  - {name: Red Joker, origin: COMMUNITY, card: RJ, values: [-1, -1, -1, 3]}

endeavors:
  - {name: 1 of Rams, origin: COMMUNITY, card: 1R, values: [3, 3, 2, 1]}
  - {name: 2 of Rams, origin: COMMUNITY, card: 2R, values: [3, 3, 1, 1, 1]}
  - {name: 3 of Rams, origin: COMMUNITY, card: 3R, values: [3, 3, 1, 1, 1]}
  - {name: 4 of Rams, origin: COMMUNITY, card: 4R, values: [3, 2, 2, 1]}
  - {name: 5 of Rams, origin: COMMUNITY, card: 5R, values: [3, 2, 2, 1]}
  - {name: 6 of Rams, origin: COMMUNITY, card: 6R, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Rams, origin: COMMUNITY, card: 7R, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Rams, origin: COMMUNITY, card: 8R, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Rams, origin: COMMUNITY, card: 9R, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Rams, origin: COMMUNITY, card: 10R, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Rams, origin: COMMUNITY, card: 11R, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Rams, origin: COMMUNITY, card: 12R, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Rams, origin: COMMUNITY, card: 13R, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Tomes, origin: COMMUNITY, card: 1T, values: [3, 3, 2, 1]}
  - {name: 2 of Tomes, origin: COMMUNITY, card: 2T, values: [3, 2, 2, 2, 1]}
  - {name: 3 of Tomes, origin: COMMUNITY, card: 3T, values: [3, 2, 2, 2, 1]}
  - {name: 4 of Tomes, origin: COMMUNITY, card: 4T, values: [3, 3, 2, 1, 1]}
  - {name: 5 of Tomes, origin: COMMUNITY, card: 5T, values: [3, 3, 2, 1, 1]}
  - {name: 6 of Tomes, origin: COMMUNITY, card: 6T, values: [3, 2, 2, 1]}
  - {name: 7 of Tomes, origin: COMMUNITY, card: 7T, values: [3, 2, 2, 1]}
  - {name: 8 of Tomes, origin: COMMUNITY, card: 8T, values: [3, 2, 1, 1, 1, 1]}
  - {name: 9 of Tomes, origin: COMMUNITY, card: 9T, values: [3, 2, 1, 1, 1, 1]}
  - {name: 10 of Tomes, origin: COMMUNITY, card: 10T, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 11 of Tomes, origin: COMMUNITY, card: 11T, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 12 of Tomes, origin: COMMUNITY, card: 12T, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Tomes, origin: COMMUNITY, card: 13T, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Crows, origin: COMMUNITY, card: 1C, values: [3, 3, 2, 1]}
  - {name: 2 of Crows, origin: COMMUNITY, card: 2C, values: [3, 3, 1, 1, 1]}
  - {name: 3 of Crows, origin: COMMUNITY, card: 3C, values: [3, 3, 1, 1, 1]}
  - {name: 4 of Crows, origin: COMMUNITY, card: 4C, values: [3, 2, 2, 1]}
  - {name: 5 of Crows, origin: COMMUNITY, card: 5C, values: [3, 2, 2, 1]}
  - {name: 6 of Crows, origin: COMMUNITY, card: 6C, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Crows, origin: COMMUNITY, card: 7C, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Crows, origin: COMMUNITY, card: 8C, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Crows, origin: COMMUNITY, card: 9C, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Crows, origin: COMMUNITY, card: 10C, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Crows, origin: COMMUNITY, card: 11C, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Crows, origin: COMMUNITY, card: 12C, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Crows, origin: COMMUNITY, card: 13C, values: [2, 2, 2, 1, 1, 1]}
  - {name: 1 of Masks, origin: COMMUNITY, card: 1M, values: [3, 3, 2, 1]}
  - {name: 2 of Masks, origin: COMMUNITY, card: 2M, values: [3, 2, 1, 1, 1]}
  - {name: 3 of Masks, origin: COMMUNITY, card: 3M, values: [3, 2, 1, 1, 1]}
  - {name: 4 of Masks, origin: COMMUNITY, card: 4M, values: [3, 2, 2, 1]}
  - {name: 5 of Masks, origin: COMMUNITY, card: 5M, values: [3, 2, 2, 1]}
  - {name: 6 of Masks, origin: COMMUNITY, card: 6M, values: [3, 2, 1, 1, 1, 1]}
  - {name: 7 of Masks, origin: COMMUNITY, card: 7M, values: [3, 2, 1, 1, 1, 1]}
  - {name: 8 of Masks, origin: COMMUNITY, card: 8M, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 9 of Masks, origin: COMMUNITY, card: 9M, values: [3, 1, 1, 1, 1, 1, 1]}
  - {name: 10 of Masks, origin: COMMUNITY, card: 10M, values: [2, 2, 2, 2, 1]}
  - {name: 11 of Masks, origin: COMMUNITY, card: 11M, values: [2, 2, 2, 2, 1]}
  - {name: 12 of Masks, origin: COMMUNITY, card: 12M, values: [2, 2, 2, 1, 1, 1]}
  - {name: 13 of Masks, origin: COMMUNITY, card: 13M, values: [2, 2, 2, 1, 1, 1]}
  - {name: Black Joker, origin: COMMUNITY, card: BJ, values: [2, 2, 2, 2, 2, 2]}
  - {name: Red Joker, origin: COMMUNITY, card: RJ, values: [3, 3, 3]}
