#include "app/gui/keylist/keylist.h"

#include "app/narration/figures.h"

#include <QAction>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int restPerWork = 4;
// In multiples of the type's size. The first, of the keys' names, also takes what is left.
constexpr std::array<qreal, keyColumnCount> columnWidths{7.5, 5.8, 8.2, 8.2, 7.8, 7.4, 8.8};

} // namespace

KeyList::KeyList(QWidget* parent)
    : QWidget(parent), m_model(new KeyModel(this)), m_table(new QTreeView(this)), m_summary(new QLabel(this))
{
    m_summary->setObjectName(u"keySummary"_s);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setProperty("role", u"muted"_s);
    m_summary->setWordWrap(true);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    // A click leaves the keyboard with the console.
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setStyleSheet(
        u"QTreeView::item { padding: 3px 18px 3px 5px; border: none; }"
        u"QTreeView::item:selected { background: palette(highlight); color: palette(highlighted-text); }"
        u"QHeaderView::section { padding: 5px 21px 5px 8px; border: none; font-weight: 600; background: palette(alternate-base); }"_s);
    QHeaderView* header = m_table->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionsClickable(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);

    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &KeyList::rankIfDue);
    connect(header, &QHeaderView::sectionClicked, this, &KeyList::sortBy);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!m_updating && !rows.isEmpty())
                    Q_EMIT selected(m_model->keyAt(rows.front().top()));
            });
    connect(m_table, &QTreeView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT opened(m_model->keyAt(index.row())); });
    for (const auto& [key, columns] : {std::pair{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Space, 0}}) {
        m_table
            ->addAction({}, key, this,
                        [this, by = columns] {
                            const int count = m_model->columnCount({});
                            sortBy((static_cast<int>(m_order.column) + by + count) % count);
                        })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    setFocusProxy(m_table);
    retranslate();
}

void KeyList::showState(const Simulation& sim, int database, std::optional<KeyRef> marked)
{
    m_sim = std::make_shared<const Simulation>(sim);
    m_database = database;
    m_marked = std::move(marked);
    m_stale = true;
    markRow();
    rankIfDue();
}

void KeyList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    else if (event->type() == QEvent::FontChange)
        fitColumns();
}

void KeyList::resizeEvent(QResizeEvent* /*event*/)
{
    fitColumns();
}

void KeyList::fitColumns()
{
    int left = m_table->width() - m_table->verticalScrollBar()->sizeHint().width();
    for (int column = keyColumnCount - 1; column >= 0; --column) {
        const int least = qRound(columnWidths[static_cast<std::size_t>(column)] * font().pixelSize());
        m_table->setColumnWidth(column, column == 0 ? std::max(least, left) : least);
        left -= least;
    }
}

// A snapshot that is kept makes the simulation copy whatever it changes.
void KeyList::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_sim.reset();
    m_stale = false;
}

void KeyList::sortBy(int section)
{
    const auto column = static_cast<KeyColumn>(section);
    // Whoever first clicks a size or a use wants the greatest.
    const bool greatestFirst = column >= KeyColumn::Elements && column != KeyColumn::Ttl;
    m_order = {column, column == m_order.column ? !m_order.descending : greatestFirst};
    m_table->scrollTo(m_model->index(0, section));
    m_stale = m_sim != nullptr;
    m_worker.request_stop();
    m_rest.stop();
    rankIfDue();
}

void KeyList::rankIfDue()
{
    if (!m_stale || m_worker.joinable() || m_rest.isActive())
        return;
    m_stale = false;
    m_worker = std::jthread([this, sim = m_sim, database = m_database, order = m_order](const std::stop_token& stop) {
        QElapsedTimer timer;
        timer.start();
        Ranking ranking = rankKeys(*sim, database, order, stop);
        QMetaObject::invokeMethod(this, [this, ranking = std::move(ranking), spent = timer.elapsed(), stop]() mutable {
            onRanked(std::move(ranking), static_cast<int>(spent), !stop.stop_requested());
        });
    });
}

void KeyList::onRanked(Ranking ranking, int milliseconds, bool complete)
{
    m_worker.join();
    if (complete) {
        const QScopedValueRollback updating(m_updating, true);
        m_model->setRanking(std::move(ranking));
        markRow();
        retranslate();
    }
    m_rest.start(complete ? milliseconds * restPerWork : 0);
}

void KeyList::markRow()
{
    const QScopedValueRollback updating(m_updating, true);
    const int row = m_marked ? m_model->rowOf(*m_marked) : -1;
    m_table->selectionModel()->select(m_model->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void KeyList::retranslate()
{
    const Ranking& ranking = m_model->ranking();
    QString summary =
        tr("Database %1: %2 in %3.").arg(numberText(ranking.database), keysText(ranking.keys), sizeText(ranking.bytes));
    const QString twoSentences = tr("%1 %2");
    if (ranking.keys > ranking.rows.size())
        summary = twoSentences.arg(summary,
                                   tr("The first %1 in this order are listed.").arg(numberText(ranking.rows.size())));
    m_summary->setText(twoSentences.arg(
        summary, ranking.keys == 0 ? tr("Try DEBUG POPULATE 100000, and then SIM BUILD big HASH 100000.")
                                   : tr("Click a heading to sort, or double-click a key to open it.")));
    m_table->setAccessibleName(tr("Key list"));
    const QStringList titles{tr("Sort by the previous column"), tr("Sort by the next column"), tr("Reverse the order")};
    for (qsizetype index = 0; QAction* action : m_table->actions())
        action->setText(titles.value(index++));
    m_table->header()->viewport()->update();
}

} // namespace keyglass
