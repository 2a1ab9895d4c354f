#include "app/core/language.h"
#include "app/gui/access/shortcutsheet.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "tests/gui/access/tour.h"

#include <QAccessible>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace keyglass::test {
namespace {

// A box with a list reports its value as its name, so for all but buttons only a name or a label counts.
QString nameOf(QWidget& control)
{
    const QAccessibleInterface* reader = QAccessible::queryAccessibleInterface(&control);
    if (!control.accessibleName().isEmpty())
        return control.accessibleName();
    if (control.inherits("QAbstractButton"))
        return reader->text(QAccessible::Name);
    const auto labels = reader->relations(QAccessible::Label);
    return labels.isEmpty() ? QString() : labels.front().first->text(QAccessible::Name);
}

bool isControl(const QWidget& widget)
{
    return widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

QColor commonestColourOf(const QImage& image, const QRect& area)
{
    QHash<QRgb, int> counts;
    for (int y = area.top(); y <= area.bottom(); y += 2) {
        for (int x = area.left(); x <= area.right(); x += 2)
            ++counts[image.pixel(x, y)];
    }
    return std::ranges::max_element(counts).key();
}

QList<QColor> inksOf(const QWidget& widget)
{
    static const QRegularExpression inked("[ '\"]color: ?(#\\w{6})");
    const QString text = widget.property("text").toString();
    QList<QColor> inks;
    if ((!text.isEmpty() && widget.property("icon").value<QIcon>().isNull()) || widget.inherits("QLineEdit"))
        inks.push_back(widget.palette().color(widget.foregroundRole()));
    if (!widget.property("placeholderText").toString().isEmpty())
        inks.push_back(widget.palette().color(QPalette::PlaceholderText));
    // The rules at the start of a text need not apply to it.
    for (const QRegularExpressionMatch& match :
         inked.globalMatch(text.contains("<code>") ? text : text.section("</style>", -1)))
        inks.push_back(QColor(match.captured(1)));
    return inks;
}

class Pages : public Tour {
protected:
    int controls = 0;

private:
    void inspect(QWidget& top, const QString& place) override
    {
        const QImage image = top.grab().toImage();
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &top)
                continue;
            const QString what = place + ": " + describe(*widget);
            if (isControl(*widget))
                checkName(*widget, what);
            if (const auto* picture = qobject_cast<SceneView*>(widget))
                checkContrast(picture->scene(), currentTheme(), faults);
            const QRect area = widget->visibleRegion().boundingRect().translated(widget->mapTo(&top, QPoint()));
            for (const QColor& ink : area.isEmpty() ? QList<QColor>() : inksOf(*widget)) {
                const QColor background = commonestColourOf(image, area);
                checkContrast(over(background, ink), background, what, faults);
            }
        }
        checkShortcuts(top, place);
        if (&top == &window())
            checkTabOrder(place);
    }

    void checkName(QWidget& control, const QString& what)
    {
        static const QRegularExpression word("\\p{L}{2}|\\p{Han}");
        // Names such as "TTL" or "embstr" are the same in both languages.
        static const QRegularExpression english("^\\P{Han}*([A-Z][a-z]|[a-z] [a-z])\\P{Han}*$");
        const QString name = nameOf(control);
        const bool translated = currentLanguage() == Language::English || !name.contains(english);
        if (!name.contains(word) || !translated)
            faults.insert(what, what + " is named: " + name);
        ++controls;
    }

    void checkTabOrder(const QString& place)
    {
        QWidget* const start = window().focusWidget();
        QSet<const QWidget*> visited;
        for (; !visited.contains(window().focusWidget()); press(Qt::Key_Tab))
            visited.insert(window().focusWidget());
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            if (widget->isVisible() && isControl(*widget) && !visited.contains(widget))
                faults.insert("Tab" + place, place + ": Tab misses " + describe(*widget));
        }
        start->setFocus();
    }

    void checkShortcuts(const QWidget& top, const QString& place)
    {
        QSet<QString> taken;
        for (const LookupRow& row : shortcutsOf(top)) {
            const QString keys = row.heading + row.name;
            if (row.text.isEmpty() || taken.contains(keys))
                faults.insert(keys, place + ": no title, or two uses, for " + row.name);
            taken.insert(keys);
        }
    }
};

TEST_F(Pages, AllIsNamedReadableAndReachableInEnglishAndLight)
{
    tour();
    EXPECT_GT(controls, 300);
    EXPECT_EQ(listed(faults), "");
}

TEST_F(Pages, AllIsNamedReadableAndReachableInChineseAndDark)
{
    setLanguage(Language::Chinese);
    setTheme(Theme::night());
    tour();
    EXPECT_GT(controls, 300);
    EXPECT_EQ(listed(faults), "");
}

TEST_F(Pages, ControlTabTurnsThePagesExceptOnTheStage)
{
    key(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_TRUE(window().currentPage()->inherits("keyglass::CoursePage"));
    key(Qt::Key_Backtab, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(window().currentPage(), &window().sandboxPage());
    key(Qt::Key_F5);
    key(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_EQ(window().currentPage(), &window().sandboxPage());
}

TEST_F(Pages, TheStageCopiesItsStepAndListsItsOwnKeys)
{
    run("SET user:1 hello");
    key(Qt::Key_F5);
    key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(QApplication::clipboard()->text().contains("SET user:1 hello"));
    EXPECT_TRUE(textOf("summary").contains("on the clipboard"));
    key(Qt::Key_F1);
    EXPECT_TRUE(lookup().contains("Go on, or reveal"));
    EXPECT_FALSE(lookup().contains("Jump one second"));
    EXPECT_TRUE(lookup().contains("Space\nOn an empty line: go back, go on, go on"));
}

TEST_F(Pages, APageWithoutAConsoleListsNoKeysOfIt)
{
    key(Qt::Key_F1);
    EXPECT_TRUE(lookup().contains("complete the word"));
    closeDialog();
    window().showPage("planner");
    key(Qt::Key_F1);
    EXPECT_TRUE(lookup().contains("The next or previous control"));
    EXPECT_FALSE(lookup().contains("complete the word"));
}

} // namespace
} // namespace keyglass::test
