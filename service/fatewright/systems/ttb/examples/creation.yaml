steps:
  - calculation: spread
    input: {cards: [10T, 2T, 2R, 3C, 6C]}
  - calculation: chargen
    input:
      cards: [10T, 2T, 2R, 3C, 6C]
      choices: {name: The gunfighter, pursuit: gunfighter, weapon: collier-single-action-army}
  - calculation: derive
    input:
      sheet:
        name: The gunfighter
        aspects: {grace: 2, speed: 1, resilience: 1}
        skills: [{skill: pistol, rank: 3}, {skill: evade, rank: 2}]
        twist: {defining: RAMS, ascendant: MASKS, center: CROWS, descendant: TOMES}
        talents: [{talent: rush}]
