#include "app/core/replytext.h"

#include "app/core/coretext.h"
#include "app/core/quoting.h"

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

class ReplyPrinter {
public:
    explicit ReplyPrinter(ReplyBudget budget) : m_budget(budget) {}

    QString take() { return std::move(m_text); }

    void print(const Reply& reply, qsizetype indent)
    {
        switch (reply.kind) {
        case Reply::Kind::Nil:
        case Reply::Kind::NilArray:
            m_text += "(nil)"_L1;
            break;
        case Reply::Kind::Error:
            m_text += "(error) "_L1;
            [[fallthrough]];
        case Reply::Kind::Status:
            printBytes(reply.text, displayText);
            break;
        case Reply::Kind::Integer:
            m_text += "(integer) "_L1 + QString::number(reply.number);
            break;
        case Reply::Kind::Bulk:
        case Reply::Kind::Text:
            printBytes(reply.text, quotedText);
            break;
        case Reply::Kind::Array:
            printArray(reply.items, indent);
            break;
        }
    }

    void printVerbatim(std::string_view text)
    {
        while (!text.empty()) {
            std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            line.remove_suffix(line.ends_with('\r') ? 1 : 0);
            printBytes(line, displayText);
            if (!text.empty() && !startLine(0)) {
                m_text += bytesLeftOut(text.size());
                return;
            }
        }
    }

private:
    static QString bytesLeftOut(std::size_t count) { return CoreText::tr("… (bytes not shown: %L1)").arg(count); }

    // False if the budget has no room for it; the line is then the place to say so.
    bool startLine(qsizetype indent)
    {
        m_text += u'\n';
        m_text.resize(m_text.size() + indent, u' ');
        return ++m_lines <= m_budget.lines;
    }

    void printBytes(std::string_view bytes, QString (*spell)(std::string_view))
    {
        const std::string_view shown = leadingBytes(bytes, m_budget.bytesPerLine);
        m_text += spell(shown);
        if (shown.size() < bytes.size())
            m_text += bytesLeftOut(bytes.size() - shown.size());
    }

    void printArray(const std::vector<Reply>& items, qsizetype indent)
    {
        if (items.empty())
            m_text += "(empty array)"_L1;
        const qsizetype width = QString::number(items.size()).size();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (index > 0 && !startLine(indent)) {
                m_text += CoreText::tr("… (elements not shown: %L1)").arg(items.size() - index);
                return;
            }
            m_text += QString::number(index + 1).rightJustified(width) + ") "_L1;
            print(items[index], indent + width + 2);
        }
    }

    ReplyBudget m_budget;
    QString m_text;
    std::size_t m_lines = 1;
};

} // namespace

QString replyText(const Reply& reply, ReplyBudget budget)
{
    ReplyPrinter printer(budget);
    if (reply.kind == Reply::Kind::Text)
        printer.printVerbatim(reply.text);
    else
        printer.print(reply, 0);
    return printer.take();
}

} // namespace keyglass
