#pragma once

#include "app/gui/keylist/ranking.h"
#include "app/gui/scene/scene.h"

#include <QAbstractTableModel>

namespace keyglass {

// A ranking as a table, in the current language.
class KeyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const Ranking& ranking() const { return m_ranking; }
    // Rows are rewritten in place, so that a view keeps its scroll position.
    void setRanking(Ranking ranking);
    KeyRef keyAt(int row) const;
    // -1 if it is not among the rows.
    int rowOf(const KeyRef& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const KeyRow& row, KeyColumn column) const;

    Ranking m_ranking;
};

} // namespace keyglass
