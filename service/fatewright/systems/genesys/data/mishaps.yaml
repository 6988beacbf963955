- {name: Strain, origin: RULES, rule: STRAIN, threat: 1, amount: 2, repeatable: true,
   description: "The caster takes 2 strain."}
- {name: Wound, origin: RULES, rule: WOUND, threat: 1, amount: 1, repeatable: true,
   description: "The caster takes 1 wound."}
- {name: Interference, origin: RULES, rule: SIDE_STATUS, threat: 1, status: interference,
   description: "The caster's side adds a Setback to magic through the caster's next turn."}
- {name: Delay, origin: RULES, rule: DELAY, threat: 2,
   description: "The spell waits for the next round, or for a minute."}
- {name: Damage Item, origin: RULES, rule: DAMAGE_ITEM, threat: 2, repeatable: true,
   description: "The implement takes a step of damage."}
- {name: Exposed, origin: RULES, rule: STATUS, threat: 2, status: exposed,
   description: "For this encounter, enemy magic aimed at the caster gains a Boost."}
- {name: Extra Target, origin: RULES, rule: EXTRA_TARGET, threat: 3,
   description: "The spell also catches someone whom the GM names."}
- {name: Sensed, origin: RULES, rule: STATUS, threat: 3, status: sensed,
   description: "Every spellcaster up to a day away notices the caster."}
- {name: Burnout, origin: RULES, rule: STATUS, status: burnt-out,
   description: "No more spells from the caster in this encounter."}
- {name: Redirect, origin: RULES, rule: REDIRECT, description: "The spell goes where the GM says."}
- {name: Critical Injury, origin: RULES, rule: CRITICAL, despairs: 2,
   description: "The backlash critically injures the caster."}
- {name: Chaos, origin: RULES, rule: NARRATIVE, despairs: 2,
   description: "The magic runs wild, as the GM tells it."}
- {name: Destroy Item, origin: RULES, rule: DESTROY_ITEM, despairs: 2,
   description: "Nothing is left of the implement."}
