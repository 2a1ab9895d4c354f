#pragma once

#include "engine/race/contestant.h"

#include <QWidget>

class QListWidget;

namespace keyglass {

// A list of policies to tick, to which variants with other settings can be added.
class ContestantPicker : public QWidget {
    Q_OBJECT

public:
    explicit ContestantPicker(QWidget* parent);

    // As --policy takes them.
    QString chosen() const;
    void choose(const std::vector<Contestant>& contestants);

private:
    void add(const Contestant& contestant, Qt::CheckState state, int row);
    void askForVariant();

    QListWidget* m_list;
};

} // namespace keyglass
