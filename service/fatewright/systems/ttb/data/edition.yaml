- id: edition
  name: First edition
  origin: RULES
  modifierCap: null
  attackAccuracy: [{atLeast: 0, fate: -2}, {atLeast: 1, fate: -1}, {atLeast: 5, fate: 0}, {atLeast: 10, fate: 1}]
  defenseAccuracy: [{atLeast: 0, fate: -1}, {atLeast: 5, fate: 0}, {atLeast: 10, fate: 1}, {atLeast: 15, fate: 2}]
  redJokerCritical: MODERATE
  cheatInitiative: true
  unconsciousnessAspect: TENACITY
  epilogueSkills: 3
