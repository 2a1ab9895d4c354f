#include "app/gui/present/fitlabel.h"

#include "app/gui/course/parts.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/termmarks.h"

namespace keyglass {

QFont fontOfSize(Type type, int pixels)
{
    QFont font = fontFor(type);
    font.setPixelSize(std::max(pixels, 1));
    return font;
}

FitLabel::FitLabel(QWidget* parent, const QString& name, Type type) : QLabel(parent), m_type(type)
{
    setObjectName(name);
    setWordWrap(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    explainMarkedTerms(*this);
}

void FitLabel::setLargestSize(int size)
{
    m_largest = size;
    fit();
}

void FitLabel::setMarkup(const QString& html)
{
    const QString before = text();
    setTextFormat(Qt::RichText);
    setProse(*this, html.isEmpty() ? QStringLiteral(" ") : html);
    if (text() != before)
        fit();
}

void FitLabel::setPlain(const QString& text)
{
    if (text == this->text())
        return;
    setTextFormat(Qt::PlainText);
    setText(text);
    fit();
}

void FitLabel::takeHeightNeeded(int limit)
{
    setMinimumHeight(0);
    setFont(fontOfSize(m_type, m_largest));
    setFixedHeight(std::min(heightForWidth(width()) + m_largest / 3, limit));
    fit();
}

void FitLabel::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void FitLabel::fit()
{
    for (int size = m_largest; size >= m_largest * 3 / 5; --size) {
        setFont(fontOfSize(m_type, size));
        // The hint is the width of the longest word.
        if (heightForWidth(width()) <= height() && minimumSizeHint().width() <= width())
            break;
    }
}

} // namespace keyglass
