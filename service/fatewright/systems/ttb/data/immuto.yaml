- name: Alternate Resistance
  origin: RULES
  description: Defense resists in place of Willpower, or the other way round.
  kind: ALTERATION
  tn: 2
  change: SWAP_RESISTANCE
- name: Blast
  origin: RULES
  description: Blasts on Severe damage; taken twice, on Moderate too; three times, a second on Severe.
  kind: ALTERATION
  tn: 2
  maxTimes: 3
  change: BLAST
- name: Combined Spell
  origin: RULES
  description: Adds a second Magia that is no harder and is resisted alike. The other Immuto must suit both.
  kind: ALTERATION
  tn: 5
  change: COMBINE
- name: Delay
  origin: RULES
  description: Holds the spell back for up to ten turns or, at a higher cost, until something happens.
  kind: ALTERATION
  tn: 2
  otherTn: 5
  change: DELAY
  amount: 10
- name: Ignore Caster
  origin: RULES
  description: The spell's damage passes the caster by.
  kind: ALTERATION
  tn: 2
  change: SPARE_CASTER
- name: Focus Object
  origin: RULES
  description: The caster must touch an object. The bulkier and rarer it is, the easier the spell.
  kind: ALTERATION
  tn: 0
  change: FOCUS
  tnByPortability: [0, -1, -2, -3]
  tnByRarity: [0, -1, -2, -3]

- name: Additional Suit
  origin: RULES
  description: The TN needs one more suit, which the caster picks.
  kind: AUGMENTATION
  tn: -2
  change: SUIT
- name: Alter Range
  origin: RULES
  description: A step up the range ladder, or with a discount a step down. Melee stays melee, and ranged stays ranged.
  kind: AUGMENTATION
  tn: 2
  otherTn: -2
  maxTimes: 20
  change: RANGE
- name: Increase AP
  origin: RULES
  description: One more AP to cast, within a single turn of Dramatic Time.
  kind: AUGMENTATION
  tn: -3
  maxTimes: 20
  change: AP
- name: Increased Damage
  origin: RULES
  description: A step up the damage ladder.
  kind: AUGMENTATION
  tn: 2
  maxTimes: 20
  change: DAMAGE
- name: Increased Duration
  origin: RULES
  description: A step up the duration ladder for all that lasts in the spell.
  kind: AUGMENTATION
  tn: 2
  maxTimes: 20
  change: DURATION
- name: Increased Pulse
  origin: RULES
  description: The pulse reaches a yard further and is 1 harder to resist.
  kind: AUGMENTATION
  tn: 2
  maxTimes: 20
  change: WIDEN_PULSE
- name: Increase Resistance
  origin: RULES
  description: Each duel that the spell forces on others is 1 harder.
  kind: AUGMENTATION
  tn: 2
  maxTimes: 20
  change: RESISTANCE
- name: Increased Severity
  origin: RULES
  description: 1 more Severe damage or, at a higher cost, 1 more set damage.
  kind: AUGMENTATION
  tn: 1
  otherTn: 2
  maxTimes: 20
  change: SEVERITY
- name: Pulse
  origin: RULES
  description: Those within a yard of the target are caught too unless they pass a TN 10 duel. Their damage is Weak.
  kind: AUGMENTATION
  tn: 4
  change: PULSE
  amount: 10
- name: Reduce AP
  origin: RULES
  description: One AP less to cast, down to none.
  kind: AUGMENTATION
  tn: 5
  maxTimes: 20
  change: AP
  amount: -1
- name: Reduce Damage
  origin: RULES
  description: A step down the damage ladder.
  kind: AUGMENTATION
  tn: -1
  maxTimes: 20
  change: DAMAGE
  amount: -1
- name: Reduce Resistance
  origin: RULES
  description: Each duel that the spell forces on others is 1 easier.
  kind: AUGMENTATION
  tn: -2
  maxTimes: 20
  change: RESISTANCE
  amount: -1
