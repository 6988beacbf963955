- name: Minion
  origin: HOUSE
  description: A small beast or spirit.
  sheet:
    name: Minion
    adversary: MINION
    characteristics: {intellect: 1, willpower: 1, presence: 1}
    woundThreshold: 5
- name: Rival
  origin: HOUSE
  description: A creature that can hold its own.
  sheet:
    name: Rival
    adversary: RIVAL
    characteristics: {brawn: 3, intellect: 1, presence: 1}
    skills: [{skill: brawl, rank: 2}, {skill: perception, rank: 1}]
    woundThreshold: 12
