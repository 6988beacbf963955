name: Swapped hands
system: masterfinder
description: Without a feat, the off hand has the worse two-weapon penalty, as in Pathfinder.
twoWeaponMethods:
  - {name: No feat, tier: 0, light: false, mainHand: -3, offHand: [-5]}
  - {name: No feat (light), tier: 0, light: true, mainHand: -2, offHand: [-4]}
