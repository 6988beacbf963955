# The victim's notice, the Death Test, the diagnosis, the cure, the treatment, the second Death Test, the rescue.
session: {stack: ["2", "4", "3", "3", "4", "2", "5", "1", "3", "3", "2", "4", "3", "3"]}
steps:
  - {command: add-character, input: {sheet: {name: The doctor, skills: [{skill: medicine, actionValue: 12}]}}}
  - {command: add-character, input: {sheet: {name: The gambler}}}
  - {command: slip-poison, input: {targetId: character-2, poison: {type: deadly, potency: 9, subtle: true}, secret: true}}
  - {command: advance-clock, input: {hours: 1}}
  - {command: diagnose, input: {healerId: character-1, targetId: character-2}}
  - {command: neutralize-poison, input: {healerId: character-1, targetId: character-2}}
  - {command: give-antidote, input: {healerId: character-1, targetId: character-2}}
  - {command: add-disability, input: {targetId: character-2, name: Swamp fever, rating: 10}}
  - {command: treat-disability, input: {healerId: character-1, targetId: character-2, name: Swamp fever}}
  - {command: drink, input: {characterId: character-2, servings: 6}}
  - {query: death-test-odds, input: {characterId: character-2, moreWounds: 40}}
  - {command: damage, input: {targetId: character-2, damage: 45}}
  - {query: stabilize-odds, input: {targetId: character-2, healerId: character-1}}
  - {command: stabilize, input: {targetId: character-2, healerId: character-1}}
  - {command: heal, input: {targetId: character-2, wounds: 12}}
  - {command: rest, input: {characterIds: [character-1]}}
  - {command: finish-off, input: {targetId: character-2}}
