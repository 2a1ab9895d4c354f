<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>RaceText</name>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The archive is damaged (%1).</source>
        <translation>压缩包已损坏（%1）。</translation>
    </message>
    <message>
        <source>The archive is cut short. Copy or download it again.</source>
        <translation>压缩包不完整，请重新复制或下载。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>%1必须是 1 到 %2 之间的整数，不能是“%3”。</translation>
    </message>
    <message>
        <source>%1 must be a whole size such as 4096, 512kb or 100mb, from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 4096、512kb、100mb 这样的整数大小，范围为 %2 到 %3，不能是“%4”。</translation>
    </message>
    <message>
        <source>The TTL must be a duration such as 90s, 10m or 1h, not &quot;%1&quot;.</source>
        <translation>TTL 必须是 90s、10m、1h 这样的时长，不能是“%1”。</translation>
    </message>
    <message>
        <source>The room in keys</source>
        <translation>容量（键数）</translation>
    </message>
    <message>
        <source>Give --keys or --maxmemory, not both.</source>
        <translation>--keys 和 --maxmemory 只能指定一个。</translation>
    </message>
    <message>
        <source>Say how much room there is: a number of keys (--keys) or a size (--maxmemory).</source>
        <translation>请指定容量：键的数量（--keys）或内存大小（--maxmemory）。</translation>
    </message>
    <message>
        <source>A sweep takes at most %1 sizes.</source>
        <translation>最多只能比较 %1 种容量。</translation>
    </message>
    <message>
        <source>The request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>The value size</source>
        <translation>值的大小</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不在可选范围内：%2</translation>
    </message>
    <message>
        <source>The number of requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>The number of distinct keys</source>
        <translation>不同键的数量</translation>
    </message>
    <message>
        <source>The skew must be a number from 0 to 10, not &quot;%1&quot;.</source>
        <translation>倾斜度必须是 0 到 10 之间的数，不能是“%1”。</translation>
    </message>
    <message>
        <source>The delimiter must be one character, or the word tab.</source>
        <translation>分隔符必须是单个字符，或者写 tab。</translation>
    </message>
    <message>
        <source>The trace has no requests.</source>
        <translation>访问轨迹里没有任何请求。</translation>
    </message>
    <message>
        <source>The trace spans more than ten years. Give the unit of its times (--time-unit) or a request rate (--rate).</source>
        <translation>访问轨迹的时间跨度超过十年。请指定时间单位（--time-unit）或请求速率（--rate）。</translation>
    </message>
    <message>
        <source>belady can look ahead over at most %1 requests. Leave it out, or shorten the trace.</source>
        <translation>belady 最多只能预读 %1 个请求。请去掉它，或缩短访问轨迹。</translation>
    </message>
    <message>
        <source>This race would pass the limit of %1 of this computer&apos;s memory, or of %2 or %3 in one server. Choose fewer contestants, less room or no sweep.</source>
        <translation>这场对比会超出限制：本机内存 %1，或单个服务器 %2、%3。请减少参赛策略、调小容量，或只用一种容量。</translation>
    </message>
    <message>
        <source>Give one of: a trace file, --preset, --sample or --workload.</source>
        <translation>请指定其中一项：访问轨迹文件、--preset、--sample 或 --workload。</translation>
    </message>
    <message>
        <source>The time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Commands left out, as they neither read, set, expire nor delete a key: %1.</source>
        <translation>有 %1 条命令既不读取、写入、删除键，也不设置过期时间，已忽略。</translation>
    </message>
    <message>
        <source>This is not a line of MONITOR&apos;s output: %1</source>
        <translation>这一行不是 MONITOR 的输出：%1</translation>
    </message>
    <message>
        <source>The command&apos;s quotes do not match. If the capture was cut off here, delete this line.</source>
        <translation>命令的引号不匹配。如果抓取是在这里中断的，请删掉这一行。</translation>
    </message>
    <message>
        <source>The database</source>
        <translation>数据库编号</translation>
    </message>
    <message>
        <source>A row of a Twitter trace has a time, a key, its size, the value&apos;s size, a client, an operation such as get or set, and a TTL.</source>
        <translation>Twitter 轨迹的每一行应依次为：时间、键、键的大小、值的大小、客户端、操作（如 get、set）和 TTL。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting. Write samples=N, log-factor=N or decay=MINUTES.</source>
        <translation>没有“%1”这个参数。请写 samples=N、log-factor=N 或 decay=分钟数。</translation>
    </message>
    <message>
        <source>%1 does not use the setting %2.</source>
        <translation>%1 不使用参数 %2。</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 contestants.</source>
        <translation>请选择 1 到 %1 个参赛策略。</translation>
    </message>
    <message>
        <source>Say which column holds the keys (--key-column). The columns are: %1</source>
        <translation>请指定键在哪一列（--key-column）。现有的列：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Columns read: key %1; time %2; size %3; TTL %4.</source>
        <translation>读取的列：键 %1；时间 %2；大小 %3；TTL %4。</translation>
    </message>
    <message>
        <source>There is no column %1. The columns are: %2</source>
        <translation>没有 %1 这一列。现有的列：%2</translation>
    </message>
    <message>
        <source>The row has %1 fields, where the others have %2.</source>
        <translation>这一行有 %1 个字段，而其他行有 %2 个。</translation>
    </message>
    <message>
        <source>The key, in column %1, is empty.</source>
        <translation>键为空（所在列：%1）。</translation>
    </message>
    <message>
        <source>The key %1 was rounded by a spreadsheet. Save that column as text.</source>
        <translation>键 %1 已被电子表格舍入。请把这一列存为文本。</translation>
    </message>
    <message>
        <source>The time must be a plain number or look like 2025-01-31 23:59:59, not %1. To do without times, give the time column as none.</source>
        <translation>时间必须是纯数字，或形如 2025-01-31 23:59:59，不能是 %1。如果不需要时间，请把时间列设为 none。</translation>
    </message>
    <message>
        <source>Line %1, %2, was taken for a heading and skipped.</source>
        <translation>第 %1 行 %2 被视为标题，已跳过。</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>块号</translation>
    </message>
    <message>
        <source>A line of an ARC trace is four numbers, not %1.</source>
        <translation>ARC 轨迹的每一行应为四个数字，不能是 %1。</translation>
    </message>
    <message>
        <source>The count of blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>It ends inside a 24-byte record, so it is cut short or is not oracleGeneral.</source>
        <translation>文件在一条 24 字节的记录中间结束：要么不完整，要么不是 oracleGeneral 格式。</translation>
    </message>
    <message>
        <source>Record %1 has a size of %2, which is more than Redis can store. Is the file oracleGeneral?</source>
        <translation>第 %1 条记录的大小为 %2，超出了 Redis 的上限。这个文件是 oracleGeneral 格式吗？</translation>
    </message>
    <message>
        <source>It is not text, gzip or zstd. Unpack it or save it as CSV; for a binary libCacheSim trace, choose the format oracleGeneral.</source>
        <translation>这不是文本、gzip 或 zstd 文件。请先解压或另存为 CSV；如果是 libCacheSim 的二进制轨迹，请选择 oracleGeneral 格式。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1.</source>
        <translation>这一行超过了 %1 的长度上限。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 must be a whole number in plain digits, from 0 to %2, not %3.</source>
        <translation>%1必须是 0 到 %2 之间的纯数字整数，不能是 %3。</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The TTL</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>The key is longer than the limit of %1.</source>
        <translation>键超过了 %1的长度上限。</translation>
    </message>
    <message>
        <source>A trace: plain, gzip or zstd; - is standard input</source>
        <translation>访问轨迹文件，可用 gzip 或 zstd 压缩；- 表示标准输入</translation>
    </message>
    <message>
        <source>A classic story: %1</source>
        <translation>经典场景：%1</translation>
    </message>
    <message>
        <source>A bundled trace: %1</source>
        <translation>内置的访问轨迹：%1</translation>
    </message>
    <message>
        <source>Generated requests: %1</source>
        <translation>生成的请求：%1</translation>
    </message>
    <message>
        <source>How many to generate (default 1000000)</source>
        <translation>生成多少个请求（默认 1000000）</translation>
    </message>
    <message>
        <source>Over how many keys (default 100000)</source>
        <translation>涉及多少个键（默认 100000）</translation>
    </message>
    <message>
        <source>Zipf&apos;s exponent (default 1)</source>
        <translation>Zipf 分布的指数（默认 1）</translation>
    </message>
    <message>
        <source>Redis&apos;s policies, exact-lru, exact-lfu, belady, or all. Settings follow colons, as in allkeys-lfu:samples=10:log-factor=5:decay=0</source>
        <translation>Redis 的淘汰策略、exact-lru、exact-lfu、belady 或 all。参数写在冒号后，如 allkeys-lfu:samples=10:log-factor=5:decay=0</translation>
    </message>
    <message>
        <source>Room for so many keys</source>
        <translation>容量：能放多少个键</translation>
    </message>
    <message>
        <source>Or so much memory, such as 100mb</source>
        <translation>或者指定内存大小，如 100mb</translation>
    </message>
    <message>
        <source>Also race with 1/8 to 4 times the room</source>
        <translation>同时比较 1/8 到 4 倍的容量</translation>
    </message>
    <message>
        <source>Also race with these rooms, in the same unit</source>
        <translation>同时比较这些容量，单位相同</translation>
    </message>
    <message>
        <source>Requests a second (default: the trace&apos;s times, or 1000)</source>
        <translation>每秒请求数（默认按轨迹里的时间，没有则为 1000）</translation>
    </message>
    <message>
        <source>Of every value (default: the trace&apos;s, or 100)</source>
        <translation>每个值的大小（默认按轨迹，没有则为 100）</translation>
    </message>
    <message>
        <source>Of every key, such as 10m (default: the trace&apos;s, or none)</source>
        <translation>每个键的 TTL，如 10m（默认按轨迹，没有则不过期）</translation>
    </message>
    <message>
        <source>If it is not recognised: %1</source>
        <translation>无法自动识别时指定格式：%1</translation>
    </message>
    <message>
        <source>In a CSV file: a heading, or a number from 1</source>
        <translation>CSV 文件中键所在的列：列名，或从 1 开始的序号</translation>
    </message>
    <message>
        <source>Likewise, or none</source>
        <translation>同上，或写 none</translation>
    </message>
    <message>
        <source>Of the time column</source>
        <translation>时间列的单位</translation>
    </message>
    <message>
        <source>Between columns, if it is not recognised</source>
        <translation>无法自动识别时指定列分隔符</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>第一行是表头</translation>
    </message>
    <message>
        <source>The first row is data</source>
        <translation>第一行是数据</translation>
    </message>
    <message>
        <source>%1 is the trace itself. Export to another file.</source>
        <translation>%1 就是访问轨迹本身，请导出到别的文件。</translation>
    </message>
    <message>
        <source>The race was cancelled.</source>
        <translation>对比已取消。</translation>
    </message>
    <message>
        <source>Cannot print the result: %1</source>
        <translation>无法输出结果：%1</translation>
    </message>
    <message>
        <source>Run one workload through several eviction policies</source>
        <translation>用同一份负载对比多种内存淘汰策略</translation>
    </message>
    <message>
        <source>Print the results as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>Also save the results as CSV</source>
        <translation>同时把结果保存为 CSV</translation>
    </message>
    <message>
        <source>Save the keys that Redis&apos;s policies hold at the end, as CSV</source>
        <translation>把 Redis 各策略最后留下的键保存为 CSV</translation>
    </message>
    <message>
        <source>%1 hits %2 of the requests.</source>
        <translation>%1 的命中率为 %2。</translation>
    </message>
    <message>
        <source>%1 wins with %2, %3 points ahead of %4.</source>
        <translation>%1 以 %2 胜出，比 %4 高 %3 个百分点。</translation>
    </message>
    <message>
        <source>Knowing the future, belady reaches %1.</source>
        <translation>能预知未来的 belady 可达 %1。</translation>
    </message>
    <message>
        <source>%1 does about as well.</source>
        <translation>与 %1 持平。</translation>
    </message>
    <message>
        <source>With %1, %2 would hit %3.</source>
        <translation>内存加到 %1，%2 的命中率可达 %3。</translation>
    </message>
    <message>
        <source>all at one moment</source>
        <translation>全部发生在同一时刻</translation>
    </message>
    <message>
        <source>%1 a second for %2</source>
        <translation>每秒 %1 个，共 %2</translation>
    </message>
    <message>
        <source>%1 a second for %2, by the trace&apos;s clock</source>
        <translation>每秒 %1 个，共 %2（按轨迹里的时间）</translation>
    </message>
    <message>
        <source>%1 requests · %2 · room for %3 (maxmemory %4)</source>
        <translation>%1 个请求 · %2 · 可容纳 %3（maxmemory %4）</translation>
    </message>
    <message>
        <source>Everything fits, so the policy makes no difference.</source>
        <translation>内存放得下所有键，用哪种策略都一样。</translation>
    </message>
    <message>
        <source>Nothing was evicted. Try less room.</source>
        <translation>没有发生淘汰，试试调小容量。</translation>
    </message>
    <message>
        <source>%1: this trace has no TTLs, and a volatile policy evicts only keys that have one. Once memory is full, writes are refused.</source>
        <translation>%1：这份轨迹没有 TTL，而 volatile 策略只淘汰带 TTL 的键。内存满了之后，写入会被拒绝。</translation>
    </message>
    <message>
        <source>%1: memory filled up with nothing to evict, so writes were refused.</source>
        <translation>%1：内存已满且没有可淘汰的键，写入被拒绝。</translation>
    </message>
    <message>
        <source>%1: the cache turns over in under two seconds, and the LRU clock ticks once a second, so victims are close to random.</source>
        <translation>%1：缓存不到两秒就整个换一遍，而 LRU 时钟每秒才走一格，所以淘汰近乎随机。</translation>
    </message>
    <message>
        <source>%1: reference policies ignore TTLs, while keys of Redis&apos;s policies expired.</source>
        <translation>%1：参照策略不考虑 TTL，而 Redis 的策略里有键过期了。</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>hit ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>evictions</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>keys held</source>
        <translation>留下的键</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>The quote that opens on line %1 is not closed.</source>
        <translation>第 %1 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>Real requests for a web shop&apos;s product pages. From cache2k: © headissue GmbH, Jens Wilke, CC BY 4.0.</source>
        <translation>一家网店商品页的真实请求。来自 cache2k：© headissue GmbH, Jens Wilke，CC BY 4.0。</translation>
    </message>
    <message>
        <source>3, 5 and 10 samples against exact LRU</source>
        <translation>采样 3、5、10 个对比精确 LRU</translation>
    </message>
    <message>
        <source>Redis evicts the idlest of a few sampled keys. More samples bring the survivors closer to exact LRU&apos;s, yet the hit ratio barely moves.</source>
        <translation>Redis 只在采样到的几个键里淘汰最久未用的。采样越多，留下的键越接近精确 LRU，但命中率几乎不变。</translation>
    </message>
    <message>
        <source>A nightly scan against LRU and LFU</source>
        <translation>夜间扫描下的 LRU 与 LFU</translation>
    </message>
    <message>
        <source>A job reads 6,000 keys once each. LRU gives up its popular keys for them and has to fetch those again; LFU keeps them.</source>
        <translation>一个任务把 6,000 个键各读一遍。LRU 为它们让出了热点键，之后只能重新加载；LFU 则保住了热点键。</translation>
    </message>
    <message>
        <source>A moving hot set</source>
        <translation>热点转移</translation>
    </message>
    <message>
        <source>The popular keys change three times. LRU follows at once. LFU clings to the old favourites until their counters decay.</source>
        <translation>热点键先后换了三批。LRU 立刻跟上，LFU 则要等旧热点的计数器衰减后才肯放手。</translation>
    </message>
    <message>
        <source>A loop slightly larger than memory</source>
        <translation>比内存略大的循环访问</translation>
    </message>
    <message>
        <source>1,200 keys are read in turn, with room for 1,000. Exact LRU always evicts the key that is needed next, so even chance does better.</source>
        <translation>轮流读取 1,200 个键，内存只放得下 1,000 个。精确 LRU 淘汰的总是马上要用的键，还不如随机淘汰。</translation>
    </message>
    <message>
        <source>A web shop, July 2013</source>
        <translation>网店请求，2013 年 7 月</translation>
    </message>
    <message>
        <source>A web shop, December 2013</source>
        <translation>网店请求，2013 年 12 月</translation>
    </message>
    <message>
        <source>A MONITOR capture</source>
        <translation>一段 MONITOR 记录</translation>
    </message>
    <message>
        <source>30,000 generated GETs as redis-cli MONITOR logged them. A SET with a TTL follows each miss.</source>
        <translation>redis-cli MONITOR 记下的 30,000 个生成的 GET，每次未命中后都跟着一个带 TTL 的 SET。</translation>
    </message>
    <message>
        <source>Zipf: a few keys are popular</source>
        <translation>Zipf：少数键很热门</translation>
    </message>
    <message>
        <source>The nth most popular key is read in proportion to 1/n raised to the skew.</source>
        <translation>热度排第 n 的键，访问概率与 1/n 的“倾斜度”次方成正比。</translation>
    </message>
    <message>
        <source>Uniform: all keys alike</source>
        <translation>均匀：所有键一样</translation>
    </message>
    <message>
        <source>Every key is as likely as any other, so the past says nothing about the future.</source>
        <translation>每个键被访问的概率都相同，过去的访问无法预示未来。</translation>
    </message>
    <message>
        <source>Hot set: popularity moves</source>
        <translation>热点集：热度会转移</translation>
    </message>
    <message>
        <source>Nine requests in ten go to a tenth of the keys, and each quarter of the run to another tenth.</source>
        <translation>九成请求落在一成的键上，每过四分之一就换一批。</translation>
    </message>
    <message>
        <source>Loop: each key in turn</source>
        <translation>循环：依次访问每个键</translation>
    </message>
    <message>
        <source>Every key is read in order, over and over.</source>
        <translation>按顺序读取每个键，周而复始。</translation>
    </message>
    <message>
        <source>%1 is not an operation, such as get or set.</source>
        <translation>%1 不是 get、set 之类的操作。</translation>
    </message>
    <message>
        <source>This is a row of totals, not a request. Delete it.</source>
        <translation>这是合计行，不是请求，请删掉它。</translation>
    </message>
    <message>
        <source>Line %1, %2, ends in a space. The whole line is the key, so the space counts.</source>
        <translation>第 %1 行 %2 以空格结尾。整行都算作键，空格也包括在内。</translation>
    </message>
    <message>
        <source>%1 and %2 are level, at %3 and %4.</source>
        <translation>%1 与 %2 不相上下，命中率分别是 %3 和 %4。</translation>
    </message>
    <message>
        <source>%1 hits %2.</source>
        <translation>%1 的命中率是 %2。</translation>
    </message>
    <message>
        <source>There is no policy &quot;%1&quot; for %2. The policies are: %3</source>
        <translation>%2 没有“%1”这个策略。可用的策略：%3</translation>
    </message>
    <message>
        <source>Not even one key fits, so nothing is ever hit.</source>
        <translation>连一个键都放不下，所以不会有任何命中。</translation>
    </message>
    <message>
        <source>Try more room.</source>
        <translation>请加大容量再试。</translation>
    </message>
    <message>
        <source>%1: keys differ in size, so its memory holds more or fewer keys than the reference policies keep, and the comparison with them is rough.</source>
        <translation>%1：各个键大小不一，同样的内存放下的键比参照策略多或少，因此与它们的比较只是粗略的。</translation>
    </message>
    <message>
        <source>On %4, %1 must be a whole number from %2 to %3.</source>
        <translation>在 %4 上，%1 必须是 %2 到 %3 之间的整数。</translation>
    </message>
</context>
</TS>
