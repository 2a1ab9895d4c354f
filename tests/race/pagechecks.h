#pragma once

#include "app/core/language.h"

#include <QApplication>
#include <QToolButton>
#include <QtTest/qtestkeyboard.h>
#include <gtest/gtest.h>

#include <csignal>
#include <sys/resource.h>

// For the Race and Planner pages.
namespace keyglass::test {

inline void expectNamed(const QWidget& control)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&control);
    const QString name =
        control.accessibleName().isEmpty() && button != nullptr ? button->text() : control.accessibleName();
    const bool chinese = std::ranges::any_of(name, [](QChar each) { return each.script() == QChar::Script_Han; });
    EXPECT_FALSE(name.isEmpty()) << control.objectName().toStdString();
    EXPECT_TRUE(chinese == (currentLanguage() == Language::Chinese) || name == "TTL") << name.toStdString();
}

// The object names of the page's controls, as Tab visits them from the one that has the focus. Each must have an
// accessible name in the current language, and look different with the focus.
inline QStringList tabThrough(QWidget& page)
{
    QStringList names;
    const QWidget* first = QApplication::focusWidget();
    do {
        QWidget* control = QApplication::focusWidget();
        const QImage focused = control->grab().toImage();
        QTest::keyClick(control, Qt::Key_Tab);
        if (!page.isAncestorOf(control))
            continue;
        names += control->objectName();
        expectNamed(*control);
        EXPECT_TRUE(control->grab().toImage() != focused) << control->objectName().toStdString();
    } while (QApplication::focusWidget() != first && names.size() < 100);
    return names;
}

// While it lives, writing more than a few bytes to any file fails, as on a full disk.
class FullDisk {
public:
    FullDisk() { limitFileSize(10); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { limitFileSize(std::nullopt); }

private:
    // Without a size, as high as it may be.
    static void limitFileSize(std::optional<rlim_t> bytes)
    {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = bytes.value_or(limit.rlim_max);
        setrlimit(RLIMIT_FSIZE, &limit);
        static_cast<void>(std::signal(SIGXFSZ, bytes ? SIG_IGN : SIG_DFL));
    }
};

} // namespace keyglass::test
