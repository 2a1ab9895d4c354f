#include "engine/timeline/burst.h"

#include "engine/timeline/client.h"

namespace keyglass {
namespace {

// Numbers are packed seven bits to a byte, lowest first. This bit says that more follow.
constexpr std::uint64_t more = 0x80;

std::uint64_t takeNumber(std::string_view& packed)
{
    std::uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(packed.front());
        packed.remove_prefix(1);
        number |= (byte % more) << shift;
        if (byte < more)
            return number;
    }
}

} // namespace

void Burst::put(std::uint64_t number)
{
    for (; number >= more; number /= more)
        m_packed += static_cast<char>(number % more + more);
    m_packed += static_cast<char>(number);
}

void Burst::add(ClientId client, const Arguments& arguments)
{
    put(static_cast<std::uint64_t>(std::exchange(m_timeDue, 0)));
    put(client);
    put(arguments.size());
    for (const std::string& word : arguments) {
        put(word.size());
        m_packed += word;
    }
    ++m_commands;
}

std::uint64_t Burst::bytes() const
{
    return m_packed.size() + m_commands * std::string_view("SIM CLIENT ").size();
}

template <typename OnTime, typename OnCommand>
void Burst::forEach(const OnTime& onTime, const OnCommand& onCommand) const
{
    Arguments arguments;
    for (std::string_view packed = m_packed; !packed.empty();) {
        if (const auto duration = static_cast<Milliseconds>(takeNumber(packed)); duration > 0)
            onTime(duration);
        const auto client = static_cast<ClientId>(takeNumber(packed));
        arguments.resize(takeNumber(packed));
        for (std::string& word : arguments) {
            const std::uint64_t length = takeNumber(packed);
            word = packed.substr(0, length);
            packed.remove_prefix(length);
        }
        onCommand(client, arguments);
    }
    if (m_timeDue > 0)
        onTime(m_timeDue);
}

void Burst::applyTo(Simulation& sim, Observer* observer) const
{
    forEach([&](Milliseconds duration) { advance(sim, duration, observer); },
            [&](ClientId client, const Arguments& arguments) { executeFor(client, sim, arguments, observer); });
}

void Burst::unpack(const std::function<void(const Input&)>& take) const
{
    forEach([&](Milliseconds duration) { take({.duration = duration}); },
            [&](ClientId client, const Arguments& arguments) { take(inputFrom(client, arguments)); });
}

} // namespace keyglass
