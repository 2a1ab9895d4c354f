#include "app/gui/planner/inputpanel.h"

#include "app/gui/planner/style.h"
#include "app/gui/race/serverchoice.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

constexpr int longestAnswer = 60;

QStringList choicesFor(const Input& input, const Profile& server)
{
    if (input.name == "type")
        return typeNames();
    return input.name == "policy" ? policyNames(server) : QStringList();
}

QGridLayout& addGrid(QBoxLayout& column)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    column.addLayout(grid);
    return *grid;
}

void addToGrid(QGridLayout& grid, QWidget* box)
{
    const int position = grid.count();
    grid.addWidget(box, position / 2, position % 2, Qt::AlignTop);
}

void stack(QWidget* box, QLabel* label, QWidget* editor, QLabel* meaning)
{
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setBuddy(editor);
    meaning->setObjectName(editor->objectName() + u".meaning"_s);
    // Chinese lines are taller than they need be, and the form would not fit.
    label->setFixedHeight(16);
    editor->setFixedHeight(26);
    meaning->setFixedHeight(14);

    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    for (QWidget* part : std::initializer_list<QWidget*>{label, editor, meaning})
        column->addWidget(part);
}

} // namespace

InputPanel::InputPanel(Form form, const Setup& setup, QWidget* parent) : QFrame(parent), m_form(std::move(form))
{
    setObjectName(u"inputs"_s);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 4);
    column->setSpacing(5);
    QLabel* server = plainLabel(this, "heading");
    column->addWidget(server);
    QGridLayout& machine = addGrid(*column);
    addCells(machine, machineInputs(), false);
    addServer(machine, setup);
    QLabel* keys = plainLabel(this, "heading");
    column->addSpacing(4);
    column->addWidget(keys);
    addGroupRow(*column);
    addCells(addGrid(*column), groupInputs(), true);
    column->addStretch();
    setFocusProxy(m_cells.front().line);

    showGroup(0);
    m_cells.front().line->selectAll();
    onLanguage(this, [this, server, keys] {
        server->setText(tr("The server and its load"));
        keys->setText(tr("Your data, in groups of like keys"));
        m_groups->setAccessibleName(keys->text());
        keys->setBuddy(m_groups);
        m_add->setAccessibleName(tr("Add a group of keys"));
        m_remove->setAccessibleName(tr("Remove this group of keys"));
        m_add->setText(tr("Add"));
        m_remove->setText(tr("Remove"));
        reread();
    });
}

Setup InputPanel::setup() const
{
    return m_server->setup();
}

void InputPanel::addServer(QGridLayout& grid, const Setup& setup)
{
    auto* box = new QWidget(this);
    QLabel* label = plainLabel(box, "field");
    m_server = new ServerChoice(setup, box);
    stack(box, label, m_server, plainLabel(box, "meaning"));
    addToGrid(grid, box);
    connect(m_server, &QComboBox::activated, this, [this] {
        showGroup(m_group);
        Q_EMIT edited();
    });
    onLanguage(box, [this, label] {
        label->setText(tr("Server"));
        m_server->setAccessibleName(label->text());
    });
}

void InputPanel::addCells(QGridLayout& grid, std::span<const Input> inputs, bool ofGroup)
{
    for (const Input& input : inputs)
        addToGrid(grid, m_cells.emplace_back(makeCell(input, ofGroup)).box);
}

InputPanel::Cell InputPanel::makeCell(const Input& input, bool ofGroup)
{
    auto* box = new QWidget(this);
    Cell cell{.input = &input, .ofGroup = ofGroup, .box = box, .label = plainLabel(box, "field")};
    const auto store = [this, &input, ofGroup](const QString& text) {
        // An empty field shows its fallback as a placeholder.
        if (text.trimmed().isEmpty())
            answersOf(ofGroup).erase(input.name);
        else
            answersOf(ofGroup)[input.name] = text;
        reread();
        Q_EMIT edited();
    };
    QWidget* editor = nullptr;
    if (choicesFor(input, profiles().front()).empty()) {
        editor = cell.line = new QLineEdit(box);
        cell.line->setMaxLength(longestAnswer);
        cell.line->setPlaceholderText(QString::fromUtf8(input.fallback));
        connect(cell.line, &QLineEdit::textEdited, this, store);
    } else {
        editor = cell.choice = new QComboBox(box);
        connect(cell.choice, &QComboBox::textActivated, this, store);
    }
    editor->setObjectName(QString::fromUtf8(input.name));
    cell.meaning = plainLabel(box, "meaning");
    stack(box, cell.label, editor, cell.meaning);
    return cell;
}

