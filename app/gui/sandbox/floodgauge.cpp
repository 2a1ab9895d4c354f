#include "app/gui/sandbox/floodgauge.h"

#include "app/core/replytext.h"
#include "engine/commands/table.h"

namespace keyglass {

void FloodGauge::letTimePass(Milliseconds duration)
{
    m_room = std::min(allowance, m_room + static_cast<double>(duration) * commandsPerSecond / 1000);
}

bool FloodGauge::overflows()
{
    m_flooded = m_flooded || m_room < 1;
    m_room = std::max(m_room - 1, 0.0);
    return m_flooded;
}

void FloodGauge::count(std::size_t number, const Arguments& arguments, const Reply& reply)
{
    m_changed = true;
    m_flood.number = number;
    if (m_flood.commands++ == 0)
        m_flood.firstNumber = number;
    if (reply.isError() && m_flood.errors++ == 0)
        m_flood.firstError = replyText(Reply::status(reply.text), {.bytesPerLine = 200});
    const Command* command = findCommand(arguments);
    const auto known = std::ranges::find(m_counts, command, [](const auto& entry) { return entry.first; });
    ++(known != m_counts.end() ? *known : m_counts.emplace_back(command, 0)).second;
}

std::optional<Flood> FloodGauge::takeUpdate()
{
    if (!std::exchange(m_changed, false))
        return std::nullopt;
    std::ranges::sort(m_counts, std::greater(), [](const auto& entry) {
        return std::pair(entry.second, entry.first != nullptr ? entry.first->name : std::string_view());
    });
    Flood flood = m_flood;
    for (const auto& [command, times] : m_counts)
        flood.shares.push_back({command != nullptr ? QString::fromStdString(typedName(*command)) : QString(), times});
    return flood;
}

void FloodGauge::restart()
{
    m_flood = {};
    m_counts.clear();
}

void FloodGauge::end()
{
    restart();
    m_flooded = false;
}

} // namespace keyglass
