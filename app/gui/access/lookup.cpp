#include "app/gui/access/lookup.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/zoom.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr QSize usualSize(760, 640);

// Those whose name has the words come before those that only mention them.
QList<LookupRow> matching(const QList<LookupRow>& rows, const QString& words)
{
    if (words.isEmpty())
        return rows;
    QList<LookupRow> named;
    QList<LookupRow> mentioning;
    for (const LookupRow& row : rows) {
        if (row.name.contains(words, Qt::CaseInsensitive))
            named.push_back({{}, row.name, row.text});
        else if (row.text.contains(words, Qt::CaseInsensitive))
            mentioning.push_back({{}, row.name, row.text});
    }
    return named + mentioning;
}

QString tableOf(const QList<LookupRow>& rows)
{
    QStringList headings;
    for (const LookupRow& row : rows)
        headings.push_back(row.heading);
    headings.removeDuplicates();
    QString html;
    for (const QString& heading : std::as_const(headings)) {
        if (!heading.isEmpty())
            html += u"<tr><th colspan=2 align=left bgcolor=%1>%2</th></tr>"_s.arg(currentTheme().accentSoft.name(),
                                                                                  heading.toHtmlEscaped());
        for (const LookupRow& row : rows) {
            if (row.heading == heading)
                html += u"<tr><td width='26%'><b>%1</b></td><td>%2</td></tr>"_s.arg(row.name.toHtmlEscaped(),
                                                                                    row.text.toHtmlEscaped());
        }
    }
    return rows.isEmpty() ? AccessText::tr("Nothing matches.").toHtmlEscaped()
                          : u"<table width='100%' cellspacing=0 cellpadding=5>"_s + html + u"</table>"_s;
}

class Lookup : public QDialog {
public:
    Lookup(QWidget& window, const QString& title, const QList<LookupRow>& rows)
        : QDialog(&window), m_table(new QTextBrowser(this))
    {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* search = new QLineEdit(this);
        search->setPlaceholderText(AccessText::tr("Search"));
        search->setAccessibleName(search->placeholderText());
        auto* close = new QPushButton(AccessText::tr("Close"), this);
        close->setAutoDefault(false);
        m_table->setObjectName(u"lookup"_s);
        m_table->setAccessibleName(title);
        m_table->setFrameShape(QFrame::NoFrame);
        m_table->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        m_table->setHtml(tableOf(rows));
        auto* top = new QHBoxLayout;
        top->addWidget(search, 1);
        top->addWidget(close);
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addWidget(m_table);
        resize((usualSize * Zoom::instance().factor()).boundedTo(window.size()));
        search->setFocus();
        setTabOrder(search, m_table);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(search, &QLineEdit::textChanged, this,
                [this, rows](const QString& words) { m_table->setHtml(tableOf(matching(rows, words.simplified()))); });
    }

protected:
    // The keys that the search field has no use for scroll the table.
    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        QScrollBar* bar = m_table->verticalScrollBar();
        if (key == Qt::Key_Up || key == Qt::Key_Down)
            bar->triggerAction(key == Qt::Key_Up ? QScrollBar::SliderSingleStepSub : QScrollBar::SliderSingleStepAdd);
        else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            bar->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
        else
            QDialog::keyPressEvent(event);
    }

private:
    QTextBrowser* m_table;
};

} // namespace

void showLookup(QWidget& window, const QString& title, const QList<LookupRow>& rows)
{
    (new Lookup(window, title, rows))->open();
}

} // namespace keyglass
