#include "app/gui/keylist/keymodel.h"

#include "app/core/quoting.h"
#include "app/gui/scene/typesetter.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/values.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t longestName = 200;

QVariant alignmentOf(int column)
{
    return QVariant::fromValue(
        Qt::AlignVCenter | (static_cast<KeyColumn>(column) <= KeyColumn::Encoding ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void KeyModel::setRanking(Ranking ranking)
{
    const int before = rowCount();
    const auto after = static_cast<int>(ranking.rows.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_ranking = std::move(ranking);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        Q_EMIT dataChanged(index(0, 0), index(after - 1, keyColumnCount - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, keyColumnCount - 1);
}

KeyRef KeyModel::keyAt(int row) const
{
    return {m_ranking.database, m_ranking.rows[static_cast<std::size_t>(row)].name.toString()};
}

int KeyModel::rowOf(const KeyRef& key) const
{
    const auto found = std::ranges::find_if(m_ranking.rows, [&](const KeyRow& row) { return row.name == key.name; });
    return found == m_ranking.rows.end() || key.database != m_ranking.database
               ? -1
               : static_cast<int>(found - m_ranking.rows.begin());
}

int KeyModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ranking.rows.size());
}

int KeyModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : keyColumnCount;
}

QVariant KeyModel::data(const QModelIndex& index, int role) const
{
    const auto column = static_cast<KeyColumn>(index.column());
    if (role == Qt::DisplayRole)
        return textOf(m_ranking.rows[static_cast<std::size_t>(index.row())], column);
    if (role == Qt::FontRole && column == KeyColumn::Name) {
        // Its size is left to the table, which follows the zoom.
        QFont font;
        font.setFamilies(fontFor(Type::Code).families());
        return font;
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant KeyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && static_cast<KeyColumn>(section) == KeyColumn::Bytes)
        return tr("Every block that deleting the key would free. MEMORY USAGE only estimates this, from a sample.");
    if (role != Qt::DisplayRole)
        return {};
    const QStringList titles{tr("key"),
                             tr("type"),
                             tr("encoding"),
                             tr("elements"),
                             tr("bytes"),
                             u"TTL"_s,
                             m_ranking.byFrequency ? tr("frequency") : tr("idle time")};
    // In the text, the arrow changes together with the rows, and cannot overlap a title.
    if (static_cast<KeyColumn>(section) == m_ranking.order.column)
        return (m_ranking.order.descending ? u"↓ "_s : u"↑ "_s) + titles.value(section);
    return titles.value(section);
}

QString KeyModel::textOf(const KeyRow& row, KeyColumn column) const
{
    const Object value{.encoding = row.encoding};
    switch (column) {
    case KeyColumn::Name:
        return row.name.size() == 0 || row.name.size() > longestName ? nameText(row.name)
                                                                     : displayText(row.name.toString());
    case KeyColumn::Type:
        return QString::fromUtf8(typeName(value));
    case KeyColumn::Encoding:
        return encodingText(row.encoding);
    case KeyColumn::Elements:
        return isString(value) ? u"–"_s : numberText(row.elements);
    case KeyColumn::Bytes:
        return numberText(row.bytes);
    case KeyColumn::Ttl:
        if (!row.timeLeft)
            return u"–"_s;
        return *row.timeLeft < 0 ? tr("dead") : durationText(*row.timeLeft);
    default:
        return m_ranking.byFrequency ? numberText(row.use) : durationText(row.use);
    }
}

} // namespace keyglass
