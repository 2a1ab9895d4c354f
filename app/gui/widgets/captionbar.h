#pragma once

#include <QFrame>

class QLabel;

namespace keyglass {

class Player;
struct Caption;

// Such as "In Valkey: dbAdd". Empty if the step models no function.
QString sourceText(const Caption& caption);
// The words in the step on screen that are the user's own, and so no terms, whatever they look like.
QStringList usersWordsOf(const Player& player);

// The step's sentence, its reason, and where the server does it. Its height is fixed, so the stage never jumps.
class CaptionBar : public QFrame {
    Q_OBJECT

public:
    explicit CaptionBar(QWidget* parent);
    void setCaption(const Caption& caption, const QStringList& usersWords);

private:
    QLabel* m_sentence;
    QLabel* m_reason;
};

} // namespace keyglass
