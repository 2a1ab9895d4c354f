#include "app/gui/interview/interviewpage.h"

#include "app/gui/course/coursepage.h"
#include "app/gui/course/parts.h"
#include "app/gui/interview/browser.h"
#include "app/gui/interview/cheatsheet.h"
#include "app/gui/interview/round.h"
#include "app/gui/interview/talkpane.h"
#include "app/gui/interview/theatre.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

constexpr int railWidth = 170;

QString styleSheetOfPage()
{
    const Theme& theme = currentTheme();
    return courseStyleSheet() + uR"(
        QLabel[role="ask"] { font-size: 19px; font-weight: 600; }
        QLabel[role="problem"] { font-size: 16px; }
        QLabel[role="answer"] { font-size: 15px; }
        QLabel[role="blank"] { color: %1; background: %6; border-radius: 7px; padding: 7px; }
        QLabel[role="tile"] { background: %2; border-radius: 10px; padding: 14px; font-size: 14px; }
        QLabel[role="subject"] { font-size: 15px; font-weight: 600; }
        QLabel[role="section"] { color: %1; font-weight: 600; }
        QLabel[role="clock"] { font-size: 34px; font-weight: 600; }
        QPushButton:checked { background: %2; border-color: %3; }
        QPushButton[role="link"] { background: transparent; border: none; padding: 0; color: %3; }
        QPushButton[role="link"]:focus, QPushButton[role="link"]:hover { text-decoration: underline; }
        QPushButton[role="link"]:disabled { color: %4; }
        QProgressBar[role="missed"] { background: %5; }
        QPushButton[role="mode"] { border-color: transparent; }
        QPushButton[role="mode"]:hover, QPushButton[role="mode"]:focus { border-color: %3; }
        #items { background: transparent; border: none; }
        #search { border: 1px solid %4; border-radius: 7px; padding: 6px; }
        #search:focus { border-color: %3; }
    )"_s.arg(theme.muted.name(), theme.accentSoft.name(), theme.accent.name(), theme.line.name(),
                                mix(theme.victimSoft, theme.victim, 0.45).name(), theme.window.name());
}

} // namespace

InterviewPage::InterviewPage(const QString& dataFolder)
    : m_coach(new Coach(dataFolder, this)), m_desk(new QWidget(this)), m_rail(new QVBoxLayout),
      m_notice(proseLabel(m_desk, u"notice"_s, "bad")), m_modeStack(new QStackedWidget(m_desk))
{
    auto* rail = new QFrame(m_desk);
    rail->setObjectName(u"card"_s);
    rail->setFixedWidth(railWidth);
    m_rail->setSpacing(2);
    auto* railColumn = new QVBoxLayout(rail);
    railColumn->setContentsMargins(8, 10, 8, 10);
    railColumn->addLayout(m_rail);
    railColumn->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(m_notice);
    column->addWidget(m_modeStack, 1);
    m_notice->hide();
    auto* row = new QHBoxLayout(m_desk);
    row->setContentsMargins(10, 10, 10, 10);
    row->setSpacing(10);
    row->addWidget(rail);
    row->addLayout(column, 1);
    addWidget(m_desk);

    connect(m_coach, &Coach::loaded, this, &InterviewPage::addModes);
    connect(m_coach, &Coach::marksChanged, this, &InterviewPage::relabel);
    connect(m_coach, &Coach::showRequested, this, &InterviewPage::present);
    connect(m_coach, &Coach::troubled, this, [this](const QString& message) { setProse(*m_notice, escaped(message)); });
    onLanguage(this, [this] { relabel(); });
    stylePage(this, styleSheetOfPage, largeCourseType() + uR"(
        QLabel[role="ask"] { font-size: 26px; }
        QLabel[role="problem"], QLabel[role="subject"] { font-size: 20px; }
        QLabel[role="answer"] { font-size: 19px; }
        QLabel[role="blank"], QLabel[role="tile"], QLabel[role="section"] { font-size: 17px; }
    )"_s);
    onTheme(this, [this] { relabel(); });
}

void InterviewPage::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    m_coach->refresh();
}

