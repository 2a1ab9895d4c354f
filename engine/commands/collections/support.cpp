#include "engine/commands/collections/support.h"

#include "engine/base/floats.h"
#include "engine/store/collections/hashtable.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

void announce(std::string_view name, const Editor& loose)
{
    Context& context = loose.context();
    context.focusOn(name);
    context.setLooseValue(&loose.value());
    context.report(step::CollectionCreated{loose.encoding(), loose.size(), allocatedBytes(context.sim, loose.value())});
}

} // namespace

const CollectionDialect& collectionDialect(const Context& context)
{
    return collectionLayout(context.sim).dialect;
}

std::optional<double> parseScore(const CollectionDialect& dialect, std::string_view text)
{
    return dialect.readsScoresAsC || text.find_first_of("xX") == std::string_view::npos ? parseDouble(text)
                                                                                        : std::nullopt;
}

std::optional<Editor> openCollection(Context& context, std::string_view name, Access access, ValueType type)
{
    const KeyId id = lookupKey(context, name, access);
    if (id == noEntry)
        return std::nullopt;
    if (typeOf(context.key(id).value) != type)
        throwWrongType();
    return Editor(context, id);
}

Editor addCollection(std::string_view name, const Editor& loose)
{
    announce(name, loose);
    return {loose.context(), addKey(loose.context(), name, loose.value())};
}

Reply storeCollection(Context& context, std::string_view name, const std::optional<Editor>& loose)
{
    const std::size_t size = loose ? loose->size() : 0;
    if (loose && size > 0) {
        announce(name, *loose);
        const KeyId existing = [&] {
            // Deleting a dead key would take the focus from the loose value.
            const Context::Quiet quiet(context);
            return lookupKey(context, name, Access::Write);
        }();
        context.setLooseValue(&loose->value());
        setKey(context, name, existing, loose->value());
        return Reply::integer(size);
    }
    if (loose)
        freeValue(context.sim, loose->value());
    if (const KeyId id = locateKey(context, name); id != noEntry)
        deleteKey(context, id, DeleteCause::Overwrite);
    return Reply::integer(0);
}

bool deleteIfEmpty(const Editor& editor)
{
    if (editor.size() > 0)
        return false;
    deleteKey(editor.context(), editor.id(), DeleteCause::Emptied);
    return true;
}

void requireRoomForCopy(const Simulation& sim, std::span<const Editor> sources)
{
    limits::Demand demand;
    for (const Editor& source : sources) {
        const auto& collection = source.read<Collection>();
        demand.blocks += 3 * source.size();
        demand.hostBytes += collection.hostBytes();
        demand.simulatedBytes += collection.allocatedBytes(sim.heap);
    }
    requireRoom(sim, demand);
}

std::uint64_t countArgument(std::string_view argument, std::string_view error)
{
    const std::int64_t count = integerArgument(argument, error);
    if (count < 0)
        throw CommandError(std::string(error));
    return static_cast<std::uint64_t>(count);
}

std::uint64_t positiveArgument(std::string_view argument, std::string_view error)
{
    const std::uint64_t count = countArgument(argument, error);
    if (count == 0)
        throw CommandError(std::string(error));
    return count;
}

std::int64_t signedCountArgument(std::string_view argument)
{
    const std::int64_t count = integerArgument(argument);
    if (count == INT64_MIN)
        throw CommandError(
            "ERR value is out of range, value must between -9223372036854775807 and 9223372036854775807");
    return count;
}

bool eitherKeyword(std::string_view argument, std::string_view first, std::string_view second)
{
    if (!isKeyword(argument, first) && !isKeyword(argument, second))
        throwSyntaxError();
    return isKeyword(argument, first);
}

IndexRange clampRange(std::int64_t start, std::int64_t stop, std::size_t size)
{
    const auto length = static_cast<std::int64_t>(size);
    start = std::max<std::int64_t>(start < 0 ? start + length : start, 0);
    stop = std::min(stop < 0 ? stop + length : stop, length - 1);
    if (start > stop)
        return {};
    return {static_cast<std::size_t>(start), static_cast<std::size_t>(stop - start + 1)};
}

Reply bulkArray(const std::vector<Bytes>& items)
{
    std::uint64_t bytes = 0;
    for (const Bytes& item : items)
        bytes += item.size();
    requireReplyFits(items.size(), bytes);
    std::vector<Reply> replies;
    replies.reserve(items.size());
    for (const Bytes& item : items)
        replies.push_back(Reply::bulk(item.toString()));
    return Reply::array(std::move(replies));
}

Reply popFromFirst(Context& context, const Arguments& arguments, ValueType type, std::string_view front,
                   std::string_view back, Reply (*pop)(Editor&, bool fromFront, std::uint64_t count))
{
    const std::uint64_t keys = positiveArgument(arguments[1], "ERR numkeys should be greater than 0");
    if (keys >= arguments.size() - 2)
        throwSyntaxError();
    const bool fromFront = eitherKeyword(arguments[2 + keys], front, back);
    const Words options = Words(arguments).subspan(3 + keys);
    const bool counted = options.size() >= 2 && isKeyword(options[0], "count");
    const std::uint64_t count = counted ? positiveArgument(options[1], "ERR count should be greater than 0") : 1;
    if (options.size() != (counted ? 2 : 0))
        throwSyntaxError();

    for (const std::string& name : Words(arguments).subspan(2, keys)) {
        if (auto editor = openCollection(context, name, Access::Write, type))
            return Reply::array({Reply::bulk(name), pop(*editor, fromFront, count)});
    }
    return Reply::nilArray();
}

} // namespace keyglass
