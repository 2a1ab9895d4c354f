#pragma once

#include "app/planner/form.h"
#include "engine/store/simulation.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace keyglass {
class ServerChoice;
}

namespace keyglass::planner {

// The form, one group of keys at a time, with how each input was read beneath it.
class InputPanel : public QFrame {
    Q_OBJECT

public:
    InputPanel(Form form, const Setup& setup, QWidget* parent);

    const Form& form() const { return m_form; }
    Setup setup() const;
    const FormReading& reading() const { return m_reading; }
    // The group on screen, from 0.
    std::size_t group() const { return m_group; }

Q_SIGNALS:
    void edited();
    void groupShown();

private:
    struct Cell {
        const Input* input = nullptr;
        bool ofGroup = false;
        QWidget* box = nullptr;
        QLabel* label = nullptr;
        // It has either of these.
        QLineEdit* line = nullptr;
        QComboBox* choice = nullptr;
        QLabel* meaning = nullptr;
    };

    void addServer(QGridLayout& grid, const Setup& setup);
    void addCells(QGridLayout& grid, std::span<const Input> inputs, bool ofGroup);
    Cell makeCell(const Input& input, bool ofGroup);
    void addGroupRow(QBoxLayout& column);
    Answers& answersOf(bool ofGroup) { return ofGroup ? m_form.groups[m_group] : m_form.machine; }
    void showGroup(std::size_t group);
    void reread();
    void showReading(const Cell& cell);

    Form m_form;
    FormReading m_reading;
    std::size_t m_group = 0;
    std::vector<Cell> m_cells;
    ServerChoice* m_server = nullptr;
    QComboBox* m_groups = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace keyglass::planner