- name: Reduce Severity
  origin: RULES
  description: Set damage becomes none, while whatever hangs on damage still happens.
  kind: AUGMENTATION
  tn: -3
  change: HARMLESS
- name: Selective Targeting
  origin: RULES
  description: The spell leaves out whoever the caster likes.
  kind: AUGMENTATION
  tn: 4
  change: SELECTIVE

- name: Darkness
  origin: RULES
  description: Whoever is damaged is Blind, for one turn each time it is taken.
  kind: ELEMENTAL
  tn: 4
  maxTimes: 20
  change: ELEMENT
  element: {conditions: [blind], stacks: TURNS}
- name: Decay
  origin: RULES
  description: The undead are healed by 1 each time it is taken, and not damaged.
  kind: ELEMENTAL
  tn: 1
  maxTimes: 20
  change: ELEMENT
  element: {heals: UNDEAD}
- name: Electric
  origin: RULES
  description: Armor does not help, and the spell finds its target in a melee.
  kind: ELEMENTAL
  tn: 3
  change: ELEMENT
  element: {ignoresArmor: true, unerring: true}
- name: Fire
  origin: RULES
  description: Whoever is damaged gains Burning +1 each time it is taken.
  kind: ELEMENTAL
  tn: 2
  maxTimes: 20
  change: ELEMENT
  element: {conditions: [burning], stacks: VALUE}
- name: Ice
  origin: RULES
  description: Whoever is damaged is Slow or, if it is taken twice, Paralyzed.
  kind: ELEMENTAL
  tn: 3
  maxTimes: 2
  change: ELEMENT
  element: {conditions: [slow, paralyzed]}
- name: Natural
  origin: RULES
  description: Whoever is damaged is Rooted.
  kind: ELEMENTAL
  tn: 2
  change: ELEMENT
  element: {conditions: [rooted]}
- name: Poison
  origin: RULES
  description: Whoever is damaged gains Poisoned +1 each time it is taken.
  kind: ELEMENTAL
  tn: 1
  maxTimes: 20
  change: ELEMENT
  element: {conditions: [poisoned], stacks: VALUE}
- name: Spirit
  origin: RULES
  description: Neither armor nor Hard to Wound helps.
  kind: ELEMENTAL
  tn: 4
  change: ELEMENT
  element: {ignoresArmor: true, ignoresTalents: [hard-to-wound]}
- name: Terror
  origin: RULES
  description: Whoever is damaged faces a TN 6 Horror duel, 1 harder each further time it is taken.
  kind: ELEMENTAL
  tn: 1
  maxTimes: 20
  change: ELEMENT
  element: {horrorTn: 6}

- name: Beast
  origin: RULES
  description: Unleashes the spell on, or chains it to, Beasts.
  kind: GENUS
  tn: 2
  change: GENUS
  genus: BEAST
- name: Construct
  origin: RULES
  description: Unleashes the spell on, or chains it to, Constructs.
  kind: GENUS
  tn: 2
  change: GENUS
  genus: CONSTRUCT
- name: Living
  origin: RULES
  description: Unleashes the spell on, or chains it to, the Living.
  kind: GENUS
  tn: 1
  change: GENUS
  genus: LIVING
- name: Location
  origin: RULES
  description: Unleashes the spell on, or chains it to, a place, where all who could resist do so.
  kind: GENUS
  tn: 3
  change: GENUS
  genus: LOCATION
- name: Inanimate
  origin: RULES
  description: Unleashes the spell on, or chains it to, objects.
  kind: GENUS
  tn: 3
  change: GENUS
  genus: INANIMATE
- name: Spirits
  origin: RULES
  description: Unleashes the spell on, or chains it to, Spirits.
  kind: GENUS
  tn: 2
  change: GENUS
  genus: SPIRIT
- name: Undead
  origin: RULES
  description: Unleashes the spell on, or chains it to, the Undead.
  kind: GENUS
  tn: 2
  change: GENUS
  genus: UNDEAD
