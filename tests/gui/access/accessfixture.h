#pragma once

#include "app/gui/access/access.h"
#include "app/gui/scene/contrast.h"
#include "tests/gui/support/windowfixture.h"

#include <QApplication>
#include <QDialog>
#include <QMap>
#include <QTextEdit>
#include <QtWidgets/qtestsupport_widgets.h>

namespace keyglass::test {

// One description of each kind of fault.
using Faults = QMap<QString, QString>;

inline std::string listed(const Faults& faults)
{
    return QStringList(faults.values()).join('\n').toStdString();
}

// The top colour, with its alpha and this opacity, over an opaque one.
inline QColor over(const QColor& below, const QColor& top, qreal opacity = 1)
{
    return mix(below, QColor(top.rgb()), top.alphaF() * opacity);
}

inline void checkContrast(const QColor& ink, const QColor& background, const QString& what, Faults& faults)
{
    const QString colours = ink.name() + " on " + background.name();
    if (const qreal ratio = contrastOf(ink, background); ratio < readableContrast)
        faults.insert(colours, QString("%1 is %2 in %3").arg(colours, QString::number(ratio, 'f', 2), what));
}

// Each text against what is painted behind it. Returns how many there are.
int checkContrast(const Scene& scene, const Theme& theme, Faults& faults);

class AccessTest : public WindowTest {
protected:
    // The text of the glossary or the shortcut sheet, whichever is open.
    QString lookup() const
    {
        const auto* table = window().findChild<QTextEdit*>("lookup");
        return table != nullptr && QTest::qWaitForWindowActive(table->window()) ? table->toPlainText() : QString();
    }

    void closeDialog() const
    {
        qobject_cast<QDialog*>(QApplication::activeModalWidget())->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window().activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window()));
    }

    QAction& reduceMotion = addAccess(window());
};

} // namespace keyglass::test
