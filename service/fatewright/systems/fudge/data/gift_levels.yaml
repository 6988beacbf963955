- name: Lesser Mage
  origin: RULES
  gifts: 1
  start: {handSize: 2, deckSize: 6, throwRate: 1/2, subconscious: 1/1, guided: never, search: never}
  most: {handSize: 3, deckSize: 10, throwRate: 1/1, subconscious: 2/1, guided: never, search: never}
  bothSkills: false
  maxSkill: FAIR
- name: Full Mage
  origin: RULES
  description: The rules leave the largest deck open, so it is the whole tarot.
  gifts: 2
  start: {handSize: 3, deckSize: 8, throwRate: 1/1, subconscious: 3/2, guided: 2/1, search: 4/1}
  most: {handSize: 7, deckSize: 78, throwRate: 3/1, subconscious: 3/1, guided: 4/1, search: 2/3}
  bothSkills: true
  maxSkill: SUPERB
