<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>RaceText</name>
    <message>
        <source>Standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is cut short. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole size such as 4096, 512kb or 100mb, from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TTL must be a duration such as 90s, 10m or 1h, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room in keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --keys or --maxmemory, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how much room there is: a number of keys (--keys) or a size (--maxmemory).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes at most %1 sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of distinct keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skew must be a number from 0 to 10, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delimiter must be one character, or the word tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace spans more than ten years. Give the unit of its times (--time-unit) or a request rate (--rate).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>belady can look ahead over at most %1 requests. Leave it out, or shorten the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This race would pass the limit of %1 of this computer&apos;s memory, or of %2 or %3 in one server. Choose fewer contestants, less room or no sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of: a trace file, --preset, --sample or --workload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands left out, as they neither read, set, expire nor delete a key: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a line of MONITOR&apos;s output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command&apos;s quotes do not match. If the capture was cut off here, delete this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of a Twitter trace has a time, a key, its size, the value&apos;s size, a client, an operation such as get or set, and a TTL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting. Write samples=N, log-factor=N or decay=MINUTES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not use the setting %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no policy &quot;%1&quot;. The policies are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from 1 to %1 contestants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which column holds the keys (--key-column). The columns are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns read: key %1; time %2; size %3; TTL %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 fields, where the others have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key, in column %1, is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 was rounded by a spreadsheet. Save that column as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time must be a plain number or look like 2025-01-31 23:59:59, not %1. To do without times, give the time column as none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %2, was taken for a heading and skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of an ARC trace is four numbers, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count of blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends inside a 24-byte record, so it is cut short or is not oracleGeneral.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1 has a size of %2, which is more than Redis can store. Is the file oracleGeneral?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text, gzip or zstd. Unpack it or save it as CSV; for a binary libCacheSim trace, choose the format oracleGeneral.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number in plain digits, from 0 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TTL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is longer than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace: plain, gzip or zstd; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classic story: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bundled trace: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated requests: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to generate (default 1000000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over how many keys (default 100000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf&apos;s exponent (default 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redis&apos;s policies, exact-lru, exact-lfu, belady, or all. Settings follow colons, as in allkeys-lfu:samples=10:log-factor=5:decay=0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room for so many keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or so much memory, such as 100mb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also race with 1/8 to 4 times the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also race with these rooms, in the same unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a second (default: the trace&apos;s times, or 1000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of every value (default: the trace&apos;s, or 100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of every key, such as 10m (default: the trace&apos;s, or none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is not recognised: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a CSV file: a heading, or a number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likewise, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between columns, if it is not recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the trace itself. Export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The race was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot print the result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run one workload through several eviction policies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the results as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also save the results as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the keys that Redis&apos;s policies hold at the end, as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hits %2 of the requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are level, at about %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins with %2, %3 points ahead of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knowing the future, belady reaches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is level with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 points above %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 points below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2 would hit %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all at one moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second for %2, by the trace&apos;s clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests · %2 · room for %3 (maxmemory %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything fits, so the policy makes no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was evicted. Try less room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this trace has no TTLs, and a volatile policy evicts only keys that have one. Once memory is full, writes are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: memory filled up with nothing to evict, so writes were refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the cache turns over in under two seconds, and the LRU clock ticks once a second, so victims are close to random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: reference policies ignore TTLs, while keys of Redis&apos;s policies expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote that opens on line %1 is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real requests for a web shop&apos;s product pages. From cache2k: © headissue GmbH, Jens Wilke, CC BY 4.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3, 5 and 10 samples against exact LRU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redis evicts the idlest of a few sampled keys. More samples bring the survivors closer to exact LRU&apos;s, yet the hit ratio barely moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nightly scan against LRU and LFU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job reads 6,000 keys once each. LRU gives up its popular keys for them and has to fetch those again; LFU keeps them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moving hot set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The popular keys change three times. LRU follows at once. LFU clings to the old favourites until their counters decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loop slightly larger than memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,200 keys are read in turn, with room for 1,000. Exact LRU always evicts the key that is needed next, so even chance does better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web shop, July 2013</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web shop, December 2013</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MONITOR capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>30,000 generated GETs as redis-cli MONITOR logged them. A SET with a TTL follows each miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf: a few keys are popular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nth most popular key is read in proportion to 1/n raised to the skew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform: all keys alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key is as likely as any other, so the past says nothing about the future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot set: popularity moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine requests in ten go to a tenth of the keys, and each quarter of the run to another tenth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop: each key in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key is read in order, over and over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
