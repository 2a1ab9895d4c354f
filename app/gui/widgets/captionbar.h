#pragma once

#include <QFrame>

class QLabel;

namespace keyglass {

struct Caption;

// The step's sentence, its reason, and where it happens in Redis. Its height is fixed, so the stage never jumps.
class CaptionBar : public QFrame {
    Q_OBJECT

public:
    explicit CaptionBar(QWidget* parent);
    void setCaption(const Caption& caption);

private:
    QLabel* m_sentence;
    QLabel* m_reason;
};

} // namespace keyglass
