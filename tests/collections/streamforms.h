#pragma once

#include <array>
#include <string_view>

// The commands of CollectionStream. In a form, | splits choices, ~ is no word, a comma joins words, and ; starts
// another command. @type is a key of that type and =name is that key; both are inspected afterwards. $ marks a
// placeholder.
namespace keyglass::test::forms {

using namespace std::string_view_literals;

// Each side of every change in how a listpack or intset holds an integer.
constexpr std::string_view integers =
    "-1|127|128|4095|4096|-4096|-4097|32767|32768|-32768|-32769|8388607|8388608|-8388609|2147483647|2147483648|"
    "-2147483649|9223372036854775807|-9223372036854775808|9223372036854775808";
constexpr std::string_view oddities = "|m1\0|m1\0\0|\0|m\xff|007|-0|1.5|1e3"sv;
constexpr std::string_view shortLengths = "19|20|31|32|63|64";
constexpr std::string_view longLengths = "8|9|31|32|50|63|64|65|90|117|120|125|126|252|253|255|256|700|1500|2040|4095|"
                                         "4096|4097|8177|8186|8192|8193|16377|16378|16379";

struct Placeholder {
    std::string_view name;
    std::string_view choices;
};

constexpr auto placeholders = std::to_array<Placeholder>({
    {"$integer", integers},
    {"$index", "0|0|1|2|3|5|9|60|200|700|-1|-1|-2|-4|-100|x|4294967296|9223372036854775807|-9223372036854775808"},
    {"$count", "0|1|1|2|3|7|100|-1|x|9223372036854775807|-9223372036854775808"},
    {"$score", "0|-0|1|1|2|3|-1|128|1.5|0.1|1e3|inf|-inf|+inf|4611686018427387904|1e19|1e23|5e-324|-251.74512"},
    {"$badScore", "nan|x||1e400|1e-400| 1|1 |0x10|(1"},
    {"$bound", "-inf|-inf|+inf|+inf|(inf|0|(0|1|(1|2|(3|1.5|128|-1|1e9|(||x|nan| 1|1e400|1 | |0x2"},
    {"$name", "-|-|+|+|[m1|(m1|[m3|(m4|[3|(3|[|(|[x|m|-x|"},
    {"$pattern", "*|m*|?|[0-3]|*1|x*"},
});

constexpr auto common = std::to_array<std::string_view>({
    "HSET|HSET|hset|HMSET @hash $pairs",
    "HSET @hash $pairs",
    "HSETNX @hash $member $member",
    "HGET|HEXISTS|HSTRLEN @hash $member",
    "HMGET|HDEL|HDEL @hash $members",
    "HLEN|HGETALL|HKEYS|HVALS @hash",
    "HINCRBY @hash $member $integer",
    "HINCRBYFLOAT @hash $member 1|0.1|-2.5|1e15|inf|nan|x",
    "HRANDFIELD @hash ~|0|1|3|-4|9999|x|-9223372036854775808 ~|~|WITHVALUES|junk",
    "HRANDFIELD @hash 4611686018427387903|4611686018427387904|-4611686018427387904 WITHVALUES ; PING",
    "HSCAN @hash 0|0|0|x COUNT 99999|99999|0 MATCH|MATCH|TYPE $pattern ~|~|NOVALUES|NOSCORES",

    "LPUSH|RPUSH|RPUSH|LPUSHX|RPUSHX @list $items",
    "LPUSH|RPUSH @list $items",
    "LPOP|RPOP|LLEN @list",
    "LPOP|RPOP|LINDEX @list $count",
    "LINDEX @list $index",
    "LRANGE|LRANGE|LRANGE|LTRIM @list $index $index",
    "LTRIM @list 0|1|3 -1|-2|-5",
    "LSET @list $index $item",
    "LINSERT @list BEFORE|after|BEFORE|AFTER|beside $item $item",
    "LINSERT @list BEFORE|AFTER 1|2|3|m1|m2|m3 $item",
    "LREM @list 0|0|1|2|-1|-2|x|-9223372036854775808 $item",
    "LPOS @list $item ~|RANK,2|RANK,-1|RANK,-2|RANK,0|RANK,-9223372036854775808 ~|COUNT,0|COUNT,2|COUNT,-1 "
    "~|MAXLEN,4|MAXLEN,x",
    "LMOVE @list @list LEFT|RIGHT|left|up LEFT|RIGHT",
    "RPOPLPUSH @list @list",
    "LMPOP 2|2|2|1|0|9|x @list @list LEFT|RIGHT|MIN ~|COUNT,3|COUNT,0|COUNT,1,COUNT,1",
    "MEMORY USAGE @list ~|SAMPLES,1|SAMPLES,2",

    "SADD @set $members",
    "SADD @set $members",
    "SADD @set $integer 1|2|3|4|5",
    "SREM|SREM|SMISMEMBER @set $members",
    "SISMEMBER @set $member",
    "SCARD|SMEMBERS @set",
    "SMOVE @set @set $member",
    "SRANDMEMBER @set ~|0|1|3|-4|9999|x|-9223372036854775808",
    "SSCAN @set 0|0|0|x COUNT 99999 MATCH $pattern ~|~|~|NOVALUES",
    "SINTER|SUNION|SDIFF @set @set",
    "SINTERCARD 2|2|2|1|3|0|x @set @set ~|~|LIMIT,1|LIMIT,0|LIMIT,-1",
    "SINTERSTORE =out @set @set ; SMEMBERS out",
    "CONFIG SET set-max-intset-entries 512 ; SUNIONSTORE|SDIFFSTORE =out @set @set ~|set2|absent|set0,set1,set2 ; "
    "SMEMBERS out",
    "DEL even ; SADD =even 10,11,12|10,11,12,13,14,15,16,17,18,19|aa,bb,cc,dd,ee,ff,gg,hh,ii,jj ; SPOP =even "
    "~|0|1|2|9|10|-1|1,1",

    "ZADD @zset $scored",
    "ZADD @zset $scored",
    "ZADD @zset NX|XX|GT|LT|~ ch|INCR|XX|gt|~ $scored",
    "ZADD @zset NX|XX|GT|LT|~ INCR|CH $score $member",
    "ZADD|ZINCRBY @zset $badScore $member",
    "ZINCRBY @zset $score $member",
    "ZREM|ZMSCORE @zset $members",
    "ZSCORE|ZRANK|ZREVRANK @zset $member ~|~|WITHSCORE",
    "ZCARD|ZPOPMIN|ZPOPMAX @zset",
    "ZPOPMIN|ZPOPMAX @zset $count",
    "ZMPOP 2|2|1|0 @zset @zset MIN|MAX|LEFT ~|COUNT,2|COUNT,0",
    "ZRANDMEMBER @zset ~|0|1|3|-4|9999|x ~|~|WITHSCORES",
    "ZSCAN @zset 0 ~|~|~|NOVALUES|NOSCORES COUNT 99999 MATCH $pattern",
    "ZRANGE|ZRANGE|ZREVRANGE @zset $index $index ~|~|REV|LIMIT,1,1|LIMIT,1,-1 ~|WITHSCORES",
    "ZRANGE @zset $bound $bound BYSCORE ~|REV ~|LIMIT,1,2|LIMIT,-1,2|LIMIT,2,-1|LIMIT,0,0|LIMIT,x,1|BYLEX ~|WITHSCORES",
    "ZRANGEBYSCORE|ZREVRANGEBYSCORE @zset $bound $bound ~|WITHSCORES ~|LIMIT,1,3|LIMIT,-3,2|LIMIT,-12,-1|REV",
    "ZCOUNT|ZCOUNT|ZREMRANGEBYSCORE @zset $bound $bound",
    "ZREMRANGEBYRANK @zset $index $index",
    "ZRANGESTORE =out @zset $index $index ~|REV|WITHSCORES ; ZRANGE out 0 -1 WITHSCORES",
    "ZRANGESTORE @zset @zset $bound $bound BYSCORE ~|REV ; PING",
    "ZADD =lex $unscored",
    "ZRANGEBYLEX|ZREVRANGEBYLEX|ZLEXCOUNT|ZREMRANGEBYLEX =lex $name $name ~|~|LIMIT,1,2|LIMIT,-2,5|WITHSCORES",
    "ZRANGE =lex $name $name BYLEX ~|REV ~|LIMIT,2,3",
    "ZUNION|ZINTER|ZDIFF 2|2|2|1|0|9 @zset @zset|set "
    "~|~|WEIGHTS,2,-1|WEIGHTS,0,inf|WEIGHTS,1,x|WEIGHTS,1,0x2|WEIGHTS,1 "
    "~|~|AGGREGATE,MIN|AGGREGATE,max|AGGREGATE,sum|AGGREGATE,COUNT|AGGREGATE,x WITHSCORES|WITHSCORES|~",
    "ZUNIONSTORE|ZINTERSTORE|ZDIFFSTORE @zset 2 @zset|set @zset ~|~|WEIGHTS,0.1,3|WITHSCORES ; PING",
    "ZUNIONSTORE|ZDIFFSTORE =out 5 @zset @zset absent lex other:set ; ZRANGE out 0 -1 WITHSCORES",
    "ZINTERCARD 2|2|0 @zset @zset|set ~|LIMIT,1|LIMIT,-1|WITHSCORES",

    "SET|APPEND =string $item",
    "GET|STRLEN|TYPE|EXISTS|GETRANGE @hash|list|set|zset",
    "GET|GETDEL|GETEX|INCR|DECR|STRLEN|MGET|PERSIST|TOUCH other:hash|other:list|other:set|other:zset",
    "APPEND|GETSET|SETNX|INCRBY|INCRBYFLOAT|GETBIT other:hash|other:list|other:set|other:zset 1",
    "SETRANGE|SETBIT|GETRANGE other:hash|other:list|other:set|other:zset 0 1",
    "SET =out $item ~|GET|NX|XX,KEEPTTL",
    "MOVE =out 1 ; SELECT 1 ; TYPE =out ; FLUSHDB ; SELECT 0",
    "SCAN 0 COUNT 99999 TYPE hash|list|set|zset|string ; INFO stats",
    "DEL|UNLINK @hash|list|set|zset ; PING",
    "COPY @hash|list|set|zset =out REPLACE|~|DB,0|DB,1|DB,1,REPLACE|DB,16|DB,x|DB ; TTL out",
    "COPY =string =out REPLACE",
    "COPY|RENAME @hash @hash ; COPY @set @set REPLACE ; COPY @list @list REPLACE ; COPY @zset @zset REPLACE",
    "MULTI ; RPUSH list0 a|b ; INCR other:list ; LLEN|LLEN|NONSENSE|LSET|MULTI list0|list0|~ ; "
    "EXEC|EXEC|DISCARD|EXEC,x ; DISCARD|EXEC",
    "MULTI ; LPOP|RPUSH,list1 list0 ; EXEC ; CONFIG SET maxmemory 1 ; MULTI ; LLEN list0 ; MULTI|PING ; EXEC|DISCARD ; "
    "LPUSH|LPOP|SADD|SREM|ZREM|HDEL|COPY|RPOPLPUSH|SUNIONSTORE list0 1 ; CONFIG SET maxmemory 0",
});

// With hashtables, these would depend on chance.
constexpr auto compact = std::to_array<std::string_view>({
    "SUNIONSTORE|SINTERSTORE|SDIFFSTORE @set @set @set ; PING",
    "ZRANGEBYLEX|ZREVRANGEBYLEX @zset $name $name ~|LIMIT,1,2",
    "ZLEXCOUNT|ZREMRANGEBYLEX @zset $name $name",
    "HSCAN @hash 0|7|-1 ~|COUNT,1",
    "SSCAN @set 0|7 ~|COUNT,1",
});

constexpr auto tight = std::to_array<std::string_view>({
    "CONFIG SET hash-max-listpack-entries|hash-max-ziplist-entries 0|4|8|512 hash-max-listpack-value 1|8|64|300 ; PING",
    "CONFIG SET set-max-intset-entries 0|2|4|8 set-max-listpack-entries 0|4|8|128 set-max-listpack-value 1|8|64 ; PING",
    "CONFIG SET zset-max-listpack-entries|zset-max-ziplist-entries 0|4|8|128 zset-max-listpack-value 1|8|64 ; PING",
    "CONFIG SET list-max-listpack-size|list-max-ziplist-size -9|-2|-1|-1|0|1|2|3|3|5|5|8 ; PING",
});

constexpr auto reclaiming = std::to_array<std::string_view>({
    "SIM BUILD @hash HASH 65|300 ; SIM BUILD @zset ZSET 1|64|200 SIZE 5|70",
    "SIM BUILD @set SET 66|400 ; SIM BUILD @list LIST 70|300 SIZE 0|5000",
    "SIM BUILD big HASH|SET|ZSET 100|30000 ; UNLINK big ; SIM ADVANCE 1ms|2ms",
    "SIM ADVANCE 1ms|150ms|2s",
    "PEXPIRE @hash|list|set|zset 1|100|0",
    "FLUSHDB|FLUSHALL ASYNC|ASYNC|SYNC|~",
    "SPOP @set 1|3|60|390",
    "CONFIG SET lazyfree-lazy-user-del|lazyfree-lazy-user-flush|lazyfree-lazy-expire|lazyfree-lazy-server-del yes|no",
    "CONFIG SET maxmemory 20kb maxmemory-policy allkeys-lru|allkeys-random lazyfree-lazy-eviction yes|no",
});

} // namespace keyglass::test::forms
