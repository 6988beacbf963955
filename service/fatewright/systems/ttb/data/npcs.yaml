# The rules print no NPCs, so these are HOUSE.
- name: Street Tough
  statistics:
    {rank: 4, defense: 3, willpower: 2, wounds: 4, aspects: {might: 1}, skills: [{skill: melee, rank: 2}],
     weapons: [{weapon: knife}]}
- name: Hired Gun
  statistics:
    {rank: 6, defense: 4, willpower: 4, wounds: 6, armor: 1, aspects: {grace: 2, speed: 1},
     skills: [{skill: pistol, rank: 3}, {skill: notice, rank: 1}, {skill: toughness, rank: 2}],
     weapons: [{weapon: revolver, ammunition: 24}]}
- name: Shambling Corpse
  statistics:
    {rank: 3, defense: 2, willpower: 5, wounds: 5, characteristics: [UNDEAD],
     aspects: {might: 2, speed: -2, tenacity: 3, charm: -5, cunning: -5, intellect: -5},
     skills: [{skill: pugilism, rank: 1}, {skill: toughness, rank: 3}], talents: [{talent: hard-to-wound}]}
