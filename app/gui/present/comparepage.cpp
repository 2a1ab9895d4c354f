#include "app/gui/present/comparepage.h"

#include "app/gui/present/comparisons.h"
#include "app/gui/present/pairbody.h"
#include "app/gui/present/screen.h"
#include "app/gui/present/sideform.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/stage.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace keyglass {

ComparePage::ComparePage(MainWindow& window)
    : m_window(window), m_talk({}, {Setup(), Setup()}, window.journalFolder()), m_form(new QWidget(this)),
      m_choice(new QComboBox(this)), m_sides{new SideForm(true, this), new SideForm(false, this)},
      m_error(plainLabel(this, "refusal")), m_body(new PairBody(m_talk, this)),
      m_screen(new Screen(m_talk, m_body, this))
{
    m_choice->setObjectName(u"comparison"_s);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_error->setObjectName(u"optionError"_s);
    m_error->setWordWrap(true);
    m_error->hide();
    auto* row = new QHBoxLayout(m_form);
    row->setContentsMargins(10, 7, 10, 7);
    row->setSpacing(18);
    row->addWidget(m_choice);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_form);
    column->addWidget(m_error);
    column->addWidget(m_screen, 1);
    setFocusProxy(m_screen);

    for (SideForm* side : m_sides) {
        row->addWidget(side, 1);
        side->fill(window.sandboxPage().player().present().profile(), {});
        connect(side, &SideForm::changed, this, [this] { m_talk.changeSetups(takeSetups()); });
        connect(side, &SideForm::refused, this, &ComparePage::showError);
    }
    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        choose(index);
        setFocus();
    });
    addModes();
    onLanguage(this, [this] { retranslate(); });
}

// Before the talk, which it refers to.
ComparePage::~ComparePage()
{
    delete m_screen;
}

void ComparePage::setPresenting(bool presenting)
{
    m_form->setHidden(presenting);
    m_error->hide();
}

void ComparePage::addModes()
{
    using Mode = PairBody::Mode;
    const auto titleOf = [](Mode mode) {
        return QStringList{tr("Figures"), tr("Left picture"), tr("Right picture"),
                           tr("Both pictures")}[static_cast<int>(mode)];
    };
    QAction* cycle = addCommand(
        this, [] { return tr("Switch between figures and pictures"); }, {Qt::Key_F4},
        [this] {
            m_body->setMode(m_body->mode() == Mode::Pictures ? Mode::Figures
                                                             : Mode(static_cast<int>(m_body->mode()) + 1));
        });
    const auto relabel = [this, cycle, titleOf] { cycle->setIconText(titleOf(m_body->mode()) + u" (F4)"_s); };
    connect(cycle, &QAction::triggered, this, relabel);
    onLanguage(this, relabel);
    m_screen->addButton(cycle);
}

void ComparePage::retranslate()
{
    const int chosen = std::max(m_choice->currentIndex(), 0);
    const bool first = m_choice->count() == 0;
    const std::vector<ReadyComparison> ready = comparisons();
    m_choice->clear();
    for (const ReadyComparison& preset : ready)
        m_choice->addItem(preset.title);
    m_choice->addItems({tr("The sandbox's commands"), tr("No commands yet")});
    m_choice->setCurrentIndex(chosen);
    m_choice->setAccessibleName(tr("What to compare"));
    if (first) {
        choose(chosen);
    } else if (chosen < std::ssize(ready) && !m_talk.wasTypedInto()) {
        const std::size_t number = m_talk.number();
        m_talk.load(ready[static_cast<std::size_t>(chosen)].script, takeSetups());
        m_talk.goTo(number);
    }
}

void ComparePage::choose(int index)
{
    const std::vector<ReadyComparison> ready = comparisons();
    if (index < std::ssize(ready)) {
        const ReadyComparison& preset = ready[static_cast<std::size_t>(index)];
        for (std::size_t side = 0; side < m_sides.size(); ++side)
            m_sides[side]->fill(*m_sides[side]->changes().profile, preset.options[side]);
        load(preset.script, findView(preset.view));
    } else if (index == std::ssize(ready)) {
        m_window.sandboxPage().player().sandbox().read(this, [this](const Script& script) { load(script, nullptr); });
    } else {
        load({}, nullptr);
    }
}

void ComparePage::load(Script script, const View* view)
{
    const QString error = script.error;
    m_base = script.setup;
    m_talk.load(std::move(script), takeSetups());
    showError(error);
    for (const Side& side : m_talk.sides()) {
        if (view != nullptr)
            side.stage.pin(*view);
        else
            side.stage.followSteps();
    }
}

void ComparePage::showError(const QString& message)
{
    m_error->setText(message);
    m_error->setHidden(message.isEmpty());
}

std::vector<Setup> ComparePage::takeSetups()
{
    m_error->hide();
    m_talk.setTitles({m_sides[0]->title(), m_sides[1]->title()});
    return {m_sides[0]->changes().appliedTo(m_base), m_sides[1]->changes().appliedTo(m_base)};
}

} // namespace keyglass
