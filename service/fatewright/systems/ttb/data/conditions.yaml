- name: Blind
  origin: RULES
  description: Two penalties on attacks, and on duels tagged `sight`.
  rules: [{hook: DUEL, anyOf: [attack, "tag:sight"], fate: -2}]
- name: Bleeding Out
  origin: RULES
  description: Death after ten rounds, unless a doctor stops it.
  until: REMOVED
  rules: [{hook: ROUND_END, run: bleed}]
- name: Burning
  origin: RULES
  description: Its value in damage at the end of the round. One AP puts out one point.
  stacks: true
  until: REMOVED
  rules: [{hook: ROUND_END, run: burn}]
- name: Dazed
  origin: RULES
  description: The TN of each action is 2 higher.
  rules: [{hook: DUEL, when: [action], tn: 2}]
- name: Defensive
  origin: RULES
  description: A bonus on as many Defense duels as its value.
  stacks: true
  until: START_OF_TURN
  rules: [{hook: DUEL, when: [defense], fate: 1, spends: true}]
- name: Intoxicated
  origin: RULES
  description: A penalty on Willpower duels.
  rules: [{hook: DUEL, when: [willpower], fate: -1}]
- name: Fast
  origin: RULES
  description: One more AP.
  cancels: slow
  rules: [{hook: TURN_AP, ap: 1}]
- name: Focused
  origin: RULES
  description: Its value in bonuses on the next action and its damage.
  stacks: true
  maxValue: 3
  until: NEXT_ACTION
  rules:
    - {hook: DUEL, when: [action], fate: 1, perValue: true}
    - {hook: DAMAGE_DEALT, when: [action], fate: 1, perValue: true}
- name: Paralyzed
  origin: RULES
  description: No AP and no actions.
  cancels: reactivate
  rules: [{hook: TURN_AP, ap: -20}, {hook: ACTION_COST, forbids: true}]
- name: Poisoned
  origin: RULES
  description: Each round, 1 damage that nothing reduces, and its value falls by 1.
  stacks: true
  until: REMOVED
  removable: false
  rules: [{hook: ROUND_END, run: poison}]
- name: Suffocating
  origin: RULES
  description: Grows each turn. Fail a Willpower duel against its value and pass out, then take damage.
  stacks: true
  until: REMOVED
  rules: [{hook: TURN_END, run: suffocate}]
- name: Reactivate
  origin: RULES
  description: A second turn at the end of the round.
  until: REMOVED
  cancels: paralyzed
- name: Slow
  origin: RULES
  description: One AP fewer.
  cancels: fast
  rules: [{hook: TURN_AP, ap: -1}]
- name: Useless Limb
  origin: RULES
  description: An arm gives two penalties on two-handed work; a leg gives two on movement, and a Walk of 1.
  until: HEALED
  rules:
    - {hook: DUEL, when: ["at:arms"], anyOf: [two-handed, "tag:two-hands"], fate: -2}
    - {hook: DUEL, when: ["at:legs"], anyOf: [movement, charging, "tag:movement"], fate: -2}
- name: Hobbled
  origin: RULES
  description: One Movement action a turn.
  until: END_OF_SCENE
  rules: [{hook: ACTION_COST, when: [movement, moved], forbids: true}]
- name: Physically Enhanced
  origin: RULES
  description: Its value is added to each Physical Aspect, up to 3.
  stacks: true
  raisesPhysical: true
- name: Rooted
  origin: RULES
  description: No Walk or Charge. A push ends it, for 3 damage.
  rules:
    - {hook: ACTION_COST, anyOf: ["action:walk", "action:charge", "action:run"], forbids: true}
    - {hook: PUSHED, run: uproot}
