#include "app/gui/widgets/replylog.h"

#include "app/gui/sandbox/sandbox.h"

namespace keyglass {
namespace {

constexpr std::size_t keptExchanges = 1000;

} // namespace

ReplyLog::ReplyLog(const Sandbox& sandbox, QObject* parent) : QObject(parent)
{
    connect(&sandbox, &Sandbox::answered, this, &ReplyLog::note);
    connect(&sandbox, &Sandbox::heard, this, [this](const News& news) { note(news.conversation); });
}

Exchange ReplyLog::at(std::size_t number) const
{
    const auto found = m_exchanges.find(number);
    return found == m_exchanges.end() ? Exchange() : found->second;
}

void ReplyLog::note(const Conversation& conversation)
{
    if (conversation.fresh || conversation.branchedAfter)
        m_exchanges.erase(m_exchanges.upper_bound(conversation.branchedAfter.value_or(0)), m_exchanges.end());
    for (const Exchange& exchange : conversation.exchanges) {
        if (exchange.number > 0)
            m_exchanges[exchange.number] = exchange;
    }
    while (m_exchanges.size() > keptExchanges)
        m_exchanges.erase(m_exchanges.begin());
}

} // namespace keyglass
