# The rules print no limb statistics, so these are HOUSE.
- {name: Pneumatic Arm, location: ARMS, slots: 2, price: 15}
- {name: Pneumatic Leg, location: LEGS, slots: 2, price: 15}