void InputPanel::addGroupRow(QBoxLayout& column)
{
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(m_groups = new QComboBox(this), 1);
    row->addWidget(m_add = new QPushButton(this));
    row->addWidget(m_remove = new QPushButton(this));
    m_groups->setObjectName(u"groups"_s);
    m_groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_add->setObjectName(u"addGroup"_s);
    m_remove->setObjectName(u"removeGroup"_s);
    m_add->setAutoDefault(true);
    m_remove->setAutoDefault(true);
    connect(m_groups, &QComboBox::activated, this, [this](int index) { showGroup(static_cast<std::size_t>(index)); });
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_form.groups.push_back({{"type", u"hash"_s}, {"keys", u"1M"_s}, {"value-size", u"20"_s}});
        showGroup(m_form.groups.size() - 1);
        findChild<QWidget*>(u"type"_s)->setFocus();
        Q_EMIT edited();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_form.groups.erase(m_form.groups.begin() + static_cast<std::ptrdiff_t>(m_group));
        m_groups->setFocus();
        showGroup(std::min(m_group, m_form.groups.size() - 1));
        Q_EMIT edited();
    });
}

void InputPanel::showGroup(std::size_t group)
{
    m_group = group;
    for (const Cell& cell : m_cells) {
        const QString text = textOf(*cell.input, answersOf(cell.ofGroup));
        if (cell.line != nullptr) {
            cell.line->setText(text);
            continue;
        }
        // A policy that this server lacks stays on show, with its error.
        QStringList choices = choicesFor(*cell.input, *setup().profile) << text;
        choices.removeDuplicates();
        cell.choice->clear();
        cell.choice->addItems(choices);
        cell.choice->setCurrentText(text);
    }
    reread();
    Q_EMIT groupShown();
}

void InputPanel::reread()
{
    m_reading = readForm(m_form, *setup().profile);
    for (const Cell& cell : m_cells)
        showReading(cell);
    m_groups->clear();
    for (const KeyGroup& group : m_reading.workload.groups)
        m_groups->addItem(
            tr("%1 of %2: %3").arg(m_groups->count() + 1).arg(m_form.groups.size()).arg(nameOf(group.type)));
    m_groups->setCurrentIndex(static_cast<int>(m_group));
    m_add->setEnabled(m_form.groups.size() < mostGroups);
    m_remove->setEnabled(m_form.groups.size() > 1);
}

void InputPanel::showReading(const Cell& cell)
{
    const auto reading = std::ranges::find_if(m_reading.readings, [&](const Reading& candidate) {
        return candidate.input == cell.input && candidate.group == (cell.ofGroup ? m_group + 1 : 0);
    });
    const bool applies = reading != m_reading.readings.end();
    const bool wrong = applies && !reading->error.isEmpty();
    QWidget& editor = *cell.label->buddy();
    cell.label->setText(cell.input->label());
    editor.setAccessibleName(cell.input->label());
    editor.setAccessibleDescription(wrong ? reading->error : cell.input->help());
    cell.box->setToolTip(plainTip(editor.accessibleDescription()));
    cell.box->setEnabled(applies);
    if (!applies)
        cell.meaning->setText(tr("not for this type"));
    else if (wrong)
        cell.meaning->setText(tr("cannot be used"));
    else
        cell.meaning->setText(cell.choice != nullptr && reading->meaning == reading->text ? QString()
                                                                                          : reading->meaning);
    markWrong(editor, wrong);
    markWrong(*cell.meaning, wrong);
}

} // namespace keyglass::planner
