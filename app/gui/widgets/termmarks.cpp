#include "app/gui/widgets/termmarks.h"

#include "app/glossary/glossary.h"
#include "app/gui/scene/scene.h"
#include "app/gui/widgets/look.h"

#include <QLabel>
#include <QRegularExpression>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr QLatin1StringView scheme("term:");

// The text between the mentions goes through `convert`.
template <typename Convert>
QString marked(const QString& text, const std::vector<Mention>& mentions, const Convert& convert)
{
    QString html;
    qsizetype done = 0;
    for (const Mention& mention : mentions) {
        html += convert(text.mid(done, mention.start - done));
        html += uR"(<a href="%1%2" style="color: %3; text-underline-style: dotted">%4</a>)"_s.arg(
            scheme, QString::number(mention.term - terms().data()), currentTheme().text.name(),
            text.mid(mention.start, mention.length));
        done = mention.start + mention.length;
    }
    return html + convert(text.mid(done));
}

const Term* termAt(const QString& link)
{
    const std::size_t index = link.mid(scheme.size()).toULong();
    return link.startsWith(scheme) && index < terms().size() ? &terms()[index] : nullptr;
}

QString definitionOf(const Term& term)
{
    return term.name() + u" — "_s + term.meaning();
}

} // namespace

QString withTermsMarked(const QString& text, const QStringList& usersWords)
{
    return marked(text, mentionsIn(text, usersWords), [](const QString& part) { return part.toHtmlEscaped(); });
}

QString withTermsMarkedInHtml(const QString& html)
{
    static const QRegularExpression notProse(u"<code>.*?</code>|<[^>]*>"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
    QString prose = html;
    for (const QRegularExpressionMatch& match : notProse.globalMatch(html))
        std::fill_n(prose.begin() + match.capturedStart(), match.capturedLength(), u'\n');
    return marked(html, mentionsIn(prose), std::identity());
}

void explainMarkedTerms(QLabel& label)
{
    const Qt::FocusPolicy policy = label.focusPolicy();
    label.setTextInteractionFlags(label.textInteractionFlags() | Qt::LinksAccessibleByMouse);
    label.setFocusPolicy(policy);
    // Its own menu would offer to copy the link.
    if (!label.textInteractionFlags().testFlag(Qt::TextSelectableByMouse))
        label.setContextMenuPolicy(Qt::NoContextMenu);
    const auto explain = [&label](const QString& link) {
        const Term* term = termAt(link);
        QToolTip::showText(QCursor::pos(), term != nullptr ? plainTip(definitionOf(*term)) : QString(), &label);
    };
    QObject::connect(&label, &QLabel::linkHovered, &label, explain);
    QObject::connect(&label, &QLabel::linkActivated, &label, explain);
}

std::vector<const Term*> termsOf(const QLabel& label)
{
    static const QRegularExpression link(uR"re(<a href="([^"]*)")re"_s);
    std::vector<const Term*> found;
    const QString html = label.textFormat() == Qt::RichText ? label.text() : QString();
    for (const QRegularExpressionMatch& match : link.globalMatch(html)) {
        if (const Term* term = termAt(match.captured(1)))
            found.push_back(term);
    }
    return found;
}

std::vector<const Term*> termsOf(const Shape& shape)
{
    const bool ours = shape.overflow == Shape::Overflow::MustFit || shape.overflow == Shape::Overflow::Wrap;
    std::vector<const Term*> found;
    if (ours && !shape.text.isEmpty() && shape.type != Type::Code && shape.type != Type::SmallCode) {
        for (const Mention& mention : mentionsIn(shape.text))
            found.push_back(mention.term);
    }
    return found;
}

QString fullTipOf(const Shape& shape)
{
    QStringList parts{shape.tip};
    for (const Term* term : termsOf(shape))
        parts.push_back(definitionOf(*term));
    return parts.join(u"\n\n"_s).trimmed();
}

} // namespace keyglass
