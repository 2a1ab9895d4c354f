#include "app/gui/widgets/captionbar.h"

#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/termmarks.h"
#include "app/gui/widgets/zoom.h"
#include "app/narration/figures.h"
#include "app/narration/narrator.h"

#include <QLabel>
#include <QResizeEvent>

using namespace Qt::StringLiterals;

namespace keyglass {

QString sourceText(const Caption& caption)
{
    return caption.source.isEmpty() ? QString() : CaptionBar::tr("In %1: %2").arg(caption.server, caption.source);
}

QStringList usersWordsOf(const Player& player)
{
    constexpr std::size_t mostWords = 64;
    constexpr std::size_t longestWord = 200;
    QStringList words;
    const Arguments& arguments = player.recording().input.arguments;
    for (std::size_t index = 1; index < std::min(arguments.size(), mostWords); ++index)
        words.push_back(QString::fromStdString(arguments[index].substr(0, longestWord)));
    if (const auto& key = player.moment().step.focus.name)
        words.push_back(nameText(*key));
    return words;
}

CaptionBar::CaptionBar(QWidget* parent)
    : QFrame(parent), m_sentence(plainLabel(this)), m_reason(plainLabel(this, "muted"))
{
    setObjectName(u"caption"_s);
    m_sentence->setObjectName(u"sentence"_s);
    m_reason->setObjectName(u"reason"_s);
    Zoom::exempt(*this);
    for (QLabel* label : {m_sentence, m_reason}) {
        label->setWordWrap(true);
        label->setTextFormat(Qt::RichText);
        explainMarkedTerms(*label);
    }
    fitText(0);
    connect(&Zoom::instance(), &Zoom::changed, this, [this] { fitText(0); });
}

void CaptionBar::setCaption(const Caption& caption, const QStringList& usersWords)
{
    const QString keepingSpaces = u"<span style='white-space: pre-wrap'>%1</span>"_s;
    // Unbreakable spaces keep the function's name with its lead-in.
    const QString source = sourceText(caption).replace(u' ', QChar::Nbsp).toHtmlEscaped();
    m_sentence->setText(keepingSpaces.arg(withTermsMarked(caption.sentence, usersWords)));
    m_reason->setText(keepingSpaces.arg((withTermsMarked(caption.reason, usersWords) + u"   "_s + source).trimmed()));
    fitText(height());
}

void CaptionBar::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        fitText(0);
}

void CaptionBar::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    // Later, once the labels have their new type.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, [this] { fitText(0); }, Qt::QueuedConnection);
}

// By hand, as a layout would set each text several times over, and then the whole page, at every step.
void CaptionBar::fitText(int leastHeight)
{
    constexpr int usualHeight = 72;
    constexpr int inset = 16;
    constexpr int gap = 3;
    const int room = width() - inset - 12;
    // Until it is shown, its width means nothing.
    const bool sized = testAttribute(Qt::WA_Resized);
    const int first = sized ? m_sentence->heightForWidth(room) : 0;
    const int second = sized ? std::max(m_reason->heightForWidth(room), 0) : 0;
    const int tallness = std::max({Zoom::instance().scaled(usualHeight), leastHeight, first + second + 2 * gap});
    const int top = (tallness - first - gap - second) / 2;
    m_sentence->setGeometry(inset, top, room, first);
    m_reason->setGeometry(inset, top + first + gap, room, second);
    setFixedHeight(tallness);
}

} // namespace keyglass
