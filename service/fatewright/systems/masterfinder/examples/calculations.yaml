steps:
  - {calculation: rank, input: {measure: 13}}
  - {calculation: measure, input: {rank: 12}}
  - {calculation: bonus, input: {measure: 12, modifiers: [{value: 3}, {value: 2}]}}
  - calculation: convert
    input:
      sheet: &fighter
        name: The fighter
        hitPoints: 58
        bab: 6
        armorClass: 21
        feats: [{name: power-attack}]
        weapons: [{name: Longsword, attack: 11, damage: 1d8+5, threat: 19}]
  - {calculation: check, input: {total: 9, dc: 20, dice: [14]}}
  - {calculation: check-odds, input: {total: 9, dc: 25, chip: RED}}
  - calculation: team-check
    input: {members: [{total: 8}, {total: 2}, {total: 4, groupSize: 2}], dc: 15, dice: [12, 3, 6, 17]}
  - {calculation: jump, input: {total: 7, dice: [11]}}
  - {calculation: resale, input: {copper: 20000, total: 8, dice: [13]}}
  - calculation: attack
    input: {sheet: *fighter, defender: {armorClass: 19, dms: 7}, full: true, options: [wild-attack], dice: [15, 12, 9]}
  - {calculation: attack-odds, input: {sheet: *fighter, defender: {armorClass: 19, dms: 7}, full: true}}
  - {calculation: range, input: {rangeIncrement: 100, feet: 250}}
  - {calculation: spell, input: {spellLevel: 3, abilityModifier: 4, casterLevel: 7, damagePerLevel: 1d6, save: 5}}
  - {calculation: damage-reduction, input: {damageRank: 12, reduction: 10}}
  - {calculation: temporary-hit-points, input: {damageRank: 8, hitPoints: 10}}
  - {calculation: damage-check, input: {damageRank: 11, dms: 9, dice: [12]}}
  - {calculation: damage-save, input: {damageRank: 11, dms: 9, dice: [9]}}
  - {calculation: fall, input: {feet: 40, size: small}}
  - {calculation: healing, input: {kind: MAGIC, healing: 2d8+5, track: {steps: 3, condition: WOUNDED}, dice: [10]}}
  - {calculation: advancement, input: {experience: 2750}}
  - {calculation: starting-level, input: {youth: Commoner, adolescence: Warrior, heroicClass: Fighter}}
  - {calculation: cost-of-living, input: {lifestyle: comfortable, days: 30}}
  - calculation: maintenance
    input: {gear: [{name: Breastplate, copper: 20000}, {name: Flaming sword, copper: 831500, prize: true}]}
