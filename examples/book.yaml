# yaml-language-server: $schema=../schema/pack.schema.json
title: 100 Mystery Pictures
subtitle: A book of dice puzzles for one to four players
author: The Puzzle Club
seed: hundred
paper: 6x9in
template: black
book: true
spine: 6.9 # The printer's figure, for this many pages of its paper.
tens: 0

copyright: |
  © The Puzzle Club
  First edition. Pages may be copied for play at home or in class.

introduction: |
  A picture is hidden on every page of this book, and five dice will bring it out. Roll them, add them up, and colour
  in the numbers that you make. Sooner or later someone will shout what it is.

  Play alone, or lay the book flat between up to four players. Everyone is on the same side, and the only opponent is
  the row of turns under the grid. The answers are at the back, but no peeking.

chapters:
  - title: First Strokes
    introduction: Small sums and plenty of re-rolls. Start here, and learn where to look for a number.
    defaults: { difficulty: easy }
    count: 33
  - title: In the Studio
    introduction: The sums grow and the re-rolls shrink. Think twice before you spend a six.
    defaults: { difficulty: normal }
    count: 33
  - title: Masterpieces
    introduction: Most tables lose these at the first try. Every die counts.
    defaults: { difficulty: hard }
    count: 34
