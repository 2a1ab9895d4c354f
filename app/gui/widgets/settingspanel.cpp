#include "app/gui/widgets/settingspanel.h"

#include "app/core/language.h"
#include "app/core/quoting.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/look.h"
#include "engine/commands/options.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int narrowestBox = 124;

struct Offer {
    std::string_view option;
    // Values worth trying, for an option that takes any number.
    std::string_view suggestions;
};

constexpr std::array offers{
    Offer{"maxmemory", "0 2kb 10kb 1mb 100mb"},
    Offer{"maxmemory-policy"},
    Offer{"maxmemory-samples", "1 3 5 10"},
    Offer{"lfu-log-factor", "0 1 10 100"},
    Offer{"lfu-decay-time", "0 1 10"},
    Offer{"hz", "1 10 50 100 500"},
    Offer{"active-expire-effort", "1 5 10"},
    Offer{"sim-expire-cycle"},
    Offer{"sim-startup-memory", "no yes"},
    Offer{"lazyfree-lazy-user-del"},
    Offer{"activedefrag"},
    Offer{"sim-machine-memory", "0 16mb 1gb"},
};

// They differ between profiles, of which one only ever has more than another.
void offerChoices(QComboBox& box, const std::vector<std::string_view>& choices)
{
    if (std::cmp_equal(box.count(), choices.size()))
        return;
    box.clear();
    for (const std::string_view choice : choices)
        box.addItem(QString::fromUtf8(choice));
}

} // namespace

SettingsPanel::SettingsPanel(Player& player, QWidget* parent) : QFrame(parent), m_player(player)
{
    setObjectName(u"card"_s);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(14, 10, 12, 12);
    form->setVerticalSpacing(4);
    QLabel* heading = plainLabel(this, "heading");
    form->addRow(heading);
    for (const Offer& offer : offers)
        addRow(*form, *findOption(offer.option), QString::fromUtf8(offer.suggestions).split(u' ', Qt::SkipEmptyParts));

    setFocusProxy(m_rows.front().box);
    connect(&player, &Player::moved, this, &SettingsPanel::showValues);
    onLanguage(this, [this, heading] {
        heading->setText(tr("Each change types its command"));
        for (const Row& row : m_rows)
            row.box->setToolTip(plainTip(summaryOf(*row.option)));
    });
    showValues();
}

void SettingsPanel::addRow(QFormLayout& form, const Option& option, const QStringList& suggestions)
{
    const Row row{&option, new QComboBox(this)};
    const QString name = QString::fromUtf8(option.name);
    row.box->setObjectName(name);
    row.box->setAccessibleName(name);
    row.box->setEditable(!suggestions.isEmpty());
    row.box->setInsertPolicy(QComboBox::NoInsert);
    row.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.box->setMinimumWidth(narrowestBox);
    if (row.box->isEditable()) {
        row.box->setCompleter(nullptr);
        connect(row.box->lineEdit(), &QLineEdit::editingFinished, this, [this, row] {
            // A listed value is announced by the box itself.
            if (row.box->lineEdit()->isModified() && row.box->findText(row.box->currentText()) < 0)
                request(row);
        });
    }
    row.box->addItems(suggestions);
    connect(row.box, &QComboBox::activated, this, [this, row] { request(row); });

    QLabel* label = plainLabel(this);
    label->setText(name);
    label->setFont(fontFor(Type::SmallCode));
    form.addRow(label, row.box);
    m_rows.push_back(row);
}

void SettingsPanel::request(const Row& row)
{
    if (row.box->isEditable())
        row.box->lineEdit()->setModified(false);
    const std::string value = row.box->currentText().remove(u' ').toStdString();
    // A box also reports a listed value when the focus merely leaves it.
    if (value != row.option->get(m_player.shownState().config))
        Q_EMIT commandRequested(formatCommand({"CONFIG", "SET", std::string(row.option->name), value}));
}

void SettingsPanel::showValues()
{
    for (const Row& row : m_rows) {
        if (!row.box->isEditable())
            offerChoices(*row.box, choicesOf(*row.option, m_player.shownState().profile()));
        if (!row.box->isEditable() || !row.box->lineEdit()->isModified())
            row.box->setCurrentText(QString::fromStdString(row.option->get(m_player.shownState().config)));
    }
}

} // namespace keyglass
