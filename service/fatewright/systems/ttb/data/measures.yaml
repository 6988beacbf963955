# The rules leave these figures open, so all are HOUSE.
- {id: unarmed, name: Bare Hands, track: 1/2/3, yards: 1, description: The damage and reach of an attack with no weapon.}
- {name: Blast, yards: 1, description: How far each blast on a damage track reaches.}
- {name: Climb, yards: 1, description: What each Margin of Success adds to a climb.}
