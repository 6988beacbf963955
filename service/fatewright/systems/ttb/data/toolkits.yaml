# The rules print no prices, so all of these are HOUSE.
- {name: Academic Toolkit, category: ACADEMIC, price: 25}
- {name: Close Combat Toolkit, category: CLOSE_COMBAT, price: 25}
- {name: Crafting Toolkit, category: CRAFTING, price: 25}
- {name: Expertise Toolkit, category: EXPERTISE, price: 25}
- {name: Magical Toolkit, category: MAGICAL, price: 100}
- {name: Ranged Combat Toolkit, category: RANGED_COMBAT, price: 25}
- {name: Social Toolkit, category: SOCIAL, price: 25}
- {name: Training Toolkit, category: TRAINING, price: 25}
