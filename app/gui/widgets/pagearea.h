#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace keyglass {

// Shows one page at a time. A page fills it, and scrolls only if it cannot shrink that far, as at a high zoom.
class PageArea : public QScrollArea {
    Q_OBJECT

public:
    explicit PageArea(QWidget* parent);

    // Adopts a new page.
    void showPage(QWidget* page);

protected:
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    void revealFocus();

    QStackedWidget* m_stack;
};

} // namespace keyglass
