#include "app/gui/widgets/look.h"

#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/zoom.h"

#include <QAction>
#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr const char* darkProperty = "keyglassDark";

class EventHook : public QObject {
public:
    EventHook(QWidget* widget, QEvent::Type type, std::function<void()> handler)
        : QObject(widget), m_type(type), m_handler(std::move(handler))
    {
        widget->installEventFilter(this);
        m_handler();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == m_type)
            m_handler();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_handler;
};

// Tick boxes, and the like that no style sheet reaches.
class ZoomedStyle : public QProxyStyle {
public:
    ZoomedStyle() : QProxyStyle(u"Fusion"_s) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const int length = QProxyStyle::pixelMetric(metric, option, widget);
        const bool grows = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight || metric == PM_SmallIconSize;
        return grows ? Zoom::instance().scaled(length) : length;
    }

    // Fusion's own outline is a shade of the background, which hardly shows in the dark.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return;
        painter->save();
        painter->setPen(currentTheme().muted);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QString styleSheetFor(const Theme& theme)
{
    QFile file(u":/themes/keyglass.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair{u"window"_s, theme.window},
                                       {u"card"_s, theme.card},
                                       {u"line"_s, theme.line},
                                       {u"text"_s, theme.text},
                                       {u"muted"_s, theme.muted},
                                       {u"accent"_s, theme.accent},
                                       {u"accentSoft"_s, theme.accentSoft},
                                       {u"neutral"_s, theme.neutral},
                                       {u"victimSoft"_s, theme.victimSoft},
                                       {u"console"_s, theme.console},
                                       {u"consoleField"_s, theme.consoleField}})
        sheet.replace(u'@' + name + u';', colour.name() + u';');
    return sheet;
}

QPalette paletteFor(const Theme& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, theme.text);
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    return palette;
}

} // namespace

const Theme& currentTheme()
{
    return QApplication::instance()->property(darkProperty).toBool() ? Theme::night() : Theme::light();
}

void setTheme(const Theme& theme)
{
    if (!QApplication::instance()->property(darkProperty).isValid())
        QApplication::setStyle(new ZoomedStyle);
    QApplication::setFont(zoomed(fontFor(Type::Body)));
    QApplication::instance()->setProperty(darkProperty, theme.dark);
    QApplication::setPalette(paletteFor(theme));
    qobject_cast<QApplication*>(QApplication::instance())->setStyleSheet(Zoom::instance().scaled(styleSheetFor(theme)));
}

QFont zoomed(QFont font)
{
    font.setPixelSize(qRound(font.pixelSize() * Zoom::instance().factor()));
    return font;
}

void onLanguage(QWidget* widget, std::function<void()> retranslate)
{
    new EventHook(widget, QEvent::LanguageChange, std::move(retranslate));
}

void onTheme(QWidget* widget, std::function<void()> recolour)
{
    // Widgets get several style events for one change of theme, and some for none.
    new EventHook(widget, QEvent::StyleChange,
                  [recolour = std::move(recolour), shown = std::optional<bool>()]() mutable {
                      if (std::exchange(shown, currentTheme().dark) != currentTheme().dark)
                          recolour();
                  });
}

void stylePage(QWidget* page, QString (*sheet)(), const QString& rulesWhenLarge)
{
    const auto restyle = [=, applied = std::make_shared<QString>()] {
        const QSize least = QSize(1700, 900) * Zoom::instance().factor();
        const bool large = page->width() >= least.width() && page->height() >= least.height();
        // The widget's own copy may have been zoomed since.
        if (const QString wanted = sheet() + (large ? rulesWhenLarge : QString());
            std::exchange(*applied, wanted) != wanted)
            page->setStyleSheet(wanted);
    };
    onTheme(page, restyle);
    new EventHook(page, QEvent::Resize, restyle);
    QObject::connect(&Zoom::instance(), &Zoom::changed, page, restyle);
}

QAction* addCommand(QWidget* owner, std::function<QString()> title, const QList<QKeySequence>& keys,
                    std::function<void()> run)
{
    auto* action = new QAction(owner);
    action->setShortcuts(keys);
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    onLanguage(owner, [action, title = std::move(title)] {
        action->setText(title());
        action->setToolTip(u"%1 (%2)"_s.arg(title(), action->shortcut().toString(QKeySequence::NativeText)));
    });
    return action;
}

QLabel* plainLabel(QWidget* parent, const char* role)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QString::fromUtf8(role));
    return label;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : u"<qt>"_s + text.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</qt>"_s;
}

} // namespace keyglass
