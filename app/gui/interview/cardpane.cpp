#include "app/gui/interview/cardpane.h"

#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"
#include "app/lessons/judge.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

QKeySequence digitKey(std::size_t index)
{
    return {Qt::Key_1 + static_cast<int>(index)};
}

// With the digit that presses it, and a sign at the far end.
void label(ProseButton& button, std::size_t index, const Text& text, const QString& sign)
{
    const QString row = u"<table width='100%' cellspacing=0 cellpadding=0><tr><td width=22>%1</td><td>%2</td>"
                        "<td width=20 align=right>%3</td></tr></table>"_s;
    button.setProse(row.arg(coloured(QString::number(index + 1), currentTheme().muted), inlineHtml(text), sign),
                    text.plain());
}

QString signOf(std::optional<bool> right)
{
    return coloured(markSign(right), markColour(right));
}

QString headed(const QString& heading, const Text& text)
{
    return "<b>"_L1 + escaped(heading) + "</b><br>"_L1 + inlineHtml(text);
}

} // namespace

CardPane::CardPane(Coach& coach, bool inRound, QWidget* parent) : Pane(parent), m_coach(coach), m_inRound(inRound) {}

void CardPane::ask(const Item& item)
{
    m_state = {.item = &item};
    m_wish = std::make_shared<int>();
    m_coach.play(item, item.isDrill() ? QRandomGenerator::global()->generate() : 1, m_wish, [this](Card card) {
        m_state.ticks.resize(card.words.points.size());
        m_state.card = std::move(card);
        refill();
    });
    refill();
}

void CardPane::fill()
{
    if (m_state.item == nullptr)
        return;
    const Item& item = *m_state.item;
    QStringList place{m_coach.deck().topics[item.topic].plain(), lessons::titleOf(*item.profile)};
    if (item.isDrill())
        place.insert(1, item.title.plain());
    addProse(escaped(place.join(u" · "_s)), "muted", u"context"_s);
    if (!item.isDrill()) {
        addProse(inlineHtml(item.title), "ask", u"ask"_s);
        if (m_state.revealed && m_state.card) {
            fillSpoken(m_state.card->words);
            return;
        }
        fillPrompt(std::get<Spoken>(item.body).points.size());
    } else if (m_state.card) {
        addProse(airy(m_state.card->ask), "problem", u"ask"_s);
        body().addSpacing(6);
        if (m_state.card->drill->task == lessons::Task::Choose)
            fillChoices(*m_state.card->drill);
        else if (!m_state.revealed)
            fillNumberField();
        if (m_state.revealed)
            fillDrillOutcome(*m_state.card);
    }
}

void CardPane::fillPrompt(std::size_t points)
{
    addProse(escaped(tr("Answer aloud, in about a minute. Then compare, and tick the points that you made.")), "muted");
    addHeading(tr("A good answer makes %1 points").arg(points));
    for (std::size_t number = 1; number <= points; ++number)
        addProse(u"%1 &nbsp; · · ·"_s.arg(number), "blank");
    footer().addStretch();
    addMainButton(tr("Show the answer"), [this] {
        m_state.revealed = true;
        refill();
    });
}

void CardPane::fillSpoken(const Spoken& words)
{
    body().addSpacing(4);
    addProse(airy(words.answer), "answer", u"modelAnswer"_s);
    if (!words.expected.empty())
        addProse(headed(tr("What the interviewer may expect"), words.expected), "bad", u"expected"_s);
    if (!words.outside.empty())
        addProse(headed(tr("Outside the model, so answered in words"), words.outside), "aside", u"outside"_s);
    fillPoints(words);
    fillFollowUp(words);
    fillHelpButtons(*m_state.card);
    m_record = addMainButton({}, [this] {
        mark(ticked() >= pointsNeeded(m_state.ticks.size()));
        Q_EMIT nextRequested();
    });
    showTally();
}

void CardPane::fillPoints(const Spoken& words)
{
    body().addSpacing(12);
    m_tally = addProse({}, "section", u"tally"_s);
    for (std::size_t index = 0; index < words.points.size(); ++index) {
        auto* point = new ProseButton(this, u"point%1"_s.arg(index + 1));
        body().addWidget(point);
        point->setCheckable(true);
        // So that Enter still goes on after a click.
        point->setFocusPolicy(Qt::TabFocus);
        bindKey(*point, digitKey(index));
        const auto tick = [this, point, index, text = words.points[index]](bool on) {
            m_state.ticks[index] = on;
            label(*point, index, text, signOf(on ? std::optional(true) : std::nullopt));
        };
        point->setChecked(m_state.ticks[index]);
        tick(point->isChecked());
        connect(point, &QPushButton::toggled, this, tick);
        connect(point, &QPushButton::toggled, this, &CardPane::showTally);
        // Its digit ticks it while the focus is elsewhere.
        connect(point, &QPushButton::toggled, this, [this, point](bool on) {
            if (!point->hasFocus())
                announce(*this, (on ? tr("Ticked: %1") : tr("Not ticked: %1")).arg(point->accessibleName()));
        });
    }
}

