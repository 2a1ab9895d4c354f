#include "app/gui/course/parts.h"

#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/termmarks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace keyglass {

QLabel* proseLabel(QWidget* parent, const QString& name, const char* role)
{
    QLabel* label = plainLabel(parent, role);
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    explainMarkedTerms(*label);
    return label;
}

void setProse(QLabel& label, const QString& html)
{
    const QString style = u"<style>p { margin: 6px 0 0 0; } code { font-family: '%1'; color: %2; }</style>"_s;
    label.setText(style.arg(fontFor(Type::Code).family(), mix(currentTheme().text, currentTheme().accent, 0.7).name()) +
                  html);
    label.setVisible(!html.isEmpty());
}

QString escaped(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>"_L1);
}

QString coloured(const QString& html, const QColor& colour)
{
    return u"<span style='color: %1'>%2</span>"_s.arg(colour.name(), html);
}

void setRole(QWidget& widget, const char* role)
{
    widget.setProperty("role", QString::fromUtf8(role));
    widget.style()->polish(&widget);
}

QString courseStyleSheet()
{
    const Theme& theme = currentTheme();
    return uR"(
        QScrollArea, #scrolled { background: transparent; }
        QLabel[role="title"] { font-size: 17px; font-weight: 600; }
        QLabel[role="prose"] { font-size: 14px; }
        QLabel[role="aside"] { background: %1; border-radius: 7px; padding: 6px 5px; }
        QLabel[role="good"] { background: %2; border-radius: 7px; padding: 6px 5px; font-size: 14px; }
        QLabel[role="bad"] { background: %3; border-radius: 7px; padding: 6px 5px; }
        QPushButton[role="right"] { background: %2; border-color: %4; }
        QPushButton[role="wrong"] { background: %3; }
        QToolButton[role="link"] { color: %4; padding: 4px; }
        QToolButton[role="link"]:disabled { color: %5; }
        QToolButton[role="ahead"], QToolButton[role="behind"] { border: none; border-radius: 2px; padding: 0; margin: 4px 0; }
        QToolButton[role="ahead"] { background: %5; }
        QToolButton[role="behind"], QToolButton[role="ahead"]:hover { background: %4; }
        #proceed:disabled { color: %5; }
        #answer { border: 1px solid %5; border-radius: 7px; padding: 6px; }
        #answer:focus { border-color: %4; }
    )"_s.arg(theme.window.name(), theme.accentSoft.name(), theme.victimSoft.name(), theme.accent.name(),
             mix(theme.line, theme.muted, 0.3).name());
}

QString largeCourseType()
{
    return uR"(
        QLabel[role="title"] { font-size: 21px; }
        QLabel[role="prose"], QLabel[role="good"] { font-size: 17px; }
        QPushButton QLabel, QLabel[role="aside"], QLabel[role="bad"] { font-size: 16px; }
    )"_s;
}

ProseButton::ProseButton(QWidget* parent, const QString& name) : QPushButton(parent), m_label(proseLabel(this, {}))
{
    setObjectName(name);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(11, 7, 11, 7);
    layout->addWidget(m_label);
}

void ProseButton::setProse(const QString& html, const QString& plain)
{
    keyglass::setProse(*m_label, html);
    setAccessibleName(plain);
}

FittingScrollArea::FittingScrollArea(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget(this);
    content->setObjectName(u"scrolled"_s);
    setWidget(content);
}

QSize FittingScrollArea::sizeHint() const
{
    // As if the scroll bar were there: once it shows, the narrower text would go on needing it.
    return {1, widget()->heightForWidth(width() - verticalScrollBar()->sizeHint().width())};
}

// However little room there is, some lines can be read.
QSize FittingScrollArea::minimumSizeHint() const
{
    return {1, std::clamp(sizeHint().height(), 1, 5 * font().pixelSize())};
}

void FittingScrollArea::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    updateGeometry();
}

} // namespace keyglass
