#include "app/gui/present/screen.h"

#include "app/gui/course/parts.h"
#include "app/gui/present/body.h"
#include "app/gui/present/fitlabel.h"
#include "app/gui/present/promptbar.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/zoom.h"

#include <QBoxLayout>
#include <QTextDocumentFragment>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The smallest screen on which the type has its full size.
constexpr QSizeF fullSize(1024, 720);
// Beyond this the words would leave no room for the picture, which goes on growing.
constexpr qreal largestTypeZoom = 1.5;
// Two sides have figures and replies to fit in as well.
constexpr qreal largestTypeZoomOfPair = 1.25;
constexpr qsizetype overflowLines = 14;
constexpr qsizetype overflowColumns = 200;

} // namespace

Screen::Screen(Talk& talk, Body* body, QWidget* parent)
    : QFrame(parent), m_talk(talk), m_body(body), m_words(new FitLabel(this, u"words"_s)),
      m_place(plainLabel(this, "muted")), m_summary(new FitLabel(this, u"summary"_s)), m_status(new QHBoxLayout),
      m_prompt(new PromptBar(talk, this)), m_overflow(new FitLabel(body, u"longReply"_s, Type::Code))
{
    setObjectName(u"screen"_s);
    Zoom::exempt(*this);
    setFocusProxy(m_prompt);
    m_place->setObjectName(u"place"_s);
    m_words->padSides(12);
    m_summary->setAlignment(flushRight);
    m_summary->padSides(8);
    m_overflow->setMargin(12);
    m_overflow->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 6);
    column->setSpacing(2);
    column->addWidget(m_words);
    column->addWidget(body, 1);
    column->addLayout(m_status);
    column->addWidget(m_prompt);
    m_status->setSpacing(0);
    addActions();
    m_status->addWidget(m_place);
    m_status->addWidget(m_summary, 1);

    // One press moves several things, and only where they end up is shown.
    m_refreshDelay.setSingleShot(true);
    connect(&m_refreshDelay, &QTimer::timeout, this, &Screen::refresh);
    connect(&talk, &Talk::changed, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&talk, &Talk::changed, this, [this] { m_notice.clear(); });
    connect(&talk, &Talk::troubled, this, &Screen::report);
    m_reportShown.setSingleShot(true);
    connect(&m_reportShown, &QTimer::timeout, this, &Screen::refresh);
    connect(&m_playing, &QTimer::timeout, this, &Screen::playOn);
    connect(m_prompt, &PromptBar::noticeChanged, this, &Screen::setNotice);
    connect(&Zoom::instance(), &Zoom::changed, this, &Screen::rescale);
    listenToSides();
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

QToolButton* Screen::addButton(QAction* action)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet(u"padding: 0 4px;"_s);
    onLanguage(this, [button, action] { button->setAccessibleName(action->text()); });
    m_status->addWidget(button);
    return button;
}

void Screen::refresh()
{
    m_refreshDelay.stop();
    const Cue cue = m_talk.cue();
    if (m_words->isHidden() != (m_talk.linesOfWords() == 0)) {
        rescale();
        return;
    }
    if (!m_words->isHidden())
        m_words->setMarkup(cue.words);
    // Long texts vary too much to keep room for the longest.
    if (m_talk.linesOfWords() > 2)
        m_words->takeHeightNeeded(height() / 3);
    m_body->refresh();
    m_prompt->refresh();

    m_play->setIconText(m_playing.isActive() ? u"❚❚"_s : u"▶"_s);
    m_list->setVisible(!m_talk.bookmarks().isEmpty());

    QString notice = m_notice.isEmpty() ? m_talk.exchange(0).hint : m_notice;
    if (m_working)
        notice = tr("Working… Esc cancels.");
    else if (m_notice.isEmpty() && m_reportShown.isActive())
        notice = m_report;
    else if (m_notice.isEmpty() && !cue.advice.isEmpty())
        notice = cue.advice;
    else if (notice.isEmpty() && m_talk.sides().front().player.recording().number == 0 && !cue.asking)
        notice = m_talk.isAtEnd() ? QString() : tr("Page Down goes on, and Page Up goes back.");
    m_summary->setMarkup(notice.isEmpty() ? m_body->summary() : u"<b>%1</b>"_s.arg(escaped(notice)));
    showPlace(cue.place);
    showOverflow();
    announceChange(cue, notice);
}

// The figures come first, so the bookmark's name gets the room that they leave.
void Screen::showPlace(const QString& place)
{
    const QFontMetrics metrics = m_place->fontMetrics();
    const int spare = width() - m_place->x() - m_summary->widthOfOneLine() - qRound(32 * m_unit);
    const QString count = place.section(u" · "_s, 0, 0);
    const QString shown = metrics.elidedText(place, Qt::ElideRight, spare);
    m_place->setText(spare > 3 * metrics.horizontalAdvance(count) || shown == place ? shown : count);
}

