#include "app/gui/race/raceform.h"

#include "app/gui/race/contestantpicker.h"
#include "app/gui/race/serverchoice.h"
#include "app/gui/widgets/look.h"
#include "app/race/contestantlist.h"
#include "engine/race/presets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// An item of the workload list holds its story's position, or this.
constexpr int fileItem = -1;
// Chinese lines are taller than they need be, and the form would not fit.
constexpr int fieldHeight = 25;

} // namespace

RaceForm::RaceForm(const Setup& setup, QWidget* parent)
    : QWidget(parent), m_workload(new QComboBox(this)), m_description(plainLabel(this, "muted")),
      m_form(new QFormLayout), m_format(new QComboBox), m_server(new ServerChoice(setup, nullptr)),
      m_room(new QLineEdit), m_roomUnit(new QComboBox), m_sweep(new QCheckBox),
      m_contestants(new ContestantPicker(nullptr))
{
    QLabel* heading = plainLabel(this, "heading");
    auto* browse = new QToolButton(this);
    browse->setObjectName(u"browse"_s);
    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(browse);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(m_workload);
    column->addWidget(m_description);
    column->addLayout(m_form);

    m_workload->setObjectName(u"workload"_s);
    m_workload->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_workload->setMaxVisibleItems(20);
    const std::vector<Story> all = stories();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index > 0 && all[index].kind != all[index - 1].kind)
            m_workload->insertSeparator(m_workload->count());
        m_workload->addItem({}, static_cast<int>(index));
    }
    m_description->setWordWrap(true);
    m_form->setVerticalSpacing(3);
    m_format->setObjectName(u"format"_s);
    m_format->addItem({});
    m_format->addItems(traceFormatNames());
    addRow(m_format, QT_TR_NOOP("Format"));
    addField(u"requests"_s, &RaceChoices::requests, Shown::ForGenerated, QT_TR_NOOP("Requests"), "1,000,000");
    addField(u"distinct"_s, &RaceChoices::distinctKeys, Shown::ForGenerated, QT_TR_NOOP("Distinct keys"), "100,000");
    addField(u"skew"_s, &RaceChoices::skew, Shown::ForZipf, QT_TR_NOOP("Skew"), "1");
    addField(u"keyColumn"_s, &RaceChoices::keyColumn, Shown::ForCsv, QT_TR_NOOP("Key column"),
             QT_TR_NOOP("heading or number"));
    addField(u"timeColumn"_s, &RaceChoices::timeColumn, Shown::ForCsv, QT_TR_NOOP("Time column"),
             QT_TR_NOOP("likewise, or none"));
    addField(u"sizeColumn"_s, &RaceChoices::sizeColumn, Shown::ForCsv, QT_TR_NOOP("Size column"),
             QT_TR_NOOP("likewise, or none"));
    addServer();
    addRoom();
    m_rate = addField(u"rate"_s, &RaceChoices::rate, Shown::Always, QT_TR_NOOP("Requests a second"),
                      QT_TR_NOOP("trace's, or 1,000"));
    addField(u"valueSize"_s, &RaceChoices::valueSize, Shown::Always, QT_TR_NOOP("Value bytes"),
             QT_TR_NOOP("trace's, or 100"));
    addField(u"ttl"_s, &RaceChoices::ttl, Shown::Always, "TTL", QT_TR_NOOP("trace's, or e.g. 10m"));
    m_sweep->setObjectName(u"sweep"_s);
    m_sweep->setChecked(true);
    column->addWidget(m_sweep);
    column->addWidget(m_contestants, 1);

    heading->setBuddy(m_workload);
    setFocusProxy(m_workload);
    connect(m_contestants, &ContestantPicker::pointedAt, this, &RaceForm::pointedAt);
    connect(browse, &QToolButton::clicked, this, &RaceForm::askForFile);
    connect(m_workload, &QComboBox::activated, this, &RaceForm::takeWorkload);
    connect(m_format, &QComboBox::activated, this, &RaceForm::showWhatApplies);
    onLanguage(this, [this, heading, browse] {
        heading->setText(tr("Workload"));
        browse->setText(tr("Open a trace…"));
        retranslate();
    });
    takeWorkload();
}

RaceChoices RaceForm::choices() const
{
    RaceChoices choices{.policies = m_contestants->chosen(), .sweep = m_sweep->isChecked(), .mapsSurvivors = true};
    if (const std::optional<Story> chosen = story()) {
        *std::array{&choices.preset, &choices.sample, &choices.workload}[static_cast<std::size_t>(chosen->kind)] =
            chosen->name;
    } else {
        choices.path = m_path;
        choices.format = m_format->currentIndex() > 0 ? m_format->currentText() : QString();
    }
    if (const QString room = m_room->text().trimmed(); m_roomUnit->currentIndex() == 0)
        choices.keys = room;
    else
        choices.maxmemory = room + (m_roomUnit->currentIndex() == 2 ? u"mb"_s : QString());
    for (const Field& field : m_fields) {
        if (isShown(field.shown))
            choices.*field.choice = field.edit->text().trimmed();
    }
    return choices;
}

Setup RaceForm::setup() const
{
    return m_server->setup();
}

