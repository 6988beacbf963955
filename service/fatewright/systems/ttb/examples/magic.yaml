session: {seed: malifaux, stack: [13R, 9R, 13M, 12M, 11M, 13T, 12T]}
steps:
  - calculation: spell
    input:
      magia: elemental-projectile
      immuto: [{immuto: fire, times: 2}, {immuto: blast}]
      theory: court-procedure
  - command: add-character
    input:
      sheet:
        name: The tinkerer
        aspects: {charm: 2, cunning: 2, intellect: 3, tenacity: 2}
        skills:
          - {skill: enchanting, rank: 3}
          - {skill: prestidigitation, rank: 3}
          - {skill: counter-spelling, rank: 2}
          - {skill: artefacting, rank: 2}
        twist: {defining: TOMES, ascendant: RAMS, center: MASKS, descendant: CROWS}
        scrip: 20
        soulstones: [{size: 1, quality: 1}]
        grimoires: [{id: notebook, magia: [heal, phantasm, conjuring], immuto: [delay]}]
  - {command: learn-theory, input: {characterId: character-1, theory: {theory: darlin-theories}}}
  - {command: craft-device, input: {characterId: character-1, value: 20}}
  - {command: study-grimoire, input: {characterId: character-1, grimoireId: notebook}}
  - {command: prepare-object, input: {characterId: character-1, object: A spanner}}
  - {query: spell, input: {characterId: character-1, magia: heal}}
  - {command: cast, input: {characterId: character-1, magia: heal, targetId: character-1, auto: true}}
  - {command: cast, input: {characterId: character-1, magia: phantasm, place: The doorway, auto: true}}
  - {command: sustain-spell, input: {spellId: spell-1, soulstoneId: soulstone}}
  - {command: direct-spell, input: {spellId: spell-1}}
  - {command: face-spell, input: {spellId: spell-1, characterId: character-1, auto: true}}
  - command: sense-magic
    input: {characterId: character-1, sources: [{name: The doorway, yards: 2}], auto: true}
  - {command: disenchant, input: {characterId: character-1, spellId: spell-1, auto: true}}
  - {command: end-spell, input: {spellId: spell-1}}
  - {command: shield, input: {characterId: character-1, targetIds: [character-1]}}
  - command: cast
    input:
      characterId: character-1
      magia: conjuring
      object: A spanner
      immuto: [{immuto: delay, event: The boiler bursts}]
  - {command: trigger-spell, input: {spellId: spell-2, auto: true}}
