#include "app/gui/sandbox/scenarios.h"

#include <QCoreApplication>

#include <array>

using namespace Qt::StringLiterals;

namespace keyglass {

QString Scenario::title() const
{
    return QCoreApplication::translate("Scenario", untranslatedTitle);
}

QString Scenario::path() const
{
    return u":/scenarios/"_s + QString::fromUtf8(file);
}

std::span<const Scenario> scenarios()
{
    static constexpr std::array all{
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A string outgrows its block"), "append.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "The table grows and rehashes"), "rehash.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Lazy expiry: a GET finds the key dead"), "lazy-expiry.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Active expiry: the cycle repeats"), "active-expiry.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Dead keys linger, until hz is raised"), "lingering.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A mass expiry uses up the time budget"), "mass-expiry.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Approximate LRU and the pool"), "lru-pool.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "How accurate is LRU? 100,000 keys"), "lru-accuracy.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "The LFU counter rises by chance, and decays"), "lfu-counter.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A scan flushes an LRU cache"), "scan-lru.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "The same scan under LFU"), "scan-lfu.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Out of memory under a volatile policy"), "volatile-oom.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A hash outgrows its listpack"), "conversion.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "An intset widens"), "intset.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A quicklist gains a node"), "quicklist.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A skiplist rolls its towers"), "skiplist.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "DEL against UNLINK: a million fields"), "del-unlink.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "UNLINK of a 50 MB string"), "unlink-string.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Most keys are deleted, yet RSS stays"), "fragmentation.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Active defrag empties the sparse slabs"), "defrag.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "Copy-on-write: one write during a save"), "copy-on-write.redis"},
        Scenario{QT_TRANSLATE_NOOP("Scenario", "A fork brings the OOM killer"), "fatal-fork.redis"},
    };
    return all;
}

} // namespace keyglass
