#pragma once

#include "app/gui/interview/coach.h"
#include "app/gui/interview/pane.h"

namespace keyglass::interview {

// The long answer in its parts, to read and then to rehearse.
class TalkPane : public Pane {
    Q_OBJECT

public:
    TalkPane(Coach& coach, QWidget* parent);

    // The seconds that each part took in a rehearsal.
    void showTimes(const std::vector<int>& seconds);

protected:
    void fill() override;

private:
    void addPart(QBoxLayout& row, std::size_t index);

    Coach& m_coach;
    Acts m_parts;
    std::vector<int> m_times;
};

} // namespace keyglass::interview
