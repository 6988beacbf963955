steps:
  - command: add-character
    input:
      sheet:
        name: The mage
        characteristics: {intellect: 4, willpower: 3}
        skills: [{skill: arcana, rank: 3}]
        implement: {name: Staff, freeEffects: [range]}
  - command: add-npc
    input:
      sheet: {name: The ogre, characteristics: {brawn: 4}, skills: [{skill: melee, rank: 2}], adversary: RIVAL}
  - {command: set-range, input: {characterId: character-1, otherIds: [character-2], range: MEDIUM}}
  - {query: spell, input: {characterId: character-1, spell: attack, effects: [{effect: fire}, {effect: range}]}}
  - {query: spell-odds, input: {characterId: character-1, spell: attack, targetId: character-2}}
  - {query: odds, input: {characterId: character-1, skill: vigilance, difficulty: 2}}
  - {command: start-combat, input: {characterIds: [character-1, character-2]}}
  - command: cast
    input:
      characterId: character-1
      spell: attack
      effects: [{effect: fire}, {effect: range}]
      targetId: character-2
      modifiers: {added: {successes: 2, advantage: 4}}
  - {command: decide, input: {pendingId: $pending, option: burn, auto: true}}
  - {command: end-turn, input: {}}
  - {command: maneuver, input: {characterId: character-2, towardId: character-1}}
  - command: attack
    input:
      attackerId: character-2
      targetId: character-1
      weapon: {skill: ranged, damage: 5, critical: 4, range: SHORT}
      auto: true
  - {command: end-combat, input: {}}
  - {command: rest, input: {}}
  - {command: correct, input: {characterId: character-2, wounds: 0, hidden: false}}
  - command: cast
    input: {characterId: character-1, spell: mask, effects: [{effect: terror}], witnessIds: [], trivial: true}
  - {command: concentrate, input: {characterId: character-1, spellId: spell-1}}
  - {command: face-terror, input: {characterId: character-2, spellId: spell-1}}
  - {command: see-through, input: {characterId: character-2, spellId: spell-1, skill: VIGILANCE}}
  - {command: end-spell, input: {spellId: spell-1}}
  - command: cast
    input:
      characterId: character-1
      spell: conjure
      effects: [{effect: summon-ally}]
      summon: {form: MINION, name: The hound}
      trivial: true
  - {command: command-summons, input: {characterId: character-1}}
  - {command: check, input: {characterId: character-3, skill: perception, difficulty: 2}}
  - {command: damage, input: {targetId: character-1, damage: 5}}
  - {command: heal, input: {targetId: character-1, wounds: 3, strain: 2}}
  - {command: cast, input: {characterId: character-1, spell: barrier, modifiers: {added: {despairs: 1}}}}
  - {command: cancel, input: {pendingId: $pending}}
  - {command: advance-clock, input: {minutes: 5}}
  - {command: end-encounter, input: {}}
  - {command: remove-character, input: {characterId: character-2}}
