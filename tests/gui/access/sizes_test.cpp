#include "app/core/language.h"
#include "app/gui/widgets/zoom.h"
#include "tests/gui/access/tour.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QLabel>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QToolButton>
#include <QWheelEvent>

namespace keyglass::test {
namespace {

// A stage fits its type to its room, and a picture has the zoom in its own scale.
bool sizesItself(const QWidget* widget)
{
    return widget != nullptr && (widget->objectName() == "screen" || widget->inherits("keyglass::SceneView") ||
                                 sizesItself(widget->parentWidget()));
}

QList<QWidget*> shownIn(const QWidget& top)
{
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    widgets.removeIf(
        [&top](const QWidget* each) { return !each->isVisible() || each->window() != &top || sizesItself(each); });
    return widgets;
}

QList<int> typeSizesOf(const QTextDocument& document, const QFont& usual)
{
    QList<int> sizes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats())
            sizes << run.format.font().resolve(usual).pixelSize();
    }
    return sizes;
}

// Of each run of text, each icon and each row.
QList<int> sizesOf(const QWidget& widget)
{
    QList<int> sizes{widget.font().pixelSize()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && label->textFormat() == Qt::RichText) {
        QTextDocument document;
        document.setHtml(label->text());
        sizes << typeSizesOf(document, widget.font());
    } else if (const auto* edit = qobject_cast<const QTextEdit*>(&widget)) {
        sizes << typeSizesOf(*edit->document(), edit->document()->defaultFont());
    } else if (const auto* button = qobject_cast<const QToolButton*>(&widget);
               button != nullptr && !button->icon().isNull()) {
        sizes << button->iconSize().height();
    } else if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget)) {
        const QModelIndex first = list->model()->index(0, 0);
        sizes << first.data(Qt::FontRole).value<QFont>().resolve(widget.font()).pixelSize()
              << list->sizeHintForIndex(first).height();
    }
    return sizes;
}

bool isCut(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && !label->text().isEmpty()) {
        // A line has room above and below its letters that it can do without.
        const int needed = label->wordWrap() ? label->heightForWidth(label->width()) : label->sizeHint().height();
        return label->width() < label->minimumSizeHint().width() ||
               label->height() < needed - label->font().pixelSize() / 2;
    }
    if (qobject_cast<const QScrollArea*>(&widget) != nullptr)
        return widget.height() < std::min(widget.sizeHint().height(), 3 * widget.font().pixelSize());
    return widget.inherits("QAbstractButton") && !widget.property("text").toString().isEmpty() &&
           widget.width() < widget.sizeHint().width();
}

class Zoomed : public Tour {
public:
    ~Zoomed() override { Zoom::instance().setPercent(100); }

protected:
    // Each layout asks the one around it for room, a turn of the event loop at a time.
    void layOut() const
    {
        for (int depth = 0; depth < 8; ++depth)
            settle();
    }

    void zoomTo(int percent) const
    {
        Zoom::instance().setPercent(percent);
        layOut();
    }

    int checked = 0;
};

class Growth : public Zoomed {
    void inspect(QWidget& top, const QString& place) override
    {
        // A change of zoom restyles every widget, which is slow.
        if (std::exchange(m_place, place) == place && place != "interview" && place != "sandbox")
            return;
        layOut();
        QList<std::pair<QPointer<QWidget>, QList<int>>> doubled;
        for (QWidget* widget : shownIn(top))
            doubled.push_back({widget, sizesOf(*widget)});
        zoomTo(100);
        for (const auto& [widget, sizes] : std::as_const(doubled)) {
            if (widget != nullptr &&
                !std::ranges::equal(sizes, sizesOf(*widget), [](int large, int usual) { return large >= 1.8 * usual; }))
                faults.insert(describe(*widget), place + ": no growth in " + describe(*widget));
            ++checked;
        }
        zoomTo(200);
    }

    QString m_place;
};

TEST_F(Growth, EveryTextIconAndRowOnEveryPageDoublesAt200Percent)
{
    zoomTo(200);
    tour();
    EXPECT_GT(checked, 1000);
    EXPECT_EQ(listed(faults), "");
}

class Fit : public Zoomed {
protected:
    void tourAt(QSize size, int percent)
    {
        window().resize(size);
        zoomTo(percent);
        tour();
        EXPECT_GT(checked, 1000);
        EXPECT_EQ(listed(faults), "");
    }

private:
    void inspect(QWidget& top, const QString& place) override
    {
        layOut();
        const QList<QWidget*> shown = shownIn(top);
        for (const QWidget* widget : shown) {
            const QString what = describe(*widget) + ' ' + widget->property("text").toString().right(40);
            if (isCut(*widget))
                faults.insert(what,
                              place + QString(": %1x%2 is too little for ").arg(widget->width()).arg(widget->height()) +
                                  what);
            const auto overlaps = [widget](const QWidget* other) {
                return other != widget && other->parent() == widget->parent() &&
                       other->geometry().intersects(widget->geometry());
            };
            if (widget->parentWidget()->layout() != nullptr && std::ranges::any_of(shown, overlaps))
                faults.insert(what, place + ": something overlaps " + what);
            ++checked;
        }
        if (Zoom::instance().percent() <= 100 &&
            qobject_cast<QScrollArea*>(window().centralWidget())->horizontalScrollBar()->isVisible())
            faults.insert(place, place + " is wider than the window");
    }
};

TEST_F(Fit, NothingIsCutOrOverlapsOnASmallScreen)
{
    tourAt({1024, 768}, 100);
}

TEST_F(Fit, NothingIsCutOrOverlapsAt200Percent)
{
    tourAt({1280, 720}, 200);
}

TEST_F(Fit, NothingIsCutOrOverlapsAt150PercentInChinese)
{
    setLanguage(Language::Chinese);
    tourAt({1280, 720}, 150);
}

TEST_F(Fit, EachViewsTabIsWholeInALowNarrowWindow)
{
    window().resize(1024, 600);
    for (const Qt::Key view : {Qt::Key_8, Qt::Key_2}) {
        key(view, Qt::ControlModifier);
        layOut();
        const auto* tabs = page().findChild<QTabBar*>();
        EXPECT_TRUE(tabs->rect().contains(tabs->tabRect(0) | tabs->tabRect(tabs->count() - 1)));
    }
}

TEST_F(Fit, ThePageScrollsToTheControlThatGetsTheFocus)
{
    zoomTo(200);
    window().showPage("interview");
    waitUntil([] { return QApplication::focusWidget()->objectName() == "main"; });
    layOut();
    EXPECT_EQ(QApplication::focusWidget()->visibleRegion(), QRegion(QApplication::focusWidget()->rect()));
}

TEST_F(Fit, AFileDialogGrowsWithItsText)
{
    const auto heightAt = [this](int percent) {
        zoomTo(percent);
        QFileDialog dialog(&window(), {}, dataFolder());
        dialog.show();
        return dialog.height();
    };
    EXPECT_GT(heightAt(150), heightAt(100) * 1.4);
}

TEST_F(Fit, ControlAndTheWheelZoomANotchAtATime)
{
    for (const int angle : {120, 60, 60}) {
        QWheelEvent wheel({}, {}, {}, {0, angle}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &wheel);
    }
    EXPECT_EQ(Zoom::instance().percent(), 125);
}

} // namespace
} // namespace keyglass::test
