#pragma once

#include "tests/conformance/support/server.h"

// Work that is done alike on the real server and the model, and the figures that it yields.
namespace keyglass::test {

struct Figure {
    std::string name;
    std::int64_t value = 0;
    // How far the model may be from the real value: a share of it, or an amount.
    double share = 0;
    std::int64_t amount = 0;
};

using Figures = std::vector<Figure>;

// Each starts with so many keys of 200 bytes.
Figures deleteScattered(Server& server, std::size_t keys);
Figures deleteContiguous(Server& server, std::size_t keys);
Figures defragAfterRandomDeletes(Server& server, std::size_t keys);
// Overwrites so many keys in a thousand, picked at random, while a child lives.
Figures overwriteDuringSave(Server& server, std::size_t keys, std::size_t perThousand);

// Three quarters of the keys go: the oldest, or stripes too narrow for a free run that goes back at once.
Figures decayOfOldest(Server& server);
Figures decayOfStripes(Server& server);
Figures defragSwitchedOnLate(Server& server);
Figures defragOfCollections(Server& server);
Figures defragOfTtls(Server& server);
Figures editDuringSave(Server& server);
Figures otherWritesDuringSave(Server& server);
Figures emptyServer(Server& server);
Figures usageOfBigValues(Server& server);
// Adds the growth of used_memory to the byte, which on the newer servers depends on chance.
Figures bigValues(Server& server);
Figures stockStrings(Server& server);

} // namespace keyglass::test
