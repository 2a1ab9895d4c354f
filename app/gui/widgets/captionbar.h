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

// The step's sentence, its reason, and where the server does it.
// It grows for a caption that needs it, and stays so while its width does, so that the stage does not jump about.
class CaptionBar : public QFrame {
    Q_OBJECT

public:
    explicit CaptionBar(QWidget* parent);
    void setCaption(const Caption& caption, const QStringList& usersWords);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitText(int leastHeight);

    QLabel* m_sentence;
    QLabel* m_reason;
};

} // namespace keyglass
