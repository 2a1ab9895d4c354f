#pragma once

#include "app/gui/present/body.h"

namespace keyglass {

class FitLabel;
class Talk;

// One picture as wide as the screen, and the step's sentence. It borrows the picture from the talk's stage.
class SoloBody : public Body {
    Q_OBJECT

public:
    SoloBody(const Talk& talk, QWidget* parent);

    void setScale(qreal unit, bool roomy) override;
    void refresh() override;
    QString summary() const override;

private:
    const Talk& m_talk;
    const Side& m_side;
    // In place of the welcome picture, which speaks of the window.
    FitLabel* m_empty;
    FitLabel* m_sentence;
    bool m_roomy = false;
};

} // namespace keyglass
