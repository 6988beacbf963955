steps:
  - {calculation: duel-odds, input: {actingValue: 5, tn: 15, bonuses: 1, without: [13R, 12T], hand: [10M]}}
  - {calculation: damage-odds, input: {track: 2/3/5, penalties: 1, armor: 1, wounds: 4}}
  - command: add-character
    input:
      sheet:
        name: The gunfighter
        aspects: {grace: 2, intellect: 2}
        skills: [{skill: pistol, rank: 3}, {skill: doctor, rank: 2}]
        twist: {defining: RAMS, ascendant: TOMES, center: CROWS, descendant: MASKS}
  - {command: add-npc, input: {name: The bandit, rank: 5, defense: 3, willpower: 3, wounds: 5}}
  - {query: duel-odds, input: {characterId: character-1, skill: pistol, tn: 12}}
  - {query: damage-odds, input: {targetId: character-2, attackerId: character-1, track: 2/3/5}}
