#pragma once

#include "app/gui/interview/coach.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace keyglass::interview {

class CardPane;

// All questions, or all drills, by topic, beside the one in hand.
class Browser : public QWidget {
    Q_OBJECT

public:
    Browser(Coach& coach, bool drills, QWidget* parent);

private:
    void addRows(bool drills);
    void relabel();
    void filter();
    void askCurrent();
    // To the next row that the search has left, starting over at the end. Returns false if there is none.
    bool moveOn();
    const Item* itemAt(int row) const;

    Coach& m_coach;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_tally;
    CardPane* m_card;
    // Null for a topic's heading.
    Items m_rows;
};

} // namespace keyglass::interview
