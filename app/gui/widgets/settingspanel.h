#pragma once

#include <QFrame>

#include <vector>

class QComboBox;
class QFormLayout;

namespace keyglass {

class Player;
struct Option;

// The options that matter most. It changes nothing itself: it types the CONFIG SET, so that the command is learned.
class SettingsPanel : public QFrame {
    Q_OBJECT

public:
    SettingsPanel(Player& player, QWidget* parent);

Q_SIGNALS:
    void commandRequested(const QString& line);

private:
    struct Row {
        const Option* option = nullptr;
        QComboBox* box = nullptr;
    };

    void addRow(QFormLayout& form, const Option& option, const QStringList& suggestions);
    void request(const Row& row);
    void showValues();

    Player& m_player;
    std::vector<Row> m_rows;
};

} // namespace keyglass
