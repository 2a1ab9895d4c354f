add_library(keyglass_core STATIC
    annotation.cpp
    completion.cpp
    configfile.cpp
    consoleline.cpp
    datafolder.cpp
    errorhint.cpp
    language.cpp
    otherservers.cpp
    quoting.cpp
    replytext.cpp
    script.cpp
    settings.cpp
    spelling.cpp
    startupoptions.cpp
    syntax.cpp
    textfile.cpp
    words.cpp)
target_link_libraries(keyglass_core PUBLIC keyglass_timeline Qt6::Core PRIVATE CLI11::CLI11)
keyglass_add_translations(keyglass_core core)
keyglass_add_translations(keyglass_core engine)

add_library(keyglass_resp STATIC resp.cpp resp3.cpp respserver.cpp)
target_link_libraries(keyglass_resp PUBLIC keyglass_core Qt6::Network)
