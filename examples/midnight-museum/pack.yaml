# yaml-language-server: $schema=../../schema/pack.schema.json
title: The Midnight Museum
subtitle: Twelve Halloween dice puzzles for one to four players
seed: midnight
paper: a4
lang: en
template: look.yaml
coverImage: cover.svg
coverStyle: full
tens: 0

introduction: >
  A mischievous ghost has turned every painting in the museum into numbers, and the Halloween exhibition opens at
  midnight! Grab five dice and your crayons, read the clue, and bring each picture back before the doors open.
  Everyone is on the same side.

defaults:
  colour: true

chapters:
  - title: The Entrance Hall
    introduction: Small sums and plenty of re-rolls, to find your way in the dark.
    defaults: { difficulty: easy }
    pictures:
      - { source: candle, clue: "The longer I stand, the shorter I grow." }
      - { source: pumpkin, clue: "They scoop me out, and still I grin." }
      - { source: bat, clue: "I sleep all day with my feet in the air." }
      - { source: witch-hat, clue: "I always come to a point, just over her head." }
  - title: The Creaking Stairs
    introduction: The sums grow as you climb. Help each other along.
    defaults: { difficulty: normal }
    pictures:
      - { source: broom, clue: "By day I do the floors. By night I do the skies." }
      - { source: spider, clue: "I spin all night and never get dizzy." }
      - { source: potion, clue: "One sip of me, and you may start to croak." }
      - { source: owl, clue: "All night long I ask the same question." }
      - { source: cat, clue: "Nine lives, and not a sound on the stairs." }
  - title: The Locked Attic
    introduction: Large sums and few re-rolls. Every die counts.
    defaults: { difficulty: hard }
    pictures:
      - { source: cauldron, clue: "I sit on the fire and bubble with trouble." }
      - { source: skull, clue: "I have no body to go to the party with." }
      - { source: ghost, clue: "I hid all the others, and you can see right through me." }
