#include "app/narration/heap/roles.h"

#include <QCoreApplication>

namespace keyglass {
namespace {

struct RoleText {
    Q_DECLARE_TR_FUNCTIONS(RoleText)
};

} // namespace

QString ownerText(BlockRole role, const QString& key)
{
    switch (role) {
    case BlockRole::Entry:
        return RoleText::tr("The dictEntry of %1").arg(key);
    case BlockRole::Name:
        return RoleText::tr("The name of %1").arg(key);
    case BlockRole::TtlEntry:
        return RoleText::tr("The TTL entry of %1").arg(key);
    case BlockRole::Object:
        return RoleText::tr("The object of %1").arg(key);
    case BlockRole::String:
    case BlockRole::Listpack:
    case BlockRole::Intset:
        return RoleText::tr("The content of %1").arg(key);
    case BlockRole::ValueHeader:
        return RoleText::tr("A header inside %1").arg(key);
    case BlockRole::ValueBuckets:
        return RoleText::tr("A bucket array inside %1").arg(key);
    case BlockRole::ElementEntry:
    case BlockRole::Node:
        return RoleText::tr("An entry or node inside %1").arg(key);
    case BlockRole::ElementName:
    case BlockRole::ElementValue:
        return RoleText::tr("An element of %1").arg(key);
    case BlockRole::KeyspaceBuckets:
        return RoleText::tr("Buckets of the keyspace");
    case BlockRole::ExpiresBuckets:
        return RoleText::tr("Buckets of the expires table");
    default:
        return RoleText::tr("A block that is being made or freed");
    }
}

} // namespace keyglass
