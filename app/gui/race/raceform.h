#pragma once

#include "app/race/choices.h"
#include "app/race/stories.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace keyglass {

class ContestantPicker;
class ServerChoice;

// Where a race is chosen: the workload, the server, the room and the contestants.
class RaceForm : public QWidget {
    Q_OBJECT

public:
    RaceForm(const Setup& setup, QWidget* parent);

    RaceChoices choices() const;
    Setup setup() const;
    // Which ticked contestants this server cannot run, or an empty string.
    QString absences() const;
    void chooseFile(const QString& path);

Q_SIGNALS:
    // A workload or a server was chosen, or Enter pressed.
    void submitted();
    void pointedAt(const QString& contestant);

private:
    enum class Shown : std::uint8_t { Always, ForGenerated, ForZipf, ForCsv };

    struct Field {
        QLineEdit* edit;
        QString RaceChoices::* choice;
        Shown shown;
    };

    QLineEdit* addField(const QString& name, QString RaceChoices::* choice, Shown shown, const char* label,
                        const char* placeholder);
    void addRow(QWidget* field, const char* label);
    void addServer();
    void addRoom();
    void retranslate();
    // Absent for a file.
    std::optional<Story> story() const;
    bool isShown(Shown shown) const;
    void takeWorkload();
    void showWhatApplies();
    void askForFile();

    QComboBox* m_workload;
    QLabel* m_description;
    QFormLayout* m_form;
    QComboBox* m_format;
    ServerChoice* m_server;
    QLineEdit* m_room;
    QComboBox* m_roomUnit;
    QLineEdit* m_rate = nullptr;
    QCheckBox* m_sweep;
    ContestantPicker* m_contestants;
    std::vector<Field> m_fields;
    QString m_path;
    // As the preset on show set them; empty if none is.
    QString m_presetContestants;
};

} // namespace keyglass