void CardPane::fillFollowUp(const Spoken& words)
{
    addHeading(tr("The follow-up"));
    addProse("<b>"_L1 + inlineHtml(words.followUp) + "</b>"_L1, "prose", u"followUp"_s);
    if (m_state.replyShown) {
        bringIntoView(addProse(airy(words.followUpAnswer), "prose", u"reply"_s));
        return;
    }
    const auto reveal = [this] {
        m_state.replyShown = true;
        refill();
    };
    bindKey(*addButton(body(), u"showReply"_s, tr("Show its answer (F)"), reveal, "link"), Qt::Key_F);
}

void CardPane::fillChoices(const lessons::PlayedStep& drill)
{
    for (std::size_t index = 0; index < drill.choices.size(); ++index) {
        const QString number = QString::number(index + 1);
        auto* choice = new ProseButton(this, "choice"_L1 + number);
        body().addWidget(choice);
        const bool right = lessons::judgeAnswer(drill, number).right;
        const bool signs = m_state.revealed && (right || number == m_state.answer);
        label(*choice, index, drill.choices[index].text, signs ? signOf(right) : QString());
        if (signs)
            setRole(*choice, right ? "right" : "wrong");
        if (m_state.revealed) {
            choice->setFocusPolicy(Qt::NoFocus);
            choice->setAttribute(Qt::WA_TransparentForMouseEvents);
            continue;
        }
        bindKey(*choice, digitKey(index));
        connect(choice, &QPushButton::clicked, this, [this, number] { answerDrill(number); });
    }
}

void CardPane::fillNumberField()
{
    auto* field = new QLineEdit(m_state.answer, this);
    field->setObjectName(u"answer"_s);
    field->setPlaceholderText(tr("Your answer, as a number"));
    field->setAccessibleName(field->placeholderText());
    field->setMaximumWidth(260);
    body().addWidget(field);
    if (m_state.misunderstood)
        addProse(escaped(lessons::feedbackOn({}, lessons::Task::Number).plain()), "bad", u"verdict"_s);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) { m_state.answer = text; });
    const auto giveUp = [this] {
        m_state.answer.clear();
        m_state.revealed = true;
        mark(false);
        refill();
    };
    addButton(footer(), u"giveUp"_s, tr("I don't know"), giveUp);
    footer().addStretch();
    QPushButton* check = addMainButton(tr("Check"), [this] { answerDrill(m_state.answer); });
    connect(field, &QLineEdit::returnPressed, check, &QPushButton::click);
    setFocusProxy(field);
}

void CardPane::fillDrillOutcome(const Card& card)
{
    const bool right = lessons::judgeAnswer(*card.drill, m_state.answer).right;
    QString verdict = right ? tr("Right.") : tr("Not quite.");
    if (card.drill->task == lessons::Task::Number) {
        const QString answer = lessons::answerText(*card.drill);
        verdict = right ? tr("Right: %1.").arg(answer) : tr("The answer is %1.").arg(answer);
        if (!right && !m_state.answer.isEmpty())
            verdict = tr("The answer is %1, not %2.").arg(answer, m_state.answer.trimmed());
    }
    body().addSpacing(6);
    addProse(signOf(right) + " <b>"_L1 + escaped(verdict) + "</b>"_L1, right ? "good" : "bad", u"verdict"_s);
    addProse(airy(card.words.answer), "answer", u"explanation"_s);
    fillHelpButtons(card);
    if (m_inRound)
        addMainButton(tr("Go on"), [this] { Q_EMIT nextRequested(); });
    else
        addMainButton(tr("Another one"), [this] { ask(*m_state.item); });
}

void CardPane::fillHelpButtons(const Card& card)
{
    const auto showProof = [this] { Q_EMIT m_coach.showRequested({{m_state.item->title, 0, m_state.card->beats}}); };
    if (!card.beats.empty())
        bindKey(*addButton(footer(), u"showMe"_s, tr("▶ Show me (S)"), showProof), Qt::Key_S);
    QPushButton* lesson = addButton(footer(), u"lesson"_s, tr("Take the lesson (L)"),
                                    [this] { Q_EMIT m_coach.lessonRequested(m_state.item->lesson); });
    bindKey(*lesson, Qt::Key_L);
    lesson->setToolTip(plainTip(m_coach.lessonTitle(card.item->lesson)));
    footer().addStretch();
}

void CardPane::answerDrill(const QString& answer)
{
    const lessons::Marking marking = lessons::judgeAnswer(*m_state.card->drill, answer);
    m_state.answer = answer;
    m_state.misunderstood = !marking.understood;
    m_state.revealed = marking.understood;
    if (marking.understood)
        mark(marking.right);
    refill();
    setFocus();
}

void CardPane::mark(bool right)
{
    m_coach.record(*m_state.item, right);
    Q_EMIT marked(right);
}

void CardPane::showTally()
{
    const std::size_t points = m_state.ticks.size();
    setProse(*m_tally, escaped(tr("Tick the key points that you made: %1 of %2, and %3 are needed")
                                   .arg(ticked())
                                   .arg(points)
                                   .arg(pointsNeeded(points))));
    m_record->setText(withEnterSign(ticked() >= pointsNeeded(points) ? tr("I knew it") : tr("Add to my review")));
}

std::size_t CardPane::ticked() const
{
    return static_cast<std::size_t>(std::ranges::count(m_state.ticks, true));
}

} // namespace keyglass::interview
