session: {seed: malifaux}
steps:
  - command: spread
  - query: chargen
    input: {cards: [11M, 1C, 4C, 11T, 3T], choices: {pursuit: tinkerer}}
  - command: add-character
    input:
      sheet:
        name: The gunfighter
        aspects: {grace: 2}
        skills: [{skill: pistol, rank: 3}, {skill: lockpicking, rank: 2}]
        twist: {defining: RAMS, ascendant: MASKS, center: CROWS, descendant: TOMES}
        pursuit: gunfighter
        scrip: 10
  - command: add-character
    input:
      sheet:
        name: The tinkerer
        twist: {defining: TOMES, ascendant: MASKS, center: CROWS, descendant: RAMS}
        talents: [{talent: unrealistic-expectations, aspect: MIGHT}]
        limbs: [{limb: pneumatic-arm}]
  - command: start-evening
  - command: grant
    input: {characterId: character-1, scrip: 40}
  - command: buy
    input: {characterId: character-1, weapon: revolver, rounds: 30}
  - command: customise
    input: {characterId: character-1, itemId: revolver, add: [custom-grip]}
  - command: give
    input: {characterId: character-1, targetId: character-2, itemId: revolver}
  - command: sell
    input: {characterId: character-2, itemId: revolver}
  - command: spend-scrip
    input: {characterId: character-2, scrip: 2}
  - command: tune-limbs
    input: {characterId: character-2, aspect: GRACE}
  - command: start-challenge
    input: {name: The vault, skills: [lockpicking], tn: 10, increments: 8, duration: 600, deadline: 6}
  - command: assist-challenge
    input: {challengeId: challenge-1, characterId: character-2, targetId: character-1}
  - command: work-challenge
    input: {challengeId: challenge-1, characterId: character-1, auto: true}
  - command: change-challenge
    input: {challengeId: challenge-1, tn: 12}
  - command: end-challenge
    input: {challengeId: challenge-1}
  - command: epilogue
    input:
      characters: [{characterId: character-1, skills: [lockpicking, notice, evade], destinyStep: true}]
      auto: true
  - command: change-pursuit
    input: {characterId: character-1, pursuit: criminal}
