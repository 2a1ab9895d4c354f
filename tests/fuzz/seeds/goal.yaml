id: goal
languages: [en]
title: &words {en: A goal}
steps:
  - en: Keep it.
    trial: SIM ADVANCE 50ms
    goal:
      - check: count("k") == 1
        en: Now {count("k")}
    rules: [{check: maxmemory == 0, en: Leave it.}]
    hint: *words
    solution: SET k v
    cheats: [SET j v]
    then: {en: "{used_memory}"}
