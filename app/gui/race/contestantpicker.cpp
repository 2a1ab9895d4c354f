#include "app/gui/race/contestantpicker.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/zoom.h"
#include "app/race/contestantlist.h"
#include "app/race/racetext.h"
#include "app/race/report.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr QSize itemSize(132, 20);
constexpr int mostRows = 14;

// Empty if the server can run it.
QString refusalOf(const QListWidgetItem& item, const Profile& server)
{
    try {
        readContestants(item.text(), server);
    } catch (const RaceError& error) {
        return error.message;
    }
    return {};
}

bool sitsOut(const QListWidgetItem& item)
{
    return !item.flags().testFlag(Qt::ItemIsEnabled);
}

// Two to a row, or one that has settings.
class ItemSizer : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const int columns = index.data().toString().contains(u':') ? 2 : 1;
        return QSize(columns * itemSize.width(), itemSize.height()) * Zoom::instance().factor();
    }
};

class VariantDialog : public QDialog {
public:
    VariantDialog(const Profile& server, QWidget* parent)
        : QDialog(parent), m_server(server), m_policy(new QComboBox(this))
    {
        setWindowTitle(ContestantPicker::tr("A policy with other settings"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* form = new QFormLayout(this);
        form->addRow(u"maxmemory-policy"_s, m_policy);
        for (const Contestant& each : Contestant::all(server)) {
            if (contestantSettings.front().appliesTo(each))
                m_policy->addItem(nameOf(each));
        }
        for (const ContestantSetting& setting : contestantSettings) {
            auto* box = m_boxes.emplace_back(new QSpinBox(this));
            box->setObjectName(QString::fromUtf8(setting.name));
            box->setRange(static_cast<int>(setting.least), static_cast<int>(mostOn(server, setting)));
            box->setValue(static_cast<int>(m_server.defaults.*setting.target));
            form->addRow(QString::fromUtf8(setting.option), box);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_policy, &QComboBox::currentIndexChanged, this, &VariantDialog::enableWhatApplies);
        enableWhatApplies();
    }

    Contestant variant() const
    {
        Contestant contestant = policy();
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            const ContestantSetting& setting = contestantSettings[index];
            if (setting.appliesTo(contestant) && m_boxes[index]->value() != m_server.defaults.*setting.target)
                contestant.*setting.value = m_boxes[index]->value();
        }
        return contestant;
    }

private:
    Contestant policy() const { return *Contestant::named(m_policy->currentText().toStdString(), m_server); }

    void enableWhatApplies()
    {
        for (std::size_t index = 0; index < m_boxes.size(); ++index)
            m_boxes[index]->setEnabled(contestantSettings[index].appliesTo(policy()));
    }

    const Profile& m_server;
    QComboBox* m_policy;
    std::vector<QSpinBox*> m_boxes;
};

} // namespace

ContestantPicker::ContestantPicker(QWidget* parent) : QWidget(parent), m_list(new QListWidget)
{
    QLabel* heading = plainLabel(this, "heading");
    auto* variant = new QToolButton(this);
    variant->setObjectName(u"variant"_s);
    connect(variant, &QToolButton::clicked, this, &ContestantPicker::askForVariant);
    m_list->setObjectName(u"contestants"_s);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setItemDelegate(new ItemSizer(m_list));
    m_list->setResizeMode(QListView::Adjust);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0))
            Q_EMIT pointedAt(item->text());
    });
    m_list->setMinimumHeight(70);
    m_list->setMaximumHeight(mostRows * itemSize.height());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(variant);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addStretch();
    onLanguage(this, [this, heading, variant] {
        heading->setText(tr("Contestants"));
        m_list->setAccessibleName(heading->text());
        variant->setText(tr("+ Other settings…"));
    });
}

QString ContestantPicker::chosen() const
{
    // Without any, a bare comma is an empty list and not the default one.
    QString names = u","_s;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked && !sitsOut(*m_list->item(row)))
            names += m_list->item(row)->text() + u',';
    }
    return names;
}

void ContestantPicker::choose(const std::vector<Contestant>& contestants)
{
    m_list->clear();
    for (const Contestant& contestant : contestants)
        add(contestant, Qt::Checked, m_list->count());
    for (const Contestant& contestant : Contestant::all(*m_server)) {
        if (std::ranges::count(contestants, contestant) == 0)
            add(contestant, Qt::Unchecked, m_list->count());
    }
}

void ContestantPicker::setServer(const Profile& server)
{
    m_server = &server;
    QFont struckOut;
    struckOut.setStrikeOut(true);
    for (int row = m_list->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = m_list->item(row);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, refusalOf(*item, server).isEmpty()));
        item->setData(Qt::FontRole, sitsOut(*item) ? QVariant(struckOut) : QVariant());
        if (sitsOut(*item) && item->checkState() == Qt::Unchecked)
            delete item;
    }
    for (const Contestant& contestant : Contestant::all(server)) {
        if (m_list->findItems(nameOf(contestant), Qt::MatchExactly).isEmpty())
            add(contestant, Qt::Unchecked, m_list->count());
    }
}

QString ContestantPicker::absences() const
{
    QStringList names;
    QStringList reasons;
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QListWidgetItem& item = *m_list->item(row); sitsOut(item)) {
            names += item.text();
            reasons += refusalOf(item, *m_server);
        }
    }
    reasons.removeDuplicates();
    return names.isEmpty() ? QString()
                           : joinSentences(QStringList{tr("Left out: %1.").arg(names.join(u", "_s))} + reasons);
}

void ContestantPicker::add(const Contestant& contestant, Qt::CheckState state, int row)
{
    qDeleteAll(m_list->findItems(nameOf(contestant), Qt::MatchExactly));
    auto* item = new QListWidgetItem(nameOf(contestant));
    item->setCheckState(state);
    item->setToolTip(item->text());
    m_list->insertItem(row, item);
}

void ContestantPicker::askForVariant()
{
    auto* dialog = new VariantDialog(*m_server, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        add(dialog->variant(), Qt::Checked, 0);
        m_list->setCurrentRow(0);
    });
    dialog->open();
}

} // namespace keyglass
