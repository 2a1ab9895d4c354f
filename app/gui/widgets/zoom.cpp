#include "app/gui/widgets/zoom.h"

#include "app/gui/widgets/look.h"

#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QRegularExpression>
#include <QToolButton>
#include <QWheelEvent>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr const char* exemptProperty = "keyglassOwnZoom";
constexpr QSize fileDialogSize(640, 420);

bool isExempt(const QWidget* widget)
{
    return widget != nullptr && (widget->property(exemptProperty).toBool() || isExempt(widget->parentWidget()));
}

// The widget remembers each value at 100%, beside what was made of it. Any other value has been set since.
template <typename Value, typename Scale, typename Set>
void keepScaled(QWidget& widget, const char* name, const Value& current, const Scale& scale, const Set& set)
{
    const QVariantList known = widget.property(name).toList();
    const Value plain = !known.isEmpty() && known[1].value<Value>() == current ? known[0].value<Value>() : current;
    const Value wanted = scale(plain);
    if (wanted == current)
        return;
    widget.setProperty(name, QVariantList{plain, wanted});
    set(wanted);
}

} // namespace

Zoom::Zoom(QObject* application) : QObject(application)
{
    application->installEventFilter(this);
}

Zoom& Zoom::instance()
{
    static auto* const zoom = new Zoom(QApplication::instance());
    return *zoom;
}

void Zoom::exempt(QWidget& widget)
{
    widget.setProperty(exemptProperty, true);
}

void Zoom::setPercent(int percent)
{
    if (percent == m_percent || std::ranges::find(levels, percent) == levels.end())
        return;
    m_percent = percent;
    m_everZoomed = true;
    setTheme(currentTheme());
    for (QWidget* widget : QApplication::allWidgets())
        rescale(*widget);
    Q_EMIT changed();
}

void Zoom::step(int notches)
{
    const auto notch = std::ranges::find(levels, m_percent) - levels.begin() + notches;
    setPercent(levels[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(notch, 0, std::ssize(levels) - 1))]);
}

QString Zoom::scaled(const QString& styleSheet) const
{
    // Hairlines stay as they are.
    static const QRegularExpression length(uR"(\b([3-9]|\d\d+)(?=px\b))"_s);
    return scaledMatches(styleSheet, length);
}

QString Zoom::scaledMatches(const QString& text, const QRegularExpression& length) const
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + QString::number(scaled(match.captured().toInt()));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

bool Zoom::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    if (m_everZoomed)
        followChange(*qobject_cast<QWidget*>(watched), event->type());
    const auto* wheel = event->type() == QEvent::Wheel ? dynamic_cast<QWheelEvent*>(event) : nullptr;
    if (wheel == nullptr || wheel->modifiers() != Qt::ControlModifier)
        return false;
    // A touchpad sends a notch in many small parts.
    m_wheelAngle += wheel->angleDelta().y();
    const auto [notches, rest] = std::div(m_wheelAngle, QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle = rest;
    step(notches);
    return true;
}

void Zoom::followChange(QWidget& widget, QEvent::Type change)
{
    if (change == QEvent::Polish || change == QEvent::StyleChange) {
        QMetaObject::invokeMethod(&widget, [this, &widget] { rescale(widget); }, Qt::QueuedConnection);
    } else if (change == QEvent::Show) {
        rescaleContents(widget);
        // Other dialogs take their size from their text.
        if (widget.inherits("QFileDialog") && widget.parentWidget() != nullptr)
            widget.resize((fileDialogSize * factor()).boundedTo(widget.parentWidget()->window()->size()));
    } else if (change == QEvent::LayoutRequest) {
        // Only its parent hears that a widget has a new text or limit.
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            rescaleContents(*child);
    }
}

int Zoom::scaled(int length) const
{
    return length <= 1 || length >= QWIDGETSIZE_MAX ? length : qRound(length * factor());
}

void Zoom::rescale(QWidget& widget)
{
    if (isExempt(&widget))
        return;
    keepScaled(
        widget, "keyglassSheet", widget.styleSheet(), [this](const QString& sheet) { return scaled(sheet); },
        [&](const QString& sheet) { widget.setStyleSheet(sheet); });
    if (widget.testAttribute(Qt::WA_SetFont)) {
        keepScaled(
            widget, "keyglassFont", widget.font().pixelSize(), [this](int size) { return scaled(size); },
            [&](int size) {
                QFont font = widget.font();
                font.setPixelSize(size);
                widget.setFont(font);
            });
    }
    rescaleContents(widget);
}

void Zoom::rescaleContents(QWidget& widget)
{
    // A window's limits come from its layout, and a progress bar's from the style sheet.
    if (widget.isWindow() || qobject_cast<QProgressBar*>(&widget) != nullptr || isExempt(&widget))
        return;
    if (auto* label = qobject_cast<QLabel*>(&widget); label != nullptr && label->textFormat() == Qt::RichText) {
        // Within a tag, where no text of the user's is.
        static const QRegularExpression fontSize(uR"(<[^<>]*font-size: \K\d+(?=px))"_s);
        keepScaled(
            widget, "keyglassMarkup", label->text(),
            [this](const QString& html) { return scaledMatches(html, fontSize); },
            [label](const QString& html) { label->setText(html); });
    }
    const auto scaledSize = [this](QSize size) { return QSize(scaled(size.width()), scaled(size.height())); };
    if (auto* button = qobject_cast<QToolButton*>(&widget); button != nullptr && !button->icon().isNull())
        keepScaled(widget, "keyglassIcon", button->iconSize(), scaledSize,
                   [button](QSize size) { button->setIconSize(size); });
    keepScaled(widget, "keyglassMaximum", widget.maximumSize(), scaledSize,
               [&](QSize size) { widget.setMaximumSize(size); });
    keepScaled(widget, "keyglassMinimum", widget.minimumSize(), scaledSize,
               [&](QSize size) { widget.setMinimumSize(size); });
}

} // namespace keyglass
