#include "app/gui/widgets/splitter.h"

#include "app/gui/widgets/look.h"

#include <QAction>
#include <QPainter>

namespace keyglass {
namespace {

constexpr int stride = 40;

class Divider : public QSplitterHandle {
public:
    explicit Divider(QSplitter* splitter) : QSplitterHandle(Qt::Horizontal, splitter)
    {
        setFocusPolicy(Qt::TabFocus);
        onLanguage(this, [this] { setAccessibleName(Splitter::tr("Divider between the columns")); });
        addMove([] { return Splitter::tr("Move it left"); }, Qt::Key_Left, -stride);
        addMove([] { return Splitter::tr("Move it right"); }, Qt::Key_Right, stride);
        addMove([] { return Splitter::tr("Move it all the way left"); }, Qt::Key_Home, -QWIDGETSIZE_MAX);
        addMove([] { return Splitter::tr("Move it all the way right"); }, Qt::Key_End, QWIDGETSIZE_MAX);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (hasFocus())
            QPainter(this).fillRect(rect().adjusted(3, 0, -3, 0), currentTheme().accent);
    }

private:
    void addMove(QString (*title)(), Qt::Key key, int distance)
    {
        addCommand(this, title, {key}, [this, distance] {
            moveSplitter(closestLegalPosition(x() + distance));
        })->setShortcutContext(Qt::WidgetShortcut);
    }
};

} // namespace

QSplitterHandle* Splitter::createHandle()
{
    return new Divider(this);
}

} // namespace keyglass