// Only what is new, as the words stay for several steps.
void Screen::announceChange(const Cue& cue, const QString& notice)
{
    QStringList shown{QTextDocumentFragment::fromHtml(cue.words).toPlainText()};
    for (std::size_t side = 0; side < m_talk.sides().size(); ++side) {
        const Exchange exchange = m_talk.exchange(side);
        shown << exchange.command << exchange.reply
              << QTextDocumentFragment::fromHtml(Body::stepWords(m_talk.sides()[side], true)).toPlainText();
    }
    shown << notice;
    // A command that is given again has a new reply, even in the same words.
    const std::size_t number = m_talk.sides().front().player.recording().number;
    if (std::exchange(m_announcedNumber, number) != number)
        m_announced = m_announced.mid(0, 1);
    QStringList news;
    for (qsizetype index = 0; index < shown.size(); ++index) {
        if (!shown[index].isEmpty() && shown[index] != m_announced.value(index))
            news << shown[index];
    }
    m_announced = isVisible() ? shown : QStringList();
    announce(*this, news.join(u' '));
}

void Screen::resizeEvent(QResizeEvent* /*event*/)
{
    rescale();
}

void Screen::listenToSides()
{
    for (const Side& side : m_talk.sides()) {
        const Sandbox& sandbox = side.player.sandbox();
        side.stage.setLargeType(true);
        connect(&side.stage, &Stage::viewChanged, &m_refreshDelay, qOverload<>(&QTimer::start));
        connect(&sandbox, &Sandbox::failed, this, &Screen::report);
        connect(&sandbox, &Sandbox::progressed, this, [this] {
            if (!std::exchange(m_working, true))
                refresh();
        });
        connect(&sandbox, &Sandbox::finished, this, [this] {
            m_working = m_working && m_talk.isBusy();
            m_refreshDelay.start();
        });
    }
}

void Screen::rescale()
{
    // A page that has outgrown the window must not answer with still larger type.
    m_unit = std::min(width() / fullSize.width(), std::min(height(), window()->height()) / fullSize.height()) *
             std::min(Zoom::instance().factor(), m_talk.sides().size() > 1 ? largestTypeZoomOfPair : largestTypeZoom);
    const auto scaled = [this](int length) { return std::max(qRound(length * m_unit), 1); };
    // A picture is wide, so a 4:3 screen has height to spare.
    const bool tall = height() * 3 > width() * 2;
    const int lines = m_talk.linesOfWords();
    const int size = lines > 2 ? 24 : 28;
    m_words->setHidden(lines == 0);
    m_words->setLargestSize(scaled(size));
    m_words->setFixedHeight(std::min(scaled((lines + (tall ? 1 : 0)) * size * 4 / 3), height() / 3));
    m_body->setScale(m_unit, lines == 0 || (tall && lines <= 2));
    m_prompt->setTypeSize(scaled(tall ? 24 : 26));
    m_overflow->setLargestSize(scaled(22));
    m_summary->setLargestSize(scaled(20));
    m_summary->setFixedHeight(scaled(30));
    for (int index = 0; index < m_status->count(); ++index) {
        if (QWidget* widget = m_status->itemAt(index)->widget(); widget != m_summary)
            widget->setFont(fontOfSize(Type::Body, scaled(18)));
    }
    refresh();
}

void Screen::setNotice(const QString& notice)
{
    if (std::exchange(m_notice, notice) != notice)
        refresh();
}

void Screen::report(const QString& news)
{
    m_report = news;
    m_reportShown.start(std::chrono::seconds(10));
    refresh();
}

// It covers part of the picture, so it waits for the command's last step.
void Screen::showOverflow()
{
    const Player& player = m_talk.sides().front().player;
    QStringList lines = m_prompt->overflow().trimmed().remove(u'\r').split(u'\n');
    if (lines.size() > overflowLines)
        lines = lines.first(overflowLines - 1) << tr("… The rest is in the console, after Esc.");
    for (QString& line : lines)
        line.truncate(overflowColumns);
    m_overflow->setVisible(!m_prompt->overflow().isEmpty() &&
                           player.position() + 1 == player.recording().moments.size());
    m_overflow->setPlain(lines.join(u'\n'));
    // Setting a sheet restyles the label, even if it is the same one.
    const QString sheet = u"#longReply { color: %1; }"_s.arg(colourOf(m_talk.exchange(0)).name());
    if (sheet != m_overflow->styleSheet())
        m_overflow->setStyleSheet(sheet);
    const int tallness = std::min(qRound(static_cast<qreal>(lines.size() + 2) * 30 * m_unit), m_body->height() * 4 / 5);
    m_overflow->setGeometry(m_body->width() / 2, 4, m_body->width() / 2, tallness);
    m_overflow->raise();
}

} // namespace keyglass
