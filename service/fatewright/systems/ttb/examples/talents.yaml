session: {stack: [13T, 9R, 2C, 3C, 8M, 11T, 6C, 13M, 4T]}
steps:
  - command: add-character
    input:
      sheet:
        name: The wastrel
        aspects: {grace: 2, cunning: 2}
        skills: [{skill: pistol, rank: 3}, {skill: gambling, rank: 3}]
        twist: {defining: RAMS, ascendant: TOMES, center: CROWS, descendant: MASKS}
        talents:
          - {talent: cards-up-a-sleeve}
          - {talent: trump-card}
          - {talent: fifty-fifty-chance}
          - {talent: great-fate}
          - {talent: great-fate}
          - {talent: rapid-fire, skill: pistol}
        weapons: [{weapon: revolver}]
      twistStack: [7C, 13R, 2M, 4T, 1R]
  - {command: add-npc, input: {name: The bandit, rank: 5, defense: 4, willpower: 3, wounds: 12}}
  - {command: use-talent, input: {characterId: character-1, talent: cards-up-a-sleeve}}
  - {command: decide, input: {pendingId: $pending, option: 13R}}
  - {command: start-combat, input: {auto: true}}
  - {command: duel, input: {characterId: character-1, skill: gambling, tn: 18}}
  - {command: decide, input: {pendingId: $pending, option: "face-up:character-1"}}
  - {command: decide, input: {pendingId: $pending, option: 1R}}
  - command: use-talent
    input: {characterId: character-1, talent: rapid-fire, targetId: character-2, weaponId: revolver, auto: true}
  - {command: end-turn, input: {}}
  - {command: decide, input: {pendingId: $pending, option: 4T}}
  - {command: decide, input: {pendingId: $pending, option: 3-1-2}}
  - {command: use-talent, input: {characterId: character-1, talent: fifty-fifty-chance}}
  - {command: flip, input: {}}
