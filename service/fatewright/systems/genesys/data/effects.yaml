- {id: attack-blast, name: Blast, origin: RULES, spell: attack, difficulty: 1,
   qualities: [blast], description: "Can catch those beside the target."}
- {id: attack-close-combat, name: Close Combat, origin: RULES, spell: attack, difficulty: 1,
   trait: CLOSE_COMBAT, description: "Works on an engaged target."}
- {id: attack-deadly, name: Deadly, origin: RULES, spell: attack, difficulty: 1,
   critical: 2, qualities: [vicious], description: "Criticals come cheaper and hit harder."}
- {id: attack-fire, name: Fire, origin: RULES, spell: attack, difficulty: 1,
   qualities: [burn], description: "Can set the target alight."}
- {id: attack-ice, name: Ice, origin: RULES, spell: attack, difficulty: 1,
   qualities: [ensnare], description: "Can pin the target in place."}
- {id: attack-impact, name: Impact, origin: RULES, spell: attack, difficulty: 1,
   qualities: [knockdown, disorient], description: "Can floor or daze the target."}
- {id: attack-lightning, name: Lightning, origin: RULES, spell: attack, difficulty: 1,
   qualities: [stun, auto-fire], description: "Can stun, and for one more die can strike again."}
- {id: attack-magical-missile, name: Magical Missile, origin: RULES, spell: attack, difficulty: 1,
   qualities: [guided], description: "A miss can come round again."}
- {id: attack-manipulate, name: Manipulate, origin: RULES, spell: attack, difficulty: 1,
   trait: MANIPULATE, advantage: 1, description: "A hit can shove the target one band."}
- {id: attack-non-lethal, name: Non-Lethal, origin: RULES, spell: attack, difficulty: 1,
   qualities: [stun-damage], description: "Deals strain in place of wounds."}
- {id: attack-range, name: Range, origin: RULES, spell: attack, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: attack-destructive, name: Destructive, origin: RULES, spell: attack, difficulty: 2,
   qualities: [sunder, pierce], description: "Cuts through soak and can break gear."}
- {id: attack-empowered, name: Empowered, origin: RULES, spell: attack, difficulty: 2,
   trait: EMPOWERED, description: "Twice the base damage, and a Blast fills short range."}
- {id: attack-poisonous, name: Poisonous, origin: RULES, spell: attack, difficulty: 2,
   trait: POISONOUS, description: "A hurt target must resist or take more wounds and strain."}

- {id: augment-haste, name: Haste, origin: RULES, spell: augment, difficulty: 1,
   trait: HASTE, description: "The second maneuver of a turn costs no strain."}
- {id: augment-range, name: Range, origin: RULES, spell: augment, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: augment-swift, name: Swift, origin: RULES, spell: augment, difficulty: 1,
   trait: SWIFT, description: "Neither rough ground nor bonds slow the target."}
- {id: augment-additional-target, name: Additional Target, origin: RULES, spell: augment, difficulty: 2,
   trait: ADDITIONAL, advantage: 1, description: "A second target, and one more for each Advantage spent."}

- {id: barrier-additional-target, name: Additional Target, origin: RULES, spell: barrier, difficulty: 1,
   trait: ADDITIONAL, advantage: 1, description: "A second target, and one more for each Advantage spent."}
- {id: barrier-range, name: Range, origin: RULES, spell: barrier, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: barrier-add-defense, name: Add Defense, origin: RULES, spell: barrier, difficulty: 2,
   trait: ADD_DEFENSE, description: "Melee defense as high as the caster's ranks."}
- {id: barrier-empowered, name: Empowered, origin: RULES, spell: barrier, difficulty: 2,
   trait: EMPOWERED, description: "Stops one damage for every Success."}
- {id: barrier-reflection, name: Reflection, origin: RULES, spell: barrier, difficulty: 2,
   trait: REFLECTION, description: "An enemy's magic attack with three Threat rebounds."}

- {id: conjure-additional-summon, name: Additional Summon, origin: RULES, spell: conjure, difficulty: 1,
   trait: ADDITIONAL, advantage: 2, description: "A second summon, and one more for every two Advantage spent."}
- {id: conjure-medium-summon, name: Medium Summon, origin: RULES, spell: conjure, difficulty: 1,
   trait: MEDIUM_SUMMON, description: "Allows a mechanism, or a rival of human size."}
