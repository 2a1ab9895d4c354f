#include "app/gui/views/objectpanels.h"
#include "app/narration/figures.h"
#include "engine/store/accessclock.h"
#include "engine/store/keylayout.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Holds = HeaderField::Holds;

// An object's header, field by field, as the profile's layout lists them.
class RobjFields {
    Q_DECLARE_TR_FUNCTIONS(RobjFields)

public:
    RobjFields(const Theme& theme, const Simulation& sim, const Object& value)
        : m_theme(theme), m_sim(sim), m_layout(*sim.profile().keys), m_value(value)
    {
    }

    std::vector<Field> all(bool inKeyspace, const QString& pointer) const
    {
        std::vector<Field> fields;
        int flagBits = 0;
        for (const HeaderField& part : m_layout.header) {
            if (part.holds == Holds::PointerUnlessEmbedded && m_value.encoding == Encoding::Embstr)
                continue;
            Field field = fieldFor(part.holds, inKeyspace, pointer);
            const QString name = QString::fromUtf8(part.name);
            if (field.id != u"flags") {
                field.caption = captionFor(name, part.bits);
                fields.push_back(field);
                continue;
            }
            // The flags lie side by side, and are too narrow to be named one by one.
            field.tip = u"%1 = %2: %3"_s.arg(name, field.text, field.tip);
            if (std::exchange(flagBits, flagBits + part.bits) == 0) {
                fields.push_back(field);
            } else {
                fields.back().text += u' ' + field.text;
                fields.back().tip += u'\n' + field.tip;
            }
            fields.back().caption = captionFor(tr("flags"), flagBits);
        }
        return fields;
    }

private:
    // With flags among them, the fields have room only for C's way to write a width.
    QString captionFor(const QString& name, int bits) const
    {
        return (m_layout.embedsKey ? u"%1:%2"_s : tr("%1 · %2 bits")).arg(name).arg(bits);
    }

    QString lruTip(bool inKeyspace) const
    {
        const std::uint32_t bits = accessBits(m_sim, m_value);
        if (!inKeyspace && bits == 0)
            return tr("Stamped when the value joins the keyspace.");
        if (m_sim.config.usesLfu())
            return tr("Under LFU: 16 bits for the minute of the last use, and an 8-bit counter.");
        return (m_sim.config.policy.rule == EvictionRule::Lrm
                    ? tr("The second of the last write: Unix time, modulo 2^24. Unchanged for %1.")
                    : tr("The second of the last use: Unix time, modulo 2^24. Idle for %1."))
            .arg(durationText(idleTime(m_sim, bits)));
    }

    Field flag(bool set, const QString& meaning) const
    {
        return {u"flags"_s, set ? u"1"_s : u"0"_s, {}, 72, m_theme.header, meaning};
    }

    Field fieldFor(Holds holds, bool inKeyspace, const QString& pointer) const
    {
        const QColor& fill = m_theme.header;
        switch (holds) {
        case Holds::Type:
            return {u"type"_s, QString::fromUtf8(typeName(m_value)), {}, 74, fill, tr("What TYPE replies.")};
        case Holds::Encoding:
            return {u"encoding"_s,
                    QString::fromUtf8(encodingName(m_value)),
                    {},
                    104,
                    fill,
                    tr("How the value lies in memory: what OBJECT ENCODING replies.")};
        case Holds::Clock:
            return {u"lru"_s,          u"0x%1"_s.arg(accessBits(m_sim, m_value), 6, 16, QChar(u'0')), {}, 88, fill,
                    lruTip(inKeyspace)};
        case Holds::References:
            if (m_sim.profile().sharedIntegers == 0)
                return {u"refcount"_s,
                        u"1"_s,
                        {},
                        78,
                        fill,
                        tr("How many owners it has. An object that holds a key is never shared.")};
            return {u"refcount"_s,
                    QString::number(referenceCount(m_value)),
                    {},
                    112,
                    fill,
                    tr("How many owners it has. A shared integer holds the largest value, and is never freed.")};
        case Holds::HasKey:
            return flag(true, tr("whether the name lies in this block"));
        case Holds::HasExpiry:
            return flag(m_value.hasExpirySlot, tr("whether this block has a slot for a deadline"));
        case Holds::HasValue:
            return flag(m_value.encoding == Encoding::Embstr,
                        tr("whether the text lies in this block, which then has no pointer"));
        default:
            return {u"ptr"_s,
                    pointer,
                    {},
                    m_layout.embedsKey ? 168.0 : 150.0,
                    m_value.encoding <= Encoding::Int ? m_theme.payload : m_theme.neutral,
                    tr("Where the content is. An int keeps the number itself here."),
                    Type::SmallCode};
        }
    }

    const Theme& m_theme;
    const Simulation& m_sim;
    const KeyLayout& m_layout;
    const Object& m_value;
};

} // namespace

void drawRobj(Canvas& canvas, const QRectF& row, const Shot& shot, const Object& value, bool inKeyspace,
              const QString& pointer)
{
    const std::vector<Field> fields = RobjFields(canvas.theme, shot.sim, value).all(inKeyspace, pointer);
    const std::vector<QRectF> rects = canvas.fields(u"robj"_s, row, fields);
    const auto clock = static_cast<std::size_t>(std::ranges::find(fields, u"lru"_s, &Field::id) - fields.begin());
    if (shot.as<step::LruStamped>() != nullptr || shot.as<step::LfuRolled>() != nullptr)
        canvas.box(u"robj.stamp"_s, rects[clock]).outline(canvas.theme.accent, 2);
}

} // namespace keyglass
