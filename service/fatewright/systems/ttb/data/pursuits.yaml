# A step without talents gives any General Talent. keySkills and favours are this project's own suggestions.
- name: Academic
  origin: RULES
  description: A scholar.
  talent: avid-student
  gear: {toolkit: true}
  keySkills: [history, engineering, literacy, mathematics, bureaucracy, pistol, notice, evade]
  favours: [skill-mastery, TOMES]
  steps:
    - {talents: [student-of-knowledge]}
    - {}
    - {talents: [eureka-moment, rational-mind]}
    - {}
    - {talents: [eureka-moment, great-thinker]}
    - {}
    - {talents: [eureka-moment, applied-learning]}
    - {}
    - {talents: [applied-learning, great-thinker]}
    - {talents: [sum-of-all-knowledge]}
- name: Criminal
  origin: RULES
  description: A thief and procurer.
  talent: opportunist
  gear: {toolkit: true}
  keySkills: [lockpicking, pick-pocket, stealth, pistol, deceive, evade, forgery, notice]
  favours: [skill-mastery, MASKS]
  steps:
    - {talents: [competitive-edge]}
    - {}
    - {talents: [improvise, quick-work]}
    - {}
    - {talents: [improvise, nimble]}
    - {}
    - {talents: [quick-work, surprise-assault]}
    - {}
    - {talents: [surprise-assault, nimble]}
    - {talents: [master-of-misdirection]}
- name: Dabbler
  origin: RULES
  description: A beginner at sorcery and illusion.
  talent: epiphany
  gear: {magiaSkills: [sorcery, prestidigitation], immuto: 3}
  keySkills: [sorcery, prestidigitation, counter-spelling, centering, evade, literacy, notice]
  favours: [court-procedure, elemental-projectile, invisibility, fire, increased-damage, alter-range,
    specialized-skill, TOMES]
  steps:
    - {talents: [arcane-musings]}
    - {}
    - {talents: [mastered-immuto, spell-affinity]}
    - {}
    - {talents: [spell-affinity, mastered-magia]}
    - {}
    - {talents: [mastered-immuto, mastered-magia]}
    - {}
    - {talents: [mastered-magia, spell-affinity]}
    - {talents: [empowered-channeling]}
- name: Drudge
  origin: RULES
  description: A tireless worker, part machine.
  talent: hard-days-night
  gear: {budget: 25, limb: true}
  keySkills: [pneumatic, toughness, labor, athletics, carouse, blacksmithing, evade]
  favours: [pneumatic-arm, integrated-piston, armor-training, RAMS]
  steps:
    - {talents: [long-days]}
    - {}
    - {talents: [steady-pace, team-work]}
    - {}
    - {talents: [team-work, slow-to-die]}
    - {}
    - {talents: [steady-pace, long-suffering]}
    - {}
    - {talents: [long-suffering, slow-to-die]}
    - {talents: [cant-keep-me-down]}
- name: Graverobber
  origin: RULES
  description: A student of necromancy.
  talent: black-soul
  gear: {magiaSkills: [necromancy, enchanting], immuto: 3}
  keySkills: [necromancy, enchanting, stitching, centering, stealth, evade, doctor]
  favours: [whisper, raise-undead, heal, increased-duration, focus-object, increase-ap, specialized-skill, CROWS]
  steps:
    - {talents: [morbid-thoughts]}
    - {}
    - {talents: [mastered-immuto, deathly-pallor]}
    - {}
    - {talents: [deathly-pallor, mastered-magia]}
    - {}
    - {talents: [mastered-immuto, macabre-infusions]}
    - {}
    - {talents: [macabre-infusions, mastered-magia]}
    - {talents: [unholy-beacon]}
- name: Guard
  origin: RULES
  description: A protector.
  talent: now-you-are-pissing-me-off
  gear: {budget: 25, weaponKinds: [MELEE], armor: true}
  keySkills: [melee, toughness, evade, notice, intimidate, centering, athletics]
  favours: [sword, lined-duster, armor-training, MASKS]
  steps:
    - {talents: [stoic-defender]}
    - {}
    - {talents: [inevitable-defense, take-the-hit]}
    - {}
    - {talents: [inevitable-defense, hard-to-wound]}
    - {}
    - {talents: [hard-to-wound, flurry]}
    - {}
    - {talents: [flurry, take-the-hit]}
    - {talents: [unyielding]}
- name: Gunfighter
  origin: RULES
  description: An expert with pistols and shotguns.
  talent: finger-on-the-trigger
  gear: {budget: 20, weaponKinds: [PISTOL, SHOTGUN], freeCustomisations: 1}
  keySkills: [pistol, evade, notice, shotgun, toughness, intimidate, gambling]
  favours: [revolver, custom-grip, skill-mastery, RAMS]
  steps:
    - {talents: [quick-draw]}
    - {}
    - {talents: [call-out, gunfighter]}
    - {}
    - {talents: [call-out, no-time-for-this]}
    - {}
    - {talents: [no-time-for-this, rapid-fire]}
    - {}
    - {talents: [gunfighter, rapid-fire]}
    - {talents: [ranged-expert]}
