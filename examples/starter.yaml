# yaml-language-server: $schema=../schema/pack.schema.json
# What `npm start` makes: secret pictures on both kinds of sheet.
title: Starter Pack
tens: 2
challenges: 2

chapters:
  - title: One number a square
    count: 2
    defaults:
      maxSpaces: 24
      patches: false
  - title: In patches
    count: 4
    defaults:
      patches: true
