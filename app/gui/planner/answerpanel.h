#pragma once

#include "app/gui/scene/scene.h"
#include "engine/planner/plan.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QTextBrowser;

namespace keyglass {
class SceneView;
}

namespace keyglass::planner {

// The verdict, the picture and the lines for redis.conf.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnswerPanel(QWidget* parent);

    void showPlan(Plan plan);
    void showGroup(std::size_t group);
    // The last plan stays, faded, until the next one.
    void showMistake(const QString& where, const QString& cause);
    // Beneath the picture. An empty text takes it away.
    void showWarning(const QString& text);

private:
    void addPictureCard(QBoxLayout& column);
    void addFragmentCard(QBoxLayout& column);
    void setCaption(const QString& verdict, const QString& detail, bool bad);
    void showTexts();
    void showLines();
    bool isNarrow() const;
    std::size_t shownGroup() const { return std::min(m_group, m_plan->groups.size() - 1); }
    Scene picture() const;

    std::optional<Plan> m_plan;
    bool m_stale = false;
    bool m_stacked = false;
    std::size_t m_group = 0;
    QWidget* m_caption = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_detail = nullptr;
    QLabel* m_warning = nullptr;
    SceneView* m_view = nullptr;
    QTextBrowser* m_lines = nullptr;
    QPushButton* m_copy = nullptr;
};

} // namespace keyglass::planner
