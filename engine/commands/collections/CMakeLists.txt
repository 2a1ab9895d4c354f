target_sources(keyglass_commands PRIVATE
    building.cpp
    families.cpp
    hashes.cpp
    interval.cpp
    lists.cpp
    membercommands.cpp
    operands.cpp
    setalgebra.cpp
    sets.cpp
    sortedalgebra.cpp
    sortedranges.cpp
    sortedsets.cpp
    support.cpp
    transactions.cpp
    wholevalues.cpp
)
