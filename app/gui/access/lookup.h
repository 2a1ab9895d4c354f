#pragma once

#include <QCoreApplication>
#include <QList>

class QWidget;

// A window to look something up in: a table under headings, and a field that searches it.
namespace keyglass {

struct AccessText {
    Q_DECLARE_TR_FUNCTIONS(AccessText)
};

// All plain text.
struct LookupRow {
    QString heading;
    QString name;
    QString text;
};

// Rows with the same heading are shown together, in the order of their first. It returns at once.
void showLookup(QWidget& window, const QString& title, const QList<LookupRow>& rows);

} // namespace keyglass
