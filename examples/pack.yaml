# yaml-language-server: $schema=../schema/pack.schema.json
title: Rainy Day Puzzles
subtitle: For Saturday afternoon
seed: rainy-day
template: club.json
tens: 4
challenges: 2

defaults:
  difficulty: easy

pictures:
  - ../images/examples/cat.png
  - rocket
  - source: ../images/examples/umbrella-line-drawing.svg
    answer: umbrella
    difficulty: normal
  - source: icon:guitar-acoustic
    answer: guitar
    maxSpaces: 40
  - source: text:7
    title: For the birthday child
    junior: true
