#include "app/gui/planner/answerpanel.h"

#include "app/gui/planner/planpicture.h"
#include "app/gui/planner/style.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/zoom.h"
#include "app/planner/fragment.h"
#include "app/planner/wording.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

constexpr int moveMilliseconds = 250;
constexpr int narrowestForColumns = 600;
constexpr qreal staleOpacity = 0.3;

QFrame* addCard(QBoxLayout& column, int stretch)
{
    auto* card = new QFrame;
    card->setObjectName(u"card"_s);
    column.addWidget(card, stretch);
    return card;
}

// Each reason is beside its line or, stacked, beneath it.
QString tableOf(const Plan& plan, const QColor& ink, bool stacked)
{
    QString rows;
    QString lastReason;
    for (const Advice& advice : plan.advice) {
        const QString reason = reasonFor(advice, plan);
        const bool repeats = std::exchange(lastReason, reason) == reason;
        rows +=
            uR"(<tr><td valign="middle" style="white-space: pre; padding-right: 16px; font-family: '%1'; color: %2">%3</td>%6
                        <td valign="middle" style="color: %4">%5</td></tr>)"_s.arg(
                fontFor(Type::Code).family(), ink.name(), directiveOf(advice).toHtmlEscaped(),
                currentTheme().muted.name(), (repeats ? AnswerPanel::tr("Likewise.") : reason).toHtmlEscaped(),
                stacked ? u"</tr><tr>"_s : QString());
    }
    return uR"(<table cellspacing="0">)"_s + rows + u"</table>"_s;
}

} // namespace

AnswerPanel::AnswerPanel(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    addPictureCard(*column);
    addFragmentCard(*column);
    const auto refresh = [this] {
        showTexts();
        m_view->refresh(picture());
    };
    onLanguage(this, refresh);
    onTheme(this, refresh);
}

void AnswerPanel::addPictureCard(QBoxLayout& column)
{
    QFrame* card = addCard(column, 1);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(8, 8, 8, 4);
    inside->setSpacing(2);
    inside->addWidget(m_caption = new QFrame(card));
    inside->addWidget(m_view = new SceneView(card), 1);
    inside->addWidget(m_warning = plainLabel(card));
    m_warning->setObjectName(u"warning"_s);
    m_warning->setWordWrap(true);
    m_warning->hide();
    markWrong(*m_warning, true);
    connect(m_view, &SceneView::resized, this, [this] {
        m_view->refresh(picture());
        if (m_plan && m_stacked != isNarrow())
            showLines();
    });

    m_caption->setObjectName(u"caption"_s);
    auto* lines = new QVBoxLayout(m_caption);
    lines->setContentsMargins(12, 7, 12, 7);
    lines->setSpacing(1);
    lines->addWidget(m_verdict = plainLabel(m_caption));
    lines->addWidget(m_detail = plainLabel(m_caption));
    m_verdict->setObjectName(u"sentence"_s);
    m_detail->setObjectName(u"detail"_s);
    m_verdict->setWordWrap(true);
    m_detail->setWordWrap(true);
}

void AnswerPanel::addFragmentCard(QBoxLayout& column)
{
    QFrame* card = addCard(column, 0);
    card->setFixedHeight(208);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(16, 10, 8, 6);
    row->setSpacing(16);
    auto* side = new QVBoxLayout;
    row->addLayout(side);
    QLabel* title = plainLabel(card, "heading");
    title->setText(u"redis.conf"_s);
    side->addWidget(title);
    side->addWidget(m_copy = new QPushButton(card));
    side->addStretch();
    m_copy->setObjectName(u"copy"_s);
    m_copy->setProperty("role", u"primary"_s);
    m_copy->setAutoDefault(true);
    m_copy->setFixedWidth(80);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(fragmentOf(*m_plan));
        m_copy->setText(tr("Copied"));
    });

    row->addWidget(m_lines = new QTextBrowser(card), 1);
    m_lines->setObjectName(u"fragment"_s);
    m_lines->setMinimumWidth(180);
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->document()->setDocumentMargin(1);
}

void AnswerPanel::showPlan(Plan plan)
{
    m_plan = std::move(plan);
    m_stale = false;
    showTexts();
    m_view->animateTo(picture(), moveMilliseconds);
}

void AnswerPanel::showGroup(std::size_t group)
{
    m_group = group;
    showTexts();
    m_view->animateTo(picture(), moveMilliseconds);
}

void AnswerPanel::showMistake(const QString& where, const QString& cause)
{
    m_stale = true;
    setCaption(where, cause, true);
    showTexts();
    m_view->animateTo(picture(), moveMilliseconds);
}

void AnswerPanel::showWarning(const QString& text)
{
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

void AnswerPanel::setCaption(const QString& verdict, const QString& detail, bool bad)
{
    if (verdict != m_verdict->text() || detail != m_detail->text())
        announce(*this, verdict + u' ' + detail);
    m_verdict->setText(verdict);
    m_detail->setText(detail);
    markWrong(*m_caption, bad);
}

void AnswerPanel::showTexts()
{
    m_copy->setText(tr("Copy"));
    m_copy->setEnabled(m_plan && !m_stale);
    m_copy->setAccessibleName(tr("Copy the lines for redis.conf"));
    m_lines->setAccessibleName(tr("The lines for redis.conf, with their reasons"));
    m_view->setAccessibleName(tr("The machine's memory and the cost of one key"));
    if (!m_plan)
        return;
    m_view->setAccessibleDescription(m_stale ? tr("Out of date until the inputs are corrected.")
                                             : describePlan(*m_plan, shownGroup()));
    showLines();
    if (!m_stale)
        setCaption(verdictText(*m_plan), consequenceText(*m_plan), m_plan->verdict != Verdict::Fits);
}

void AnswerPanel::showLines()
{
    m_stacked = isNarrow();
    m_lines->setHtml(tableOf(*m_plan, m_stale ? currentTheme().muted : currentTheme().text, m_stacked));
}

bool AnswerPanel::isNarrow() const
{
    return width() < Zoom::instance().scaled(narrowestForColumns);
}

Scene AnswerPanel::picture() const
{
    Canvas canvas(m_view->logicalSize(), currentTheme());
    if (m_plan)
        drawPlan(canvas, *m_plan, shownGroup());
    Scene scene = canvas.takeScene();
    for (Shape& shape : scene)
        shape.opacity = m_stale ? staleOpacity : 1;
    return scene;
}

} // namespace keyglass::planner
