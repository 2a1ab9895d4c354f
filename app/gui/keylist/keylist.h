#pragma once

#include "app/gui/keylist/keymodel.h"

#include <QTimer>
#include <QWidget>

#include <thread>

class QLabel;
class QTreeView;

namespace keyglass {

// One database's keys as a sortable table. They are ranked on a thread of their own, from a snapshot.
class KeyList : public QWidget {
    Q_OBJECT

public:
    explicit KeyList(QWidget* parent);

    // The table catches up a little later.
    void showState(const Simulation& sim, int database, std::optional<KeyRef> marked);
    bool isUpToDate() const { return !m_stale && !m_worker.joinable(); }

Q_SIGNALS:
    void selected(const KeyRef& key);
    void opened(const KeyRef& key);

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void sortBy(int section);
    void rankIfDue();
    void onRanked(Ranking ranking, int milliseconds, bool complete);
    void markRow();
    void retranslate();

    KeyModel* m_model;
    QTreeView* m_table;
    QLabel* m_summary;
    std::shared_ptr<const Simulation> m_sim;
    int m_database = 0;
    std::optional<KeyRef> m_marked;
    KeyOrder m_order;
    bool m_stale = false;
    // Rows that move under the selection are no choice of the user's.
    bool m_updating = false;
    // A running clock asks ten times a second, and a big database must not take a whole core.
    QTimer m_rest;
    std::jthread m_worker;
};

} // namespace keyglass
