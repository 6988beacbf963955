# The search, the blunder, the disarming.
session: {stack: ["3", "3", "1", "5", "4", "2"]}
steps:
  - command: add-character
    input: {sheet: {name: The thief, skills: [{skill: intrusion, actionValue: 12}, {skill: fix-it, actionValue: 10}]}}
  - command: add-npc
    input: {sheet: {name: The butler, clothing: outerwear, gear: [{name: a revolver, concealment: jacket}]}}
  - {command: add-trap, input: {name: The tripwire, rating: 11, area: Hall, mustDisarm: true}}
  - {command: add-trap, input: {name: The needle, rating: 14, damage: 4, poison: {potency: 9}}}
  - {command: search-for-traps, input: {characterId: character-1, area: Hall}}
  - {command: enter-trap, input: {characterId: character-1, trapId: trap-2, wary: true}}
  - {command: disarm-trap, input: {characterId: character-1, trapId: trap-1}}
  - {command: remove-scenery, input: {sceneryId: trap-1}}
  - {command: hide-and-seek, input: {characterId: character-1, targetId: character-2}}
  - {command: search-for-gear, input: {characterId: character-1, targetId: character-2, search: PAT_DOWN}}
  - {command: equip, input: {characterId: character-1, clothing: long-coat, gear: [{name: a crowbar, concealment: trenchcoat}]}}
  - {command: add-structure, input: {name: The vault door, toughness: 12}}
  - {command: attack-structure, input: {attackerId: character-1, structureId: structure-1, weapon: club}}
  - {command: correct, input: {characterId: character-2, blind: true}}
  - {command: roll, input: {secret: true}}
