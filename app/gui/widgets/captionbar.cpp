#include "app/gui/widgets/captionbar.h"

#include "app/gui/widgets/look.h"
#include "app/narration/narrator.h"

#include <QLabel>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace keyglass {

CaptionBar::CaptionBar(QWidget* parent)
    : QFrame(parent), m_sentence(plainLabel(this)), m_reason(plainLabel(this, "muted"))
{
    setObjectName(u"caption"_s);
    m_sentence->setObjectName(u"sentence"_s);
    m_reason->setObjectName(u"reason"_s);
    setFixedHeight(72);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 2, 12, 2);
    layout->setSpacing(3);
    layout->addStretch();
    for (QLabel* label : {m_sentence, m_reason}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch();
}

void CaptionBar::setCaption(const Caption& caption)
{
    m_sentence->setText(caption.sentence);
    // Unbreakable spaces keep the function's name with its lead-in.
    const QString source =
        caption.source.isEmpty() ? QString() : tr("In Redis: %1").arg(caption.source).replace(u' ', QChar::Nbsp);
    m_reason->setText((caption.reason + u"   "_s + source).trimmed());
}

} // namespace keyglass
