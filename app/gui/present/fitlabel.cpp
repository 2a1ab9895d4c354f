#include "app/gui/present/fitlabel.h"

#include "app/gui/course/parts.h"
#include "app/gui/widgets/termmarks.h"

#include <QEvent>
#include <QTextDocument>
#include <QtMath>

namespace keyglass {
namespace {

// A projector washes thin strokes out.
QFont sturdyFont(Type type, int pixels)
{
    QFont font = fontOfSize(type, pixels);
    font.setWeight(std::max(font.weight(), QFont::Medium));
    return font;
}

} // namespace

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

void FitLabel::padSides(int pixels)
{
    setStyleSheet(QStringLiteral("QLabel#%1 { padding: 0 %2px; }").arg(objectName()).arg(pixels));
    setIndent(0);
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
    setSize(m_largest);
    setFixedHeight(std::min(heightForWidth(width()) + m_largest / 3, limit));
    fit();
}

int FitLabel::widthOfOneLine() const
{
    QTextDocument line;
    line.setDefaultFont(sturdyFont(m_type, m_largest));
    line.setHtml(text());
    return qCeil(line.idealWidth());
}

void FitLabel::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

// Restyling a widget brings back the font that it had when it was first styled.
void FitLabel::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange && font().pixelSize() != m_size)
        QMetaObject::invokeMethod(this, [this] { setSize(m_size); }, Qt::QueuedConnection);
}

void FitLabel::setSize(int size)
{
    m_size = std::max(size, 1);
    setFont(sturdyFont(m_type, m_size));
}

void FitLabel::fit()
{
    for (int size = m_largest; size >= m_largest * 3 / 5; --size) {
        setSize(size);
        // The hint is the width of the longest word.
        if (heightForWidth(width()) <= height() && QLabel::minimumSizeHint().width() <= width())
            break;
    }
}

} // namespace keyglass
