- name: Oxford Method
  origin: RULES
  description: Every spell takes one more AP, and those of 2 AP or more get a bonus.
  extraAp: 1
  bonusFromAp: 2
- name: Whisper
  origin: RULES
  description: A bonus to Necromancy and to spells on the undead, and a penalty to Intellect duels.
  bonusSkill: necromancy
  bonusAgainst: UNDEAD
  penaltyAspect: INTELLECT
- name: Darlin Theories
  origin: RULES
  description: Spells need a pneumatic device, which breaks if it is worth less than the TN. Those on constructs are easier.
  needsDevice: true
  easierAgainst: CONSTRUCT
  easierBy: 2
- name: Court Procedure
  origin: RULES
  description: Spells against Willpower are easier, and those against Defense harder.
  tnIfDefense: 2
  tnIfWillpower: -2
- name: Thalarian Doctrine
  origin: RULES
  description: A bonus to spells on followers of other theories. Three schools stop at rank 3 without the Guild's leave.
  bonusAgainstOtherTheories: true
  skillLimits:
    - {skill: sorcery, rank: 3, lowers: true, waivable: true}
    - {skill: necromancy, rank: 3, lowers: true, waivable: true}
    - {skill: prestidigitation, rank: 3, lowers: true, waivable: true}
- name: Balanced Five
  origin: RULES
  description: A spell may have two elements. Counter-Spelling cannot be raised past Tenacity.
  elements: 2
  skillLimits:
    - {skill: counter-spelling, aspect: TENACITY}
- name: Hedge Magic
  origin: RULES
  description: One chosen Elemental or Genus Immuto is always at hand and goes on every spell, the first time for free.
  signatureFreeTimes: 1
- name: Tradition Magic
  origin: RULES
  description: A bonus to one chosen magical skill, whose opposite stops at rank 1.
  pairings:
    - {first: sorcery, second: necromancy}
    - {first: counter-spelling, second: harness-soulstone}
    - {first: enchanting, second: prestidigitation}
