# The rules name a few weapons and print no statistics, so all of these are HOUSE.
- {name: Knife, kind: MELEE, skill: melee, track: 1/2/3, price: 1}
- {name: Sword, kind: MELEE, skill: melee, track: 2/3/4, range: 2, price: 7}
- {name: Staff, kind: MELEE, skill: melee, track: 1/2/4, range: 2, hands: 2, price: 2}
- {name: Sledgehammer, kind: MELEE, skill: heavy-melee, track: 2/4/6, range: 2, hands: 2, price: 9}
- {name: Whip, kind: MELEE, skill: flexible, track: 1/2/3, range: 3, price: 3}
- {name: Knuckledusters, kind: MELEE, skill: pugilism, track: 2/3/4, price: 2}
- {name: Fighting Sticks, kind: MELEE, skill: martial-arts, track: 1/3/4, price: 3}
- {name: Piston Fist, kind: MELEE, skill: pneumatic, track: 2/3/5, price: 12}
- {name: Derringer, kind: PISTOL, skill: pistol, track: 1/2/4, range: 5, capacity: 2, reloadAp: 1, price: 5}
- {name: Flintlock Pistol, kind: PISTOL, skill: pistol, track: 2/3/4, range: 8, capacity: 1, reloadAp: 3, price: 4}
- {name: Revolver, kind: PISTOL, skill: pistol, track: 2/3/4, range: 12, capacity: 6, reloadAp: 2, price: 12}
- {name: Collier Single Action Army, kind: PISTOL, skill: pistol, track: 2/3/5, range: 12, capacity: 6, reloadAp: 3,
   bonusTo: intimidate, price: 19}
- {name: Scattergun, kind: SHOTGUN, skill: shotgun, track: 2/3b/4b, range: 10, hands: 2, capacity: 2, reloadAp: 1,
   price: 15}
- {name: Slug Gun, kind: SHOTGUN, skill: shotgun, track: 2/4/5, range: 12, hands: 2, capacity: 2, reloadAp: 2,
   slugs: true, price: 18}
- {name: Carbine, kind: CARBINE, skill: long-arms, track: 2/3/4, range: 16, hands: 2, capacity: 7, reloadAp: 2,
   price: 16}
- {name: Yamisaka Type 30, kind: RIFLE, skill: long-arms, track: 2/3/4, range: 14, rangePerFocus: 14, hands: 2,
   capacity: 5, reloadAp: 3, price: 8}
- {name: Hunting Rifle, kind: RIFLE, skill: long-arms, track: 2/3/5, range: 20, rangePerFocus: 20, hands: 2,
   capacity: 5, reloadAp: 2, price: 20}
- {name: Crank Gun, kind: HEAVY_GUN, skill: heavy-guns, track: 3/4b/5bb, range: 20, hands: 2, capacity: 10,
   reloadAp: 4, price: 90, roundsPerScrip: 2}
- {name: Bow, kind: BOW, skill: archery, track: 1/3/4, range: 15, hands: 2, price: 6}
- {name: Crossbow, kind: BOW, skill: archery, track: 2/3/5, range: 15, hands: 2, capacity: 1, reloadAp: 2, price: 10}
- {name: Throwing Knives, kind: THROWN, skill: thrown-weapons, track: 1/2/3, range: 6, price: 3}
