#include "app/gui/views/bucketlines.h"

namespace keyglass {

BucketLines linesOf(const std::vector<EntryId>& chain, const TableType& type)
{
    BucketLines lines(1);
    for (std::size_t present = 0; present < chain.size(); ++present) {
        if (type.needsLink(static_cast<std::uint32_t>(present))) {
            const EntryId displaced = lines.back().back();
            lines.back().pop_back();
            lines.push_back({displaced});
        }
        lines.back().push_back(chain[chain.size() - 1 - present]);
    }
    return lines;
}

} // namespace keyglass
