#include "app/glossary/glossary.h"

#include <array>

namespace keyglass {
namespace {

// By topic. Each has its spellings, of which the first is its name, and its meaning.
constexpr std::array all{
    Term{QT_TRANSLATE_NOOP("Term", "robj|redisObject"),
         QT_TRANSLATE_NOOP("Term", "The header that every value has. It holds the type, the encoding, a reference "
                                   "count and 24 bits for LRU or LFU.")},
    Term{QT_TRANSLATE_NOOP("Term", "kvobj"),
         QT_TRANSLATE_NOOP("Term",
                           "An object that holds the key's name, and its expiry time if it has one, in the same block "
                           "as the value's header. Redis 8.8 stores keys so, and Valkey 9.1 does much the same.")},
    Term{QT_TRANSLATE_NOOP("Term", "sds"),
         QT_TRANSLATE_NOOP("Term", "Redis's own kind of string: a small header with the length, then the bytes and a "
                                   "closing zero. It may have spare room to grow into.")},
    Term{QT_TRANSLATE_NOOP("Term", "encoding|encodings"),
         QT_TRANSLATE_NOOP("Term", "How a value is laid out in memory. One type has several, chosen by size and "
                                   "content; OBJECT ENCODING tells which.")},
    Term{QT_TRANSLATE_NOOP("Term", "embstr"),
         QT_TRANSLATE_NOOP("Term", "The encoding of a short string, whose text shares one block with the object's "
                                   "header. Changing it in place turns it into raw.")},
    Term{QT_TRANSLATE_NOOP("Term", "raw"),
         QT_TRANSLATE_NOOP(
             "Term",
             "The encoding of a long or edited string: the object's header points to an sds in a block of its own.")},
    Term{QT_TRANSLATE_NOOP("Term", "shared integer|shared integers|shared object"),
         QT_TRANSLATE_NOOP("Term", "Redis 7.2 makes the objects for 0 to 9,999 once, and keys with those values point "
                                   "to them, unless maxmemory is set with an LRU or LFU policy.")},
    Term{QT_TRANSLATE_NOOP("Term", "refcount|reference count"),
         QT_TRANSLATE_NOOP("Term", "How many owners an object has. It is freed when the last one lets go.")},
    Term{QT_TRANSLATE_NOOP("Term", "listpack|listpacks"),
         QT_TRANSLATE_NOOP("Term", "A small collection packed into one block, element after element, with no pointers. "
                                   "It saves memory, but a search must walk it.")},
    Term{
        QT_TRANSLATE_NOOP("Term", "intset|intsets"),
        QT_TRANSLATE_NOOP(
            "Term", "A small set of integers as one sorted array. All take the width of the widest: 2, 4 or 8 bytes.")},
    Term{QT_TRANSLATE_NOOP("Term", "quicklist|quicklists"),
         QT_TRANSLATE_NOOP("Term", "A long list, as a doubly linked chain of nodes that each hold a listpack.")},
    Term{QT_TRANSLATE_NOOP("Term", "skiplist|skiplists|skip list"),
         QT_TRANSLATE_NOOP("Term", "A sorted linked list with express lanes above it, for searches in logarithmic "
                                   "time. A big sorted set has one, beside a hash table.")},
    Term{QT_TRANSLATE_NOOP("Term", "hash table|hash tables|hashtable|dict"),
         QT_TRANSLATE_NOOP("Term", "An array of buckets. A name's hash picks its bucket, so a lookup takes about the "
                                   "same time however many names there are.")},
    Term{QT_TRANSLATE_NOOP("Term", "keyspace"),
         QT_TRANSLATE_NOOP("Term", "The hash table of one database, which leads from each key's name to its value.")},
    Term{QT_TRANSLATE_NOOP("Term", "expires table|expires tables"),
         QT_TRANSLATE_NOOP("Term", "A database's second hash table. It has only the keys with a TTL.")},
    Term{QT_TRANSLATE_NOOP("Term", "bucket|buckets"),
         QT_TRANSLATE_NOOP("Term", "One place in a hash table's array. In Redis it is a pointer that starts a chain; "
                                   "in Valkey 9.1 it is 64 bytes with room for seven keys.")},
    Term{QT_TRANSLATE_NOOP("Term", "child bucket|child buckets"),
         QT_TRANSLATE_NOOP("Term", "In Valkey, a further 64-byte bucket that is chained to a full one. The link takes "
                                   "the parent's last slot.")},
    Term{QT_TRANSLATE_NOOP("Term", "dictEntry"),
         QT_TRANSLATE_NOOP("Term", "A link in a bucket's chain. In Redis 7.2 it is 24 bytes: pointers to the name, the "
                                   "value and the next entry.")},
    Term{QT_TRANSLATE_NOOP("Term", "load factor"),
         QT_TRANSLATE_NOOP("Term", "How full a table is: its keys divided by its buckets or slots. It decides when the "
                                   "table grows or shrinks.")},
    Term{QT_TRANSLATE_NOOP("Term", "rehash|rehashing|rehashes"),
         QT_TRANSLATE_NOOP("Term", "Moving a table's keys to a larger or smaller array. It goes a little at a time, so "
                                   "both arrays take memory until it ends.")},
    Term{QT_TRANSLATE_NOOP("Term", "cursor"),
         QT_TRANSLATE_NOOP("Term", "The place in a table where a scan stopped, and where the next one goes on.")},
    Term{QT_TRANSLATE_NOOP("Term", "TTL|TTLs"),
         QT_TRANSLATE_NOOP("Term", "Time to live: how long until a key expires. The server stores the moment of "
                                   "expiry, and does not count down.")},
    Term{QT_TRANSLATE_NOOP("Term", "lazy expiry"),
         QT_TRANSLATE_NOOP("Term",
                           "Deleting an expired key when a command touches it. Until then it still takes memory.")},
    Term{QT_TRANSLATE_NOOP("Term", "active expiry"),
         QT_TRANSLATE_NOOP("Term", "The server's own search for expired keys. It checks a few keys with a TTL, and "
                                   "goes on while many are dead and its time budget lasts.")},
    Term{QT_TRANSLATE_NOOP("Term", "fast cycle"),
         QT_TRANSLATE_NOOP("Term", "A short run of active expiry, of about a millisecond at most, between commands. It "
                                   "runs only when expiry is falling behind.")},
    Term{QT_TRANSLATE_NOOP("Term", "cron|serverCron"),
         QT_TRANSLATE_NOOP("Term", "The server's timer, which does housekeeping such as active expiry, resizing tables "
                                   "and defrag. One run of it is a tick.")},
    Term{QT_TRANSLATE_NOOP("Term", "hz"),
         QT_TRANSLATE_NOOP("Term", "How many times a second the cron runs. The default is 10.")},
    Term{QT_TRANSLATE_NOOP("Term", "maxmemory"),
         QT_TRANSLATE_NOOP("Term", "The limit on used_memory. Above it the server evicts keys, or refuses commands "
                                   "that need more. It does not limit RSS.")},
    Term{
        QT_TRANSLATE_NOOP("Term", "eviction|evictions"),
        QT_TRANSLATE_NOOP(
            "Term",
            "Deleting living keys to get back under maxmemory. The policy says which keys may go, and in what order.")},
    Term{QT_TRANSLATE_NOOP("Term", "eviction pool"),
         QT_TRANSLATE_NOOP("Term", "The 16 best candidates for eviction found by sampling so far. It is kept from one "
                                   "eviction to the next, which makes small samples go far.")},
    Term{QT_TRANSLATE_NOOP("Term", "noeviction"),
         QT_TRANSLATE_NOOP(
             "Term", "The default policy: evict nothing, and refuse commands that need memory while above maxmemory.")},
    Term{QT_TRANSLATE_NOOP("Term", "LRU"),
         QT_TRANSLATE_NOOP(
             "Term",
             "Least recently used: evict the key that has been idle longest. Redis approximates it by sampling.")},
    Term{QT_TRANSLATE_NOOP("Term", "LFU"),
         QT_TRANSLATE_NOOP("Term", "Least frequently used: evict the key with the lowest counter. The 8-bit counter "
                                   "rises ever more rarely with use, and falls with idle time.")},
    Term{QT_TRANSLATE_NOOP("Term", "LRM"),
         QT_TRANSLATE_NOOP(
             "Term", "Least recently modified, a policy of Redis 8.8: like LRU, but only writes count as a use.")},
    Term{QT_TRANSLATE_NOOP("Term", "idle time"),
         QT_TRANSLATE_NOOP("Term", "How long ago a key was last used, to the second. OBJECT IDLETIME tells it.")},
    Term{QT_TRANSLATE_NOOP("Term", "hit ratio"), QT_TRANSLATE_NOOP("Term", "The share of reads that found their key.")},
    Term{QT_TRANSLATE_NOOP("Term", "OOM"),
         QT_TRANSLATE_NOOP("Term", "Out of memory. The server's OOM error refuses one command; the kernel's OOM killer "
                                   "ends a whole process.")},
    Term{QT_TRANSLATE_NOOP("Term", "lazy free|lazy freeing|lazyfree"),
         QT_TRANSLATE_NOOP("Term", "Removing a key at once and leaving its value for a background thread to free, as "
                                   "UNLINK does with big values.")},
    Term{QT_TRANSLATE_NOOP("Term", "free effort"),
         QT_TRANSLATE_NOOP("Term", "Roughly how many blocks a value has to free. Only above 64 is it worth handing to "
                                   "the background thread.")},
    Term{QT_TRANSLATE_NOOP("Term", "main thread"),
         QT_TRANSLATE_NOOP("Term", "The one thread that runs commands. While it is busy, every client waits.")},
    Term{QT_TRANSLATE_NOOP("Term", "background thread"),
         QT_TRANSLATE_NOOP("Term", "A thread that takes slow jobs, such as freeing a big value, off the main thread.")},
    Term{QT_TRANSLATE_NOOP("Term", "jemalloc"),
         QT_TRANSLATE_NOOP(
             "Term",
             "The allocator that Redis uses on Linux. It gets pages from the kernel, and hands them out as blocks.")},
    Term{QT_TRANSLATE_NOOP("Term", "size class|size classes"),
         QT_TRANSLATE_NOOP("Term", "One of the fixed block sizes that jemalloc hands out. A request is rounded up to "
                                   "the next, and the whole block counts as used.")},
    Term{QT_TRANSLATE_NOOP("Term", "slab|slabs"),
         QT_TRANSLATE_NOOP("Term", "A run of pages cut into equal regions for one size class. It can be released only "
                                   "when all of them are free.")},
    Term{QT_TRANSLATE_NOOP("Term", "dirty page|dirty pages"),
         QT_TRANSLATE_NOOP(
             "Term",
             "Pages that jemalloc no longer uses but has not yet given back to the kernel. They still count in RSS.")},
    Term{QT_TRANSLATE_NOOP("Term", "used_memory"),
         QT_TRANSLATE_NOOP("Term", "The sum of the blocks that the server holds, each at its size class. Holes in "
                                   "slabs and dirty pages are not in it.")},
    Term{QT_TRANSLATE_NOOP("Term", "RSS"),
         QT_TRANSLATE_NOOP("Term",
                           "Resident set size: the RAM that the process really occupies, as the kernel counts it.")},
    Term{QT_TRANSLATE_NOOP("Term", "fragmentation"),
         QT_TRANSLATE_NOOP(
             "Term",
             "Memory that the process occupies but no block uses, mostly holes that deleted keys leave in slabs.")},
    Term{QT_TRANSLATE_NOOP("Term", "defrag|defragmentation"),
         QT_TRANSLATE_NOOP("Term", "Moving blocks out of sparse slabs into fuller ones, a little on each tick, so that "
                                   "whole slabs can be released.")},
    Term{QT_TRANSLATE_NOOP("Term", "fork|forks"),
         QT_TRANSLATE_NOOP("Term", "Starting a child process that sees the server's memory as it is at that moment. "
                                   "BGSAVE does it to write a snapshot.")},
    Term{QT_TRANSLATE_NOOP("Term", "copy-on-write"),
         QT_TRANSLATE_NOOP("Term", "After a fork, server and child share their pages. The first write to one makes the "
                                   "kernel copy that whole page.")},
    Term{QT_TRANSLATE_NOOP("Term", "page table|page tables"),
         QT_TRANSLATE_NOOP("Term", "The kernel's map from a process's addresses to RAM. A fork copies it, and the "
                                   "server stands still meanwhile.")},
};

} // namespace

std::span<const Term> terms()
{
    return all;
}

} // namespace keyglass
