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
    // Lists this server's policies. A ticked contestant that it cannot run sits out, struck out, until one can.
    void setServer(const Profile& server);
    // Who sits out and why, or an empty string.
    QString absences() const;

Q_SIGNALS:
    // The keyboard or the mouse moved to this one.
    void pointedAt(const QString& name);

private:
    void add(const Contestant& contestant, Qt::CheckState state, int row);
    void askForVariant();

    QListWidget* m_list;
    const Profile* m_server = &profiles().front();
};

} // namespace keyglass
