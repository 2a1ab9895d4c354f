#pragma once

#include <QString>

#include <optional>

namespace keyglass {

struct Simulation;

// Reads lines with readline: editing, a history kept between runs, Tab completion and a grey syntax hint.
// Readline's state is global, so there can be only one.
class LineEditor {
public:
    explicit LineEditor(const Simulation& sim);

    // What was typed, which a paste can make several lines. Nothing at the end of input.
    std::optional<QString> read() const;

private:
    void keepInHistory(const char* line) const;

    const Simulation& m_sim;
    QByteArray m_historyPath;
    mutable int m_linesKept = 0;
    mutable bool m_warned = false;
};

} // namespace keyglass
