session: {stack: [2T]}
steps:
  - {calculation: duel-odds, input: {actingValue: 5, tn: 15, bonuses: 1, without: [13R, 12T], hand: [10M]}}
  - {calculation: damage-odds, input: {track: 2/3/5, penalties: 1, armor: 1, wounds: 4}}
  - {calculation: attack-odds, input: {actingValue: 5, tn: 10, track: 2/3/5, armor: 1, wounds: 4, hand: [12T]}}
  - {calculation: healing-odds, input: {kind: SURGERY, wounds: -2, maxWounds: 6, actingValue: 3}}
  - {calculation: cheat-advice, input: {actingValue: 5, tn: 12, cards: [2T], hand: [7C, 13R, 2M]}}
  - calculation: spell-odds
    input: {magia: elemental-projectile, immuto: [{immuto: fire}], actingValue: 6, actingSuits: [TOMES]}
  - calculation: find-spells
    input: {magia: elemental-projectile, aim: DAMAGE, minChance: 0.5, actingValue: 6, actingSuits: [TOMES], limit: 2}
  - command: add-character
    input:
      sheet:
        name: The hedge doctor
        aspects: {grace: 2, intellect: 3}
        skills: [{skill: pistol, rank: 3}, {skill: doctor, rank: 2}, {skill: sorcery, rank: 3}]
        twist: {defining: RAMS, ascendant: TOMES, center: CROWS, descendant: MASKS}
        theory: {theory: balanced-five}
        grimoires: [{id: notebook, name: A notebook, magia: [elemental-projectile], immuto: [fire, increased-damage, alter-range]}]
        activeGrimoire: notebook
      twistStack: [7C, 13R, 12T]
  - {command: add-npc, input: {name: The bandit, rank: 5, defense: 3, willpower: 3, wounds: 5}}
  - {query: duel-odds, input: {characterId: character-1, skill: pistol, tn: 12}}
  - {query: damage-odds, input: {targetId: character-2, attackerId: character-1, track: 2/3/5}}
  - query: attack-odds
    input:
      attackerId: character-1
      targetId: character-2
      weapon: {skill: pistol, track: 2/3/5}
      assumed: {rank: 5, defense: 4, wounds: 4}
  - {query: healing-odds, input: {targetId: character-1, healerId: character-1, kind: FIRST_AID}}
  - query: spell-odds
    input: {characterId: character-1, targetId: character-2, magia: elemental-projectile, immuto: [{immuto: fire}]}
  - {query: find-spells, input: {characterId: character-1, magia: elemental-projectile, aim: RANGE, limit: 2}}
  - {command: duel, input: {characterId: character-1, skill: pistol, tn: 12}}
  - {query: cheat-advice, input: {pendingId: $pending}}
  - {command: decide, input: {pendingId: $pending, option: 7C}}
