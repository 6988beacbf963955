- {name: Attack, origin: RULES, rule: ATTACK, difficulty: 1, range: SHORT,
   description: "Deals Intellect plus Successes to a target that is not engaged."}
- {name: Augment, origin: RULES, rule: AUGMENT, difficulty: 2, range: ENGAGED, concentration: true,
   description: "One more Ability die in a chosen skill."}
- {name: Barrier, origin: RULES, rule: BARRIER, difficulty: 1, range: ENGAGED, concentration: true,
   description: "Stops 1 damage a hit, and 1 more for every two further Successes."}
- {name: Conjure, origin: RULES, rule: CONJURE, difficulty: 1, range: ENGAGED, concentration: true,
   description: "Calls up a plain tool, a plain weapon or a minion."}
- {name: Curse, origin: RULES, rule: CURSE, difficulty: 2, range: SHORT, concentration: true,
   description: "One Ability die fewer on every check."}
- {name: Dispel, origin: RULES, rule: DISPEL, difficulty: 3, range: SHORT,
   description: "Lifts the spells from a target."}
- {name: Heal, origin: RULES, rule: HEAL, difficulty: 1, range: ENGAGED,
   description: "Successes mend wounds and Advantage eases strain."}
- {name: Mask, origin: RULES, rule: MASK, difficulty: 1, range: SHORT, concentration: true,
   description: "A harmless illusion or disguise."}
