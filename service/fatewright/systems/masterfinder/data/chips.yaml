- {name: White, origin: RULES, count: 50, value: 1, outOfTurn: SWIFT, sceneBonus: 2, sceneAllowance: -5,
  missingPrerequisites: 0, recallHalves: 1, recallLeast: 1, recallCasterLevel: 5, recover: MOVE}
- {name: Red, origin: RULES, count: 30, value: 2, outOfTurn: MOVE, sceneBonus: 5, sceneAllowance: -2,
  missingPrerequisites: 1, rerollBonus: 2, recallHalves: 2, recallLeast: 1, recallCasterLevel: 10, recover: SWIFT}
- {name: Blue, origin: RULES, count: 10, value: 3, outOfTurn: STANDARD, sceneBonus: 5, sceneAllowance: 0,
  stops: true, missingPrerequisites: 2, rerollBonus: 5, recallHalves: 3, recallLeast: 2, recallCasterLevel: 15,
  recover: FREE}
- {name: Arcane, origin: RULES, count: 1, value: 4, outOfTurn: FULL, sceneBonus: 5, sceneAllowance: 2,
  stops: true, missingPrerequisites: null, naturalTwenty: true, recallHalves: 4, recallLeast: 2,
  recallCasterLevel: 100, recover: IMMEDIATE, rerollsCharts: true}
- {name: Black, origin: RULES, count: 9, value: 0, description: The GM chooses what it does to whoever spends it.}
