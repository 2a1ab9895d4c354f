id: questions
languages: [en]
title: {en: Questions}
steps:
  - run: repeat 2 SET k{i} hello
    let: {before: used_memory}
    predict: EXPIRE k0 60
    stop: after looked_up 1
    number: used_memory - before
    within: 10%
    slips: [{answer: 0, en: No.}]
    en: "**{before}** bytes. And after `EXPIRE`?"
  - click: $(KEYS k*)
    key: k1
    view: keyspace
    en: Which?
  - en: Choose.
    choices:
      - {en: A, right: ttl_keys == 1}
      - {en: B, why: {en: No.}}
