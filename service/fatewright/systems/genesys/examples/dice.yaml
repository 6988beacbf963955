steps:
  - calculation: roll
    input: {characteristic: 3, rank: 2, pool: {difficulty: 2}, dice: [SA, SS, TRIUMPH, F, T]}
  - calculation: odds
    input: {pool: {ability: 2, proficiency: 1, difficulty: 2}, goal: {minSuccesses: 1, minAdvantage: 2}}
  - calculation: spell
    input:
      spell: attack
      effects: [{effect: fire}, {effect: range, times: 2}]
      freeEffects: [range]
      penalties: [no-free-hand]
      characteristic: 4
      rank: 2
  - {calculation: spell-odds, input: {spell: heal, effects: [{effect: restoration}], characteristic: 3, rank: 2}}
  - {command: roll, input: {pool: {ability: 2, boost: 1, difficulty: 1}}}