void InterviewPage::addModes()
{
    Coach& coach = *m_coach;
    addMode(u"questions"_s, [&] { return new Browser(coach, false, this); });
    addMode(u"talk"_s, [&] { return m_talk = new TalkPane(coach, this); });
    addMode(u"drills"_s, [&] { return new Browser(coach, true, this); });
    addMode(u"mock"_s, [&] { return makeRound(coach, RoundPane::Kind::Mock, this); });
    addMode(u"review"_s, [&] { return makeRound(coach, RoundPane::Kind::Review, this); });
    addMode(u"report"_s, [&] { return new ReportPane(coach, this); });
    addMode(u"cheatSheet"_s, [&] { return new SheetPane(coach, this); });
    showMode(0);
}

void InterviewPage::addMode(const QString& name, std::function<QWidget*()> make)
{
    const std::size_t index = m_modes.size();
    const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
    auto* button = new ProseButton(m_desk, name);
    setRole(*button, "mode");
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);

    button->setToolTip(keys.toString(QKeySequence::NativeText));
    m_rail->addWidget(button);
    const auto choose = [this, index] { showMode(index); };
    connect(button, &QPushButton::clicked, this, choose);
    new QShortcut(keys, button, choose);
    m_modes.push_back({std::move(make), button});
}

void InterviewPage::showMode(std::size_t index)
{
    Mode& mode = m_modes[index];
    if (mode.widget == nullptr)
        m_modeStack->addWidget(mode.widget = mode.make());
    for (const Mode& each : m_modes) {
        each.button->setChecked(&each == &mode);
        // A stack is otherwise as wide as the widest of them.
        if (each.widget != nullptr)
            each.widget->setSizePolicy(&each == &mode ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                       QSizePolicy::Preferred);
    }
    m_modeStack->setCurrentWidget(mode.widget);
    // Time alone can make a question due.
    m_coach->refresh();
    m_desk->setFocusProxy(mode.widget);
    showPart(m_desk);
}

void InterviewPage::relabel()
{
    const std::size_t due = m_coach->due().size();
    const std::array labels{
        std::pair(tr("Questions"), tr("Answers and proofs")),
        std::pair(tr("The big one"), tr("Memory in three parts")),
        std::pair(tr("Drills"), tr("New figures each time")),
        std::pair(tr("Mock interview"), tr("Against the clock")),
        std::pair(due == 0 ? tr("Review") : tr("Review (%1 due)").arg(due), tr("What you missed")),
        std::pair(tr("Weak topics"), tr("What to learn next")),
        std::pair(tr("Cheat sheet"), tr("One page to print")),
    };
    const Theme& theme = currentTheme();
    for (std::size_t index = 0; index < m_modes.size(); ++index) {
        const auto& [title, purpose] = labels[index];
        ProseButton& button = *m_modes[index].button;
        button.setProse(u"<b>%1</b><br><span style='font-size: 12px'>%2</span>"_s.arg(
                            coloured(escaped(title), button.isChecked() ? theme.accent : theme.text),
                            coloured(escaped(purpose), theme.muted)),
                        title);
    }
}

void InterviewPage::present(const Acts& acts)
{
    if (m_sandbox == nullptr) {
        addWidget(m_sandbox = new SandboxPage({}, {}, this));
        m_theatre = new Theatre(*m_sandbox);
        connect(m_theatre, &Theatre::closed, this, [this] { showPart(m_desk); });
        connect(m_theatre, &Theatre::rehearsed, this,
                [this](const std::vector<int>& times) { m_talk->showTimes(times); });
    }
    m_theatre->present(acts);
    showPart(m_sandbox);
}

void InterviewPage::showPart(QWidget* part)
{
    setCurrentWidget(part);
    setFocusProxy(part);
    if (isVisible())
        part->setFocus();
}

void addInterviewPage(MainWindow& window, const QString& dataFolder)
{
    const auto make = [&window, dataFolder] {
        auto* page = new InterviewPage(dataFolder);
        QObject::connect(&page->coach(), &Coach::lessonRequested, &window,
                         [&window](const QString& id) { showCourse(window).open(id); });
        return page;
    };
    window.addPage(u"interview"_s, [] { return InterviewPage::tr("Interview"); }, make);
}

} // namespace keyglass::interview