- {id: conjure-range, name: Range, origin: RULES, spell: conjure, difficulty: 1,
   trait: RANGE, description: "The summon appears one band farther off."}
- {id: conjure-summon-ally, name: Summon Ally, origin: RULES, spell: conjure, difficulty: 1,
   trait: SUMMON_ALLY, description: "The creatures side with the caster and take orders."}
- {id: conjure-grand-summon, name: Grand Summon, origin: RULES, spell: conjure, difficulty: 2,
   trait: GRAND_SUMMON, description: "Allows a rival as large as silhouette 3."}

- {id: curse-enervate, name: Enervate, origin: RULES, spell: curse, difficulty: 1,
   trait: ENERVATE, description: "Each bout of strain is one worse."}
- {id: curse-misfortune, name: Misfortune, origin: RULES, spell: curse, difficulty: 1,
   trait: MISFORTUNE, description: "The caster may turn a Setback die of each check to Failure."}
- {id: curse-range, name: Range, origin: RULES, spell: curse, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: curse-additional-target, name: Additional Target, origin: RULES, spell: curse, difficulty: 2,
   trait: ADDITIONAL, advantage: 1, description: "A second target, and one more for each Advantage spent."}
- {id: curse-doom, name: Doom, origin: RULES, spell: curse, difficulty: 2,
   trait: DOOM, description: "The caster may turn one die of each check, unless it shows Triumph or Despair."}
- {id: curse-paralyzed, name: Paralyzed, origin: RULES, spell: curse, difficulty: 3,
   status: staggered, description: "The target takes no actions."}

- {id: dispel-range, name: Range, origin: RULES, spell: dispel, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: dispel-additional-target, name: Additional Target, origin: RULES, spell: dispel, difficulty: 1,
   trait: ADDITIONAL, advantage: 1, description: "A second target, and one more for each Advantage spent."}

- {id: heal-range, name: Range, origin: RULES, spell: heal, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: heal-additional-target, name: Additional Target, origin: RULES, spell: heal, difficulty: 1,
   trait: ADDITIONAL, advantage: 1, description: "A second target, and one more for each Advantage spent."}
- {id: heal-restoration, name: Restoration, origin: RULES, spell: heal, difficulty: 1,
   trait: RESTORATION, description: "Ends one status."}
- {id: heal-heal-critical, name: Heal Critical, origin: RULES, spell: heal, difficulty: 2,
   trait: HEAL_CRITICAL, description: "Mends one critical injury."}
- {id: heal-revive-incapacitated, name: Revive Incapacitated, origin: RULES, spell: heal, difficulty: 2,
   trait: REVIVE, description: "Works on the incapacitated."}
- {id: heal-resurrect, name: Resurrect, origin: RULES, spell: heal, difficulty: 4,
   trait: RESURRECT, description: "One try to bring back someone who died in this encounter."}

- {id: mask-range, name: Range, origin: RULES, spell: mask, difficulty: 1,
   repeatable: true, trait: RANGE, description: "Reaches one band farther."}
- {id: mask-additional-illusion, name: Additional Illusion, origin: RULES, spell: mask, difficulty: 1,
   trait: ADDITIONAL, advantage: 2, description: "A second illusion, and one more for every two Advantage spent."}
- {id: mask-blur, name: Blur, origin: RULES, spell: mask, difficulty: 1,
   trait: BLUR, description: "Attacks on the target gain a Threat."}
- {id: mask-mirror-image, name: Mirror Image, origin: RULES, spell: mask, difficulty: 1,
   trait: MIRROR_IMAGE, description: "An attacker's three Threat or Despair can divert the blow to a double."}
- {id: mask-size, name: Size, origin: RULES, spell: mask, difficulty: 1,
   trait: SIZE, description: "One silhouette larger."}
- {id: mask-realism, name: Realism, origin: RULES, spell: mask, difficulty: 1,
   trait: REALISM, advantage: 2, description: "Harder to see through, and again for every two Advantage spent."}
- {id: mask-terror, name: Terror, origin: RULES, spell: mask, difficulty: 2,
   trait: TERROR, description: "Those who believe it risk strain and dare not come closer."}
- {id: mask-invisibility, name: Invisibility, origin: RULES, spell: mask, difficulty: 3,
   status: invisible, description: "The target cannot be seen."}
