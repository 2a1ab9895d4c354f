#pragma once

#include <QFrame>

class QBoxLayout;

namespace keyglass {

// The pages' tabs at the left and the tools at the right. Where they do not fit in a row, the tools go below.
class TopBar : public QFrame {
public:
    explicit TopBar(QWidget* parent);

    QBoxLayout& tabs() const { return *m_tabs; }
    QBoxLayout& tools() const { return *m_tools; }
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;

private:
    QBoxLayout* m_rows;
    QBoxLayout* m_tabs;
    QBoxLayout* m_tools;
};

} // namespace keyglass
