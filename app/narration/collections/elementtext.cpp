#include "app/narration/collections/elementtext.h"

#include "app/narration/figures.h"
#include "engine/store/collections/collection.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ElementText {
    Q_DECLARE_TR_FUNCTIONS(ElementText)
};

} // namespace

QString elementsText(Encoding encoding, std::uint64_t count)
{
    switch (typeOf(Object{.encoding = encoding})) {
    case ValueType::String:
        return ElementText::tr("a string");
    case ValueType::Hash:
        return count == 1 ? ElementText::tr("1 field") : ElementText::tr("%1 fields").arg(numberText(count));
    case ValueType::List:
        return count == 1 ? ElementText::tr("1 item") : ElementText::tr("%1 items").arg(numberText(count));
    default:
        return count == 1 ? ElementText::tr("1 member") : ElementText::tr("%1 members").arg(numberText(count));
    }
}

QString encodingText(Encoding encoding)
{
    return QString::fromUtf8(encodingName(Object{.encoding = encoding}));
}

QString tableName(const Simulation& sim)
{
    return collectionLayout(sim).table->linking == Linking::Buckets ? u"hashtable"_s : u"dict"_s;
}

QString effortRule(Encoding encoding)
{
    if (usesHashTable(encoding))
        return ElementText::tr("Each element of a %1 has blocks of its own, so the effort is their number.")
            .arg(encodingText(encoding));
    if (encoding == Encoding::Quicklist)
        return ElementText::tr("A quicklist is freed node by node, so the effort is its nodes, not its items.");
    if (isString(Object{.encoding = encoding}))
        return ElementText::tr("Effort counts pieces, not bytes: a string is one piece, however big.");
    return ElementText::tr("The %1 is a single block, so the effort is 1, whatever it holds.")
        .arg(encodingText(encoding));
}

} // namespace keyglass
