#include "app/gui/interview/browser.h"

#include "app/gui/interview/cardpane.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/zoom.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

// Whether the latest answer was right. It is null before the first.
constexpr int markRole = Qt::UserRole;

// A topic's heading, or a mark and a question that wraps.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect text =
            option.fontMetrics.boundingRect(0, 0, textWidth(option), 0, Qt::TextWordWrap, index.data().toString());
        return {1, text.height() + scaled(index.flags() == Qt::NoItemFlags ? 18 : 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        painter->save();
        if (index.flags() == Qt::NoItemFlags) {
            painter->setFont(zoomed(fontFor(Type::Strong)));
            painter->setPen(theme.muted);
            painter->drawText(option.rect.adjusted(scaled(8), 0, 0, -scaled(4)), Qt::AlignBottom | Qt::TextWordWrap,
                              index.data().toString());
        } else {
            paintQuestion(*painter, option, index);
        }
        painter->restore();
    }

private:
    static int scaled(int length) { return Zoom::instance().scaled(length); }
    // As if the scroll bar were there, so that it changes no row's height.
    static int textWidth(const QStyleOptionViewItem& option) { return option.widget->width() - scaled(46); }

    static void paintQuestion(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        const Theme& theme = currentTheme();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : QPen(Qt::NoPen));
            painter.setBrush(option.state.testFlag(QStyle::State_Selected) ? theme.accentSoft : theme.window);
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -2.5, -0.5), 7, 7);
        }
        const QVariant mark = index.data(markRole);
        const std::optional<bool> right = mark.isNull() ? std::nullopt : std::optional(mark.toBool());
        const QRect text(option.rect.left() + scaled(30), option.rect.top() + scaled(6), textWidth(option),
                         option.rect.height() - scaled(6));
        painter.setFont(option.font);
        painter.setPen(markColour(right));
        painter.drawText(text.translated(-scaled(22), 0), markSign(right));
        painter.setPen(theme.text);
        painter.drawText(text, Qt::TextWordWrap, index.data().toString());
    }
};

bool mentions(const Item& item, const Text& topic, const QString& words)
{
    const auto* spoken = std::get_if<Spoken>(&item.body);
    const QString text =
        topic.plain() + u' ' + item.title.plain() + u' ' + (spoken != nullptr ? spoken->answer.plain() : QString());
    return std::ranges::all_of(words.simplified().split(u' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

Browser::Browser(Coach& coach, bool drills, QWidget* parent)
    : QWidget(parent), m_coach(coach), m_search(new QLineEdit(this)), m_list(new QListWidget(this)),
      m_tally(plainLabel(this, "muted")), m_card(new CardPane(coach, false, this))
{
    m_search->setObjectName(u"search"_s);
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName(u"items"_s);
    m_list->setItemDelegate(new RowDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_tally->setObjectName(u"known"_s);
    m_tally->setIndent(8);
    auto* side = new QFrame(this);
    side->setObjectName(u"card"_s);
    side->setMinimumWidth(narrowestList);
    side->setMaximumWidth(listWidth);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 10, 8, 10);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_tally);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(side, 2);
    row->addWidget(m_card, 3);
    setFocusProxy(m_card);
    addRows(drills);

    const auto enterCard = [this] { m_card->setFocus(); };
    connect(m_list, &QListWidget::currentRowChanged, this, &Browser::askCurrent);
    connect(m_list, &QListWidget::itemActivated, this, enterCard);
    connect(m_list, &QListWidget::itemClicked, this, enterCard);
    connect(m_search, &QLineEdit::returnPressed, this, enterCard);
    connect(m_search, &QLineEdit::textChanged, this, &Browser::filter);
    connect(m_card, &CardPane::nextRequested, this, &Browser::moveOn);
    connect(&coach, &Coach::marksChanged, this, &Browser::relabel);
    addCommand(
        this, [] { return tr("Go to the search field"); }, {QKeySequence::Find},
        [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    addCommand(this, [] { return tr("Go to the list"); }, {Qt::Key_Escape}, [this] { m_list->setFocus(); });
    onLanguage(this, [this] {
        relabel();
        filter();
    });
}

void Browser::addRows(bool drills)
{
    for (const Item& item : m_coach.deck().items) {
        if (item.isDrill() != drills)
            continue;
        if (m_rows.empty() || m_rows.back()->topic != item.topic)
            m_rows.push_back(nullptr);
        m_rows.push_back(&item);
    }
    for (const Item* item : m_rows) {
        auto* row = new QListWidgetItem(m_list);
        if (item == nullptr)
            row->setFlags(Qt::NoItemFlags);
    }
}

void Browser::relabel()
{
    int known = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const Item* item = itemAt(row);
        if (item == nullptr) {
            m_list->item(row)->setText(m_coach.deck().topics[itemAt(row + 1)->topic].plain());
            continue;
        }
        m_list->item(row)->setText(item->title.plain());
        if (const auto mark = m_coach.marks().find(item->id); mark != m_coach.marks().end()) {
            m_list->item(row)->setData(markRole, mark->second.right);
            known += mark->second.right ? 1 : 0;
        }
    }
    m_tally->setText(tr("You know %1 of %2").arg(known).arg(m_list->count() - std::ranges::count(m_rows, nullptr)));
    m_search->setPlaceholderText(tr("Search (Ctrl+F)"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setAccessibleName(tr("Questions by topic"));
}

void Browser::filter()
{
    bool topicShown = false;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        const Item* item = itemAt(row);
        const bool shown =
            item == nullptr ? topicShown : mentions(*item, m_coach.deck().topics[item->topic], m_search->text());
        topicShown = item != nullptr && (topicShown || shown);
        m_list->setRowHidden(row, !shown);
    }
    if ((m_list->currentRow() < 0 || m_list->isRowHidden(m_list->currentRow())) && !moveOn())
        m_tally->setText(tr("Nothing matches the search"));
    else
        relabel();
}

void Browser::askCurrent()
{
    if (const Item* item = itemAt(m_list->currentRow()))
        m_card->ask(*item);
}

bool Browser::moveOn()
{
    const int from = m_list->currentRow();
    for (int step = 1; step <= m_list->count(); ++step) {
        const int row = (from + step) % m_list->count();
        if (itemAt(row) == nullptr || m_list->isRowHidden(row))
            continue;
        if (row == from)
            askCurrent();
        m_list->setCurrentRow(row);
        return true;
    }
    return false;
}

const Item* Browser::itemAt(int row) const
{
    return row < 0 ? nullptr : m_rows[static_cast<std::size_t>(row)];
}

} // namespace keyglass::interview
