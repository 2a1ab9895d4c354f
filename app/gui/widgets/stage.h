#pragma once

#include "app/gui/views/view.h"

#include <QFrame>

class QStackedLayout;
class QTabBar;
class QToolButton;

namespace keyglass {

class CaptionBar;
class KeyList;
class Player;
class ReplyLog;
class SceneView;

// The views, one at a time, with the caption below. It follows the steps from view to view unless one is pinned.
class Stage : public QFrame {
    Q_OBJECT

public:
    Stage(Player& player, QWidget* parent);

    const View& view() const;
    SceneView& sceneView() const { return *m_sceneView; }
    // Returns the picture to this stage, after another widget has shown it.
    void reclaimSceneView();
    const ReplyLog& replies() const { return *m_replies; }
    void showView(const View& view);
    void pin(const View& view);
    void followSteps();
    // Null while the stage follows the steps.
    const View* pinnedView() const;
    // For a projector.
    void setLargeType(bool large);
    // Shows the state of a command that is still running, until called with null.
    void showGlimpse(const std::shared_ptr<const Simulation>& sim);

Q_SIGNALS:
    void commandRequested(const QString& lines);
    void viewChanged();

private:
    void onMoved();
    void onTriggered(const Action& action);
    void select(const std::optional<KeyRef>& key);
    void open(const KeyRef& key);
    Shot shot() const;
    Scene layOut() const;
    void updateKeyList();
    void animate();
    void refresh();
    void retranslate();

    Player& m_player;
    QTabBar* m_tabs;
    QToolButton* m_follow;
    QToolButton* m_listButton;
    SceneView* m_sceneView;
    KeyList* m_keyList;
    QStackedLayout* m_pages;
    CaptionBar* m_caption;
    ReplyLog* m_replies;
    ViewState m_state;
    std::optional<Recording> m_glimpse;
    bool m_largeType = false;
};

} // namespace keyglass
