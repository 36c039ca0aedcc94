id: warmachine-2023-04
extends: warmachine-mk4
title: Warmachine MKIV, April 2023
usual: true
credits: >-
  This pack follows Privateer Press's change log of 5 April 2023, in our own words. Where the log is
  silent, a clause's reading is this project's.

clauses: []
