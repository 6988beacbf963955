# The rules print no armor statistics, so all of these are HOUSE.
- {name: Hard Hat, grade: NONE, locations: [HEAD], stopsCritical: true, price: 2}
- {name: Leather Vest, grade: LIGHT, locations: [BODY], price: 4}
- {name: Bracers, grade: LIGHT, locations: [ARMS], stopsCritical: true, price: 5}
- {name: Chaps, grade: LIGHT, locations: [LEGS], stopsCritical: true, price: 5}
- {name: Lined Duster, grade: LIGHT, locations: [BODY, ARMS], stopsCritical: true, price: 9}
- {name: Steel Helmet, grade: HEAVY, locations: [HEAD], stopsCritical: true, price: 10}
- {name: Breastplate, grade: HEAVY, locations: [BODY], stopsCritical: true, price: 14}
