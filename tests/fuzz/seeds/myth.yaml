format: 1
id: myth
chapter: layout
order: 1
minutes: 2
profile: redis-7.2
seed: 3
title: {en: A myth, zh: 误解}
steps:
  - type: fails GET
    en: >-
      One {1 + 1}

      Two
    zh: 一 二 {1 + 1}
  - myth: {en: Said., zh: 据说。}
    verdict: false
    claim: [6]
    en: Not so.
    zh: 并非如此。
    proof: SET k 1
    then: {check: reply == "OK", en: See., zh: 请看。}
