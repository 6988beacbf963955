- {name: Ability Focus, origin: RULES, needsSubject: true, grants: [{stat: DC, value: 2}]}
- {name: Accurate Attack, origin: RULES, minConstitution: 13, eases: [all-out-attack, precise-attack]}
- name: Acrobatic
  origin: RULES
  grants: [{stat: SKILL, value: 2, valueAtTenRanks: 4, skills: [acrobatics, fly]}]
- {name: Advanced Ranger Trap, origin: RULES, needsSubject: true, grants: [{stat: DC, value: 1}]}
- name: Alertness
  origin: RULES
  grants: [{stat: SKILL, value: 2, valueAtTenRanks: 4, skills: [perception, sense-motive]}]
- name: Animal Affinity
  origin: RULES
  grants: [{stat: SKILL, value: 2, valueAtTenRanks: 4, skills: [handle-animal, ride]}]
- {name: Arcane Shield, origin: RULES, activated: true, grants: [{stat: ARMOR_CLASS}]}
- {name: Combat Expertise, origin: RULES, eases: [defensive-attack, cautious-attack]}
- {name: Devastating Strike, origin: RULES, vitalStrikeBonus: 1}
- {name: Furious Finish, origin: RULES, maximizesVitalStrike: true}
- {name: Vital Strike, origin: RULES, vitalStrike: 2}
- {name: Improved Vital Strike, origin: RULES, vitalStrike: 3}
- {name: Greater Vital Strike, origin: RULES, vitalStrike: 4}
- {name: Maximize Spell, origin: RULES, maximizesSpells: true}
- {name: Power Attack, origin: RULES, eases: [wild-attack, committed-attack], gripBonus: true}
- name: Skill Focus
  origin: RULES
  needsSubject: true
  grants: [{stat: SKILL, value: 3, valueAtTenRanks: 6, limit: 6}]
- {name: Toughness, origin: RULES, grants: [{stat: HIT_POINTS, rankModifier: false, value: 3, perLevel: true}]}
- {name: Two-Weapon Fighting, origin: RULES, twoWeaponTier: 1}
- {name: Improved Two-Weapon Fighting, origin: RULES, twoWeaponTier: 2}
- {name: Greater Two-Weapon Fighting, origin: RULES, twoWeaponTier: 3}
- {name: Weapon Focus, origin: RULES, needsSubject: true, grants: [{stat: ATTACK, value: 1}]}
- name: Weapon Specialization
  origin: RULES
  needsSubject: true
  grants: [{stat: DAMAGE, rankModifier: false, value: 2}]
- name: Greater Weapon Specialization
  origin: RULES
  needsSubject: true
  grants: [{stat: DAMAGE, rankModifier: false, value: 2}]
