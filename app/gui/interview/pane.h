#pragma once

#include "app/lessons/text.h"

#include <QFrame>

#include <functional>

class QAbstractButton;
class QBoxLayout;
class QLabel;
class QPushButton;

namespace keyglass {
class FittingScrollArea;
}

namespace keyglass::interview {

// The width of the list beside a question, and how far it gives way in a narrow window.
constexpr int listWidth = 360;
constexpr int narrowestList = 170;

// A card with a scrolling body and a row of buttons. It is filled anew from its state when that, the language or the
// theme changes.
class Pane : public QFrame {
public:
    explicit Pane(QWidget* parent, int margin = 24);

    // At once if it is on screen, and otherwise when it comes there.
    void refill();
    QSize minimumSizeHint() const override;

protected:
    using Slot = std::function<void()>;

    virtual void fill() = 0;

    QBoxLayout& body() const { return *m_body; }
    QBoxLayout& footer() const { return *m_footer; }
    // The markup must be our own, with all else escaped. Without a layout, it goes to the body.
    QLabel* addProse(const QString& html, const char* role, const QString& name = {}, QBoxLayout* layout = nullptr);
    void addHeading(const QString& text);
    QPushButton* addButton(QBoxLayout& layout, const QString& name, const QString& text, Slot slot,
                           const char* role = "");
    // It takes the focus, and so Enter.
    QPushButton* addMainButton(const QString& text, Slot slot);
    // For a pane that gets the height it asks for: a bar, once shown, would narrow the text and so keep itself needed.
    void hideScrollBar();
    // Scrolls as little as it takes, once the body is laid out.
    void bringIntoView(QWidget* widget);
    static void bindKey(QAbstractButton& button, const QKeySequence& keys);

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<QLabel*> prose() const;
    void announceNewProse();

    FittingScrollArea* m_scroll;
    QBoxLayout* m_body;
    QBoxLayout* m_footer;
    bool m_stale = true;
    QStringList m_announced;
};

// As markup, with room between its lines.
QString airy(const lessons::Text& text);
QString withEnterSign(const QString& label);
// "4:05"
QString minutesAndSeconds(int seconds);
// A tick, a cross or, for no answer, a ring.
QString markSign(std::optional<bool> right);
QColor markColour(std::optional<bool> right);

} // namespace keyglass::interview