QString RaceForm::absences() const
{
    return m_contestants->absences();
}

void RaceForm::chooseFile(const QString& path)
{
    m_path = path;
    if (m_workload->findData(fileItem) < 0) {
        m_workload->insertSeparator(m_workload->count());
        m_workload->addItem({}, fileItem);
    }
    m_workload->setCurrentIndex(m_workload->findData(fileItem));
    m_workload->setItemText(m_workload->currentIndex(), QFileInfo(path).fileName());
    m_format->setCurrentIndex(0);
    takeWorkload();
}

QLineEdit* RaceForm::addField(const QString& name, QString RaceChoices::* choice, Shown shown, const char* label,
                              const char* placeholder)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    addRow(edit, label);
    onLanguage(edit, [edit, placeholder] { edit->setPlaceholderText(tr(placeholder)); });
    connect(edit, &QLineEdit::returnPressed, this, &RaceForm::submitted);
    m_fields.push_back({edit, choice, shown});
    return edit;
}

void RaceForm::addRow(QWidget* field, const char* label)
{
    QLabel* name = plainLabel(this);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setFixedHeight(fieldHeight);
    name->setBuddy(field);
    m_form->addRow(name, field);
    onLanguage(name, [name, field, label] {
        name->setText(tr(label));
        (field->focusProxy() != nullptr ? field->focusProxy() : field)->setAccessibleName(name->text());
    });
}

void RaceForm::addServer()
{
    addRow(m_server, QT_TR_NOOP("Server"));
    m_contestants->setServer(*setup().profile);
    connect(m_server, &QComboBox::activated, this, [this] {
        m_contestants->setServer(*setup().profile);
        Q_EMIT submitted();
    });
}

void RaceForm::addRoom()
{
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_room, 1);
    row->addWidget(m_roomUnit);
    both->setFocusProxy(m_room);
    m_room->setObjectName(u"room"_s);
    m_roomUnit->setObjectName(u"roomUnit"_s);
    m_roomUnit->addItems({{}, {}, u"MiB"_s});
    m_roomUnit->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addRow(both, QT_TR_NOOP("Room"));
    connect(m_room, &QLineEdit::returnPressed, this, &RaceForm::submitted);
}

void RaceForm::retranslate()
{
    const std::vector<Story> all = stories();
    for (std::size_t index = 0; index < all.size(); ++index)
        m_workload->setItemText(m_workload->findData(static_cast<int>(index)), all[index].title);
    m_workload->setAccessibleName(tr("Workload"));
    m_format->setItemText(0, tr("automatic"));
    m_roomUnit->setItemText(0, tr("keys"));
    m_roomUnit->setItemText(1, tr("bytes"));
    m_roomUnit->setAccessibleName(tr("The room's unit"));
    m_sweep->setText(tr("Also with 1/8 to 4 times the room"));
    showWhatApplies();
}

std::optional<Story> RaceForm::story() const
{
    const int index = m_workload->currentData().toInt();
    return index == fileItem ? std::nullopt : std::optional(stories()[static_cast<std::size_t>(index)]);
}

bool RaceForm::isShown(Shown shown) const
{
    const std::optional<Story> chosen = story();
    const bool generated = chosen && chosen->kind == Story::Kind::Generated;
    const bool mayBeCsv = !chosen && (m_format->currentIndex() == 0 || m_format->currentText() == "csv"_L1);
    return std::array{true, generated, generated && chosen->name == "zipf"_L1,
                      mayBeCsv}[static_cast<std::size_t>(shown)];
}

// A preset brings its own settings, which do not outlast it. What the user typed for another workload stays.
void RaceForm::takeWorkload()
{
    const std::optional<Story> chosen = story();
    const Preset* preset =
        chosen && chosen->kind == Story::Kind::Preset ? findPreset(chosen->name.toStdString()) : nullptr;
    if (preset != nullptr) {
        for (const Field& field : m_fields) {
            if (field.shown == Shown::Always)
                field.edit->clear();
        }
        m_room->setText(QString::number(preset->keys));
        m_roomUnit->setCurrentIndex(0);
        m_rate->setText(QString::number(preset->rate));
        m_contestants->choose(preset->contestants);
        m_presetContestants = m_contestants->chosen();
    } else if (!m_presetContestants.isEmpty()) {
        if (!m_rate->isModified())
            m_rate->clear();
        if (std::exchange(m_presetContestants, {}) == m_contestants->chosen())
            m_contestants->choose(readContestants(defaultContestants, *setup().profile));
    }
    showWhatApplies();
    Q_EMIT submitted();
}

void RaceForm::showWhatApplies()
{
    const std::optional<Story> chosen = story();
    m_description->setText(chosen ? chosen->description : QString());
    m_workload->setAccessibleDescription(m_description->text());
    m_description->setVisible(chosen.has_value());
    m_form->setRowVisible(m_format, !chosen);
    for (const Field& field : m_fields)
        m_form->setRowVisible(field.edit, isShown(field.shown));
}

void RaceForm::askForFile()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a trace"), m_path); !path.isEmpty())
        chooseFile(path);
}

} // namespace keyglass