- name: Mercenary
  origin: RULES
  description: A rifle for hire.
  talent: deadset
  gear: {budget: 20, weaponKinds: [CARBINE, RIFLE], freeCustomisations: 1}
  keySkills: [long-arms, toughness, evade, notice, melee, track, stealth]
  favours: [hunting-rifle, custom-grip, skill-mastery, RAMS]
  steps:
    - {talents: [speed-loading]}
    - {}
    - {talents: [gruesome-attack, tricky-shot]}
    - {}
    - {talents: [coin-for-kills]}
    - {}
    - {talents: [tricky-shot, relentless]}
    - {}
    - {talents: [relentless, gruesome-attack]}
    - {talents: [endless-pursuit]}
- name: Overseer
  origin: RULES
  description: A boss who keeps the work going.
  talent: oversight
  gear: {toolkit: true}
  keySkills: [leadership, barter, convince, scrutiny, intimidate, pistol, notice, bureaucracy]
  favours: [skill-mastery, TOMES]
  steps:
    - {talents: [concerted-effort]}
    - {}
    - {talents: [time-is-money, work-smarter]}
    - {}
    - {talents: [work-smarter, delegate]}
    - {}
    - {talents: [time-is-money, you-lazy-so-and-so]}
    - {}
    - {talents: [delegate, you-lazy-so-and-so]}
    - {talents: [now-men]}
- name: Performer
  origin: RULES
  description: An entertainer.
  talent: flare-for-the-dramatic
  gear: {toolkit: true}
  keySkills: [bewitch, music, deceive, acrobatics, evade, convince, melee]
  favours: [skill-mastery, MASKS]
  steps:
    - {talents: [powerful-impression]}
    - {}
    - {talents: [grace-under-fire, helluva-entrance]}
    - {}
    - {talents: [grace-under-fire, classically-trained]}
    - {}
    - {talents: [helluva-entrance, graceful-exit]}
    - {}
    - {talents: [classically-trained, graceful-exit]}
    - {talents: [thats-showbiz]}
- name: Pioneer
  origin: RULES
  description: A settler of the wilds.
  talent: rugged-individual
  gear: {toolkit: true}
  keySkills: [wilderness, shotgun, toughness, navigation, track, homesteading, notice, evade]
  favours: [skill-mastery, CROWS]
  steps:
    - {talents: [born-under-a-wandering-star]}
    - {}
    - {talents: [circle-the-wagons, tough-as-nails]}
    - {}
    - {talents: [circle-the-wagons, ornery]}
    - {}
    - {talents: [tough-as-nails, soldier-on]}
    - {}
    - {talents: [soldier-on, ornery]}
    - {talents: [relentless]}
- name: Scrapper
  origin: RULES
  description: A brawler.
  talent: bloody-minded
  gear: {budget: 25, weaponKinds: [MELEE], armor: true}
  keySkills: [melee, pugilism, toughness, evade, athletics, intimidate, notice]
  favours: [sword, leather-vest, skill-mastery, RAMS]
  steps:
    - {talents: [close-the-gap]}
    - {}
    - {talents: [flurry, recovery]}
    - {}
    - {talents: [flurry, watch-them-all]}
    - {}
    - {talents: [recovery, wicked]}
    - {}
    - {talents: [wicked, watch-them-all]}
    - {talents: [melee-expert]}
- name: Tinkerer
  origin: RULES
  description: An inventor of machines and magic.
  talent: gear-head
  gear: {magiaSkills: [enchanting, sorcery], immuto: 3}
  keySkills: [enchanting, sorcery, artefacting, engineering, pneumatic, evade, notice]
  favours: [court-procedure, animate-construct, elemental-projectile, electric, increased-duration, focus-object,
    specialized-skill, TOMES]
  steps:
    - {talents: [push-the-limits]}
    - {}
    - {talents: [combat-construct, percussive-maintenance]}
    - {}
    - {talents: [combat-construct, unrealistic-expectations]}
    - {}
    - {talents: [percussive-maintenance, multi-tasker]}
    - {}
    - {talents: [multi-tasker, unrealistic-expectations]}
    - {talents: [over-pressure]}
- name: Wastrel
  origin: RULES
  description: A gambler.
  talent: educated
  gear: {toolkit: true}
  keySkills: [gambling, deceive, carouse, scrutiny, pistol, evade, bewitch]
  favours: [great-fate, MASKS]
  steps:
    - {talents: [luck-of-the-draw]}
    - {}
    - {talents: [cards-up-a-sleeve, trump-card]}
    - {}
    - {talents: [cards-up-a-sleeve, all-in]}
    - {}
    - {talents: [trump-card, play-for-blood]}
    - {}
    - {talents: [all-in, play-for-blood]}
    - {talents: [fifty-fifty-chance]}
