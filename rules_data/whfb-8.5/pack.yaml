id: whfb-8.5
extends: whfb-8
title: Warhammer 8.5
credits: >-
  Warhammer 8.5 is Diego Villalonga's fan revision of the 8th edition. This pack follows his
  machine-translated summary of changes. Where that is unclear, a clause's reading is this project's.

clauses: []
