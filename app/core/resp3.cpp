#include "app/core/resp3.h"

#include "app/core/resp.h"
#include "engine/base/integers.h"
#include "engine/commands/arguments.h"

#include <algorithm>
#include <unordered_map>

namespace keyglass {
namespace {

using Shape = ReplyWriter::Shape;

enum class When : std::uint8_t { Always, WithCount, WithOption, WithScoresAfterKeys };

struct Rule {
    Shape shape;
    When when = When::Always;
    Shape otherwise = Shape::Plain;
};

const Rule* ruleFor(std::string_view name)
{
    constexpr Rule range{Shape::ScoredPairs, When::WithOption};
    constexpr Rule algebra{Shape::ScoredPairs, When::WithScoresAfterKeys};
    constexpr Rule pop{Shape::ScoredPairs, When::WithCount, Shape::Scored};
    static const std::unordered_map<std::string_view, Rule> rules{
        {"config|get", {Shape::Map}},
        {"hgetall", {Shape::Map}},
        {"memory|stats", {Shape::Figures}},
        {"hrandfield", {Shape::Pairs, When::WithOption}},
        {"smembers", {Shape::Set}},
        {"sunion", {Shape::Set}},
        {"sinter", {Shape::Set}},
        {"sdiff", {Shape::Set}},
        {"spop", {Shape::Set}},
        {"zadd", {Shape::Scores}},
        {"zincrby", {Shape::Scores}},
        {"zscore", {Shape::Scores}},
        {"zmscore", {Shape::Scores}},
        {"zrank", {Shape::Scores}},
        {"zrevrank", {Shape::Scores}},
        {"zmpop", {Shape::ScoredPop}},
        {"zpopmin", pop},
        {"zpopmax", pop},
        {"zrandmember", range},
        {"zrange", range},
        {"zrevrange", range},
        {"zrangebyscore", range},
        {"zrevrangebyscore", range},
        {"zunion", algebra},
        {"zinter", algebra},
        {"zdiff", algebra},
    };
    const auto found = rules.find(name);
    return found == rules.end() ? nullptr : &found->second;
}

bool asksForPairs(const Arguments& request, std::size_t firstOption)
{
    return std::ranges::any_of(std::span(request).subspan(std::min(firstOption, request.size())), [](const auto& word) {
        return isKeyword(word, "withscores") || isKeyword(word, "withvalues");
    });
}

bool holds(When when, const Arguments& request)
{
    if (when == When::WithCount)
        return request.size() > 2;
    if (when == When::WithOption)
        return asksForPairs(request, 3);
    return when == When::Always ||
           asksForPairs(request, 2 + static_cast<std::size_t>(parseInteger(request[1]).value_or(0)));
}

// The request was accepted, so it has the words that its command needs.
Shape shapeOf(const Arguments& request)
{
    if (isKeyword(request[0], "hello")) {
        if (request.size() == 1)
            return Shape::Hello;
        return request[1] == "3" ? Shape::Hello3 : Shape::Hello2;
    }
    const Command* command = findCommand(request);
    const Rule* rule = command != nullptr ? ruleFor(command->name) : nullptr;
    if (rule == nullptr)
        return Shape::Plain;
    return holds(rule->when, request) ? rule->shape : rule->otherwise;
}

// Of an array's element at this index.
Shape innerShape(Shape shape, std::size_t index)
{
    const bool second = index % 2 == 1;
    switch (shape) {
    case Shape::Scores:
        return shape;
    case Shape::Scored:
    case Shape::ScoredPairs:
        return second ? Shape::Scores : Shape::Plain;
    case Shape::Figures:
        return second ? shape : Shape::Plain;
    default:
        return Shape::Plain;
    }
}

void appendTyped(std::string& wire, Shape shape, const Reply& reply);

void appendAggregate(std::string& wire, Shape shape, const std::vector<Reply>& items)
{
    const bool paired = shape == Shape::Pairs || shape == Shape::ScoredPairs;
    if (shape == Shape::Map || shape == Shape::Figures)
        appendHeader(wire, '%', std::ssize(items) / 2);
    else
        appendHeader(wire, shape == Shape::Set ? '~' : '*', std::ssize(items) / (paired ? 2 : 1));
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (paired && index % 2 == 0)
            appendHeader(wire, '*', 2);
        if (shape == Shape::ScoredPop && index == 1) {
            appendHeader(wire, '*', std::ssize(items[1].items));
            for (const Reply& popped : items[1].items)
                appendTyped(wire, Shape::Scored, popped);
        } else {
            appendTyped(wire, innerShape(shape, index), items[index]);
        }
    }
}

void appendTyped(std::string& wire, Shape shape, const Reply& reply)
{
    if (reply.kind == Reply::Kind::Nil || reply.kind == Reply::Kind::NilArray) {
        wire += "_\r\n";
    } else if (reply.kind == Reply::Kind::Array) {
        appendAggregate(wire, shape, reply.items);
    } else if (reply.kind == Reply::Kind::Text) {
        constexpr std::string_view format = "txt:";
        appendHeader(wire, '=', std::ssize(format) + std::ssize(reply.text));
        wire.append(format).append(reply.text).append("\r\n");
    } else if (reply.kind == Reply::Kind::Bulk && (shape == Shape::Scores || shape == Shape::Figures)) {
        wire.append(",").append(reply.text).append("\r\n");
    } else {
        appendReply(wire, reply);
    }
}

} // namespace

void ReplyWriter::append(std::string& wire, const Arguments& request, const Reply& reply)
{
    const bool isArray = reply.kind == Reply::Kind::Array;
    if (reply.kind == Reply::Kind::Status) {
        if (reply.text == std::string_view("QUEUED"))
            m_queued.push_back(shapeOf(request));
        else if (!m_queued.empty() && isKeyword(request[0], "multi"))
            m_queued = {};
        appendReply(wire, reply);
    } else if (isArray && reply.items.size() == m_queued.size() && isKeyword(request[0], "exec")) {
        appendHeader(wire, '*', std::ssize(reply.items));
        for (std::size_t index = 0; index < reply.items.size(); ++index)
            append(wire, m_queued[index], reply.items[index]);
    } else {
        const bool matters = !reply.isError() && (m_protocol == 3 || (isArray && isKeyword(request[0], "hello")));
        append(wire, matters ? shapeOf(request) : Shape::Plain, reply);
    }
}

void ReplyWriter::append(std::string& wire, Shape shape, const Reply& reply)
{
    if (shape >= Shape::Hello && !reply.isError()) {
        if (shape != Shape::Hello)
            m_protocol = shape == Shape::Hello3 ? 3 : 2;
        Reply greeting = reply;
        *std::next(std::ranges::find(greeting.items, Reply::bulk("proto"))) = Reply::integer(m_protocol);
        append(wire, Shape::Map, greeting);
    } else if (m_protocol == 3) {
        appendTyped(wire, shape, reply);
    } else {
        appendReply(wire, reply);
    }
}

} // namespace keyglass
