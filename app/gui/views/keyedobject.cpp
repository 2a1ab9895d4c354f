#include "app/gui/views/keyedobject.h"

#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/views/stringfields.h"
#include "app/gui/views/view.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/objects.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal objectLeft = 38;
constexpr qreal headerRowWidth = 560;

// The tables at the top, the object and what it points to below them, and then its header bit by bit.
class KeyedObject {
    Q_DECLARE_TR_FUNCTIONS(KeyedObject)

public:
    KeyedObject(Canvas& canvas, const Subject& subject)
        : m_canvas(canvas), m_theme(canvas.theme), m_subject(subject), m_shot(subject.shot), m_sim(m_shot.sim)
    {
    }

    void draw()
    {
        const QRectF area = m_canvas.area();
        const QRectF row = fieldRow(wholeBlock());
        drawKeyedTables(m_canvas, {area.topLeft(), QPointF(area.right(), wholeBlock().top() - 6)}, m_subject,
                        {row.left() - 1, row.center().y()});
        if (const Object* value = m_subject.mainValue())
            drawValue(*value);
        else if (!drawDeparture(wholeBlock()))
            drawAbsence(row);
        if (m_subject.key != nullptr) {
            drawSecondValue();
            drawBudget(m_canvas, m_subject);
        }

        const QRectF corner(QPointF(valueColumn + 10, std::max(secondBlock().bottom() + 8, area.bottom() - 140)),
                            area.bottomRight());
        if (m_subject.key != nullptr && m_sim.config.usesLfu() &&
            !isOneOf<step::Allocated, step::ObjectBuilt>(m_shot.step()))
            drawLfuBits(m_canvas, {corner.left() - 10, corner.bottom() - blockHeight, corner.width() + 16, blockHeight},
                        m_shot, m_subject.key->value);
        else
            drawLadder(m_canvas, corner, m_sim.heap, ladderRequest(m_subject));
    }

private:
    QRectF wholeBlock() const
    {
        return {objectLeft, blockTop(m_canvas, 1) - 12, m_canvas.width() - objectLeft - 12, blockHeight};
    }
    QRectF headerRow() const { return {objectLeft + 10, blockTop(m_canvas, 2) + 6, headerRowWidth, fieldHeight}; }
    QRectF secondBlock() const
    {
        return {QPointF(headerRow().right() + 24, headerRow().top() - 28),
                QPointF(wholeBlock().right(), headerRow().top() + 60)};
    }

    bool isActive(const Object& value, bool asBody) const
    {
        if (m_subject.key != nullptr && m_subject.looseValue() != nullptr && m_subject.spot == Spot::LooseValue)
            return false;
        if (isOneOf<step::ObjectBuilt, step::IntegerRewritten, step::ValueSwapped>(m_shot.step()))
            return m_subject.inFocus && !asBody;
        return (m_subject.spot == Spot::Value || m_subject.spot == Spot::LooseValue) &&
               asBody == (value.encoding >= Encoding::Raw);
    }

    void drawAbsence(const QRectF& row)
    {
        m_canvas.box(u"absent"_s, {row.topLeft(), QSizeF(300, row.height())})
            .outline(m_theme.line)
            .dash()
            .label(tr("no key %1").arg(nameText(m_subject.name)), Type::Body, m_theme.muted)
            .overflowing(Shape::Overflow::CutEnd);
    }

    // Returns false if no value leaves at this step.
    bool drawDeparture(const QRectF& block)
    {
        const auto* freed = m_subject.stepHere<step::ValueFreed>();
        const auto* handed = m_subject.stepHere<step::HandedToBackground>();
        if (freed != nullptr)
            drawFreed(m_canvas, u"value"_s, block, freed->bytes);
        else if (handed != nullptr)
            drawHandedOver(m_canvas, block, handed->bytes);
        return freed != nullptr || handed != nullptr;
    }

    void drawValue(const Object& value)
    {
        QRectF block = wholeBlock();
        if (value.encoding >= Encoding::Raw) {
            const QRectF body = block.adjusted(block.width() / 2 + 30, 0, 0, 0);
            block.setRight(body.left() - 14);
            drawBody(body, value);
            if (value.header != noBlock)
                m_canvas.arrow(u"body.pointer"_s, {headerRow().right() - 100, headerRow().top() + 4}, {0, -30},
                               {fieldRow(body).left() - 1, fieldRow(body).center().y()}, {-24, 0},
                               m_subject.stepHere<step::ValueSwapped>() != nullptr ? m_theme.accent : m_theme.muted);
        }
        if (value.header != noBlock)
            drawObject(block, value);
    }

    void drawBody(const QRectF& block, const Object& value)
    {
        const QRectF row = fieldRow(block);
        if (!isString(value)) {
            drawBlockFrame(m_canvas, u"body"_s, block, tr("value: its %1 apart").arg(encodingText(value.encoding)),
                           isActive(value, true));
            drawCollectionBody(m_canvas, u"body"_s, row, m_shot, value, m_subject.key != nullptr);
            return;
        }
        const QString id = u"body"_s + QString::number(static_cast<std::uint32_t>(value.body));
        const bool active = isActive(value, true);
        const std::uint64_t bytes = m_sim.heap.sizeOf(value.body);
        drawBlockFrame(m_canvas, id, block, tr("value: %1 apart").arg(sdsName(value.sdsType)), active,
                       active ? allocationRemark(m_shot.step(), sizeText(bytes)) : sizeText(bytes));
        const auto fields = sdsFields({value.text, value.sdsType, value.capacity, bytes}, m_theme, m_theme.payload,
                                      row.width() / widthPerWeight);
        m_canvas.fields(id, sizedFor(fields, row), fields);
    }

    static QString titleOf(const Object& value)
    {
        if (value.encoding == Encoding::Embstr)
            return tr("object: header, name and text in one block");
        return value.encoding == Encoding::Int ? tr("object: header and name, with the number in ptr")
                                               : tr("object: header and name");
    }

    Field expiryField() const
    {
        const QString caption = tr("deadline");
        if (m_subject.key == nullptr || m_subject.key->ttl == noEntry)
            return sized({u"expiry"_s, u"−1"_s, caption, 1, m_theme.ttl,
                          tr("8 bytes for a deadline. −1 is none: the slot stays, so that EXPIRE need not rebuild the "
                             "object.")});
        Field field = sized(deadlineField(m_theme, m_subject.db.deadlineOf(m_subject.id), m_sim.now));
        field.id = u"expiry"_s;
        // The same width at every second, so that the row does not twitch as the clock runs.
        field.weight = std::max(field.weight, 4.6);
        return field;
    }

    std::vector<Field> nameFields(qreal weight) const
    {
        const Bytes& name = m_subject.name;
        const SdsType type = name.size() == 0 ? SdsType::Sds5 : sds::typeFor(name.size());
        std::vector<Field> fields{
            sized({u"offset"_s, QString::number(sds::headerBytes(type)), tr("offset"), 1, m_theme.header,
                   tr("One byte: how long the name's sds header is, and so where its text starts.")})};
        for (Field field :
             sdsFields({name, type, name.size(), sds::request(type, name.size())}, m_theme, m_theme.name, weight - 1)) {
            field.id.prepend(u"name."_s);
            fields.push_back(field);
        }
        return fields;
    }

    std::vector<Field> objectFields(const Object& value, qreal weight) const
    {
        const ObjectShape shape = shapeOf(m_sim, value, m_subject.name.size());
        std::vector<Field> fields{
            sized({u"header"_s, tr("header"), sizeText(shape.header), 1, m_theme.header,
                   tr("The header that every value has. The object is at %1.").arg(addressText(m_sim, value.header)),
                   Type::Small})};
        if (value.hasExpirySlot)
            fields.insert(m_sim.profile().keys->expiryComesFirst ? fields.begin() : fields.end(), expiryField());
        const std::uint64_t rest = m_sim.heap.sizeOf(value.header) - shape.request() + shape.value;
        const auto textFields = [&](qreal room) {
            if (value.encoding == Encoding::Embstr)
                return sdsFields({value.text, SdsType::Sds8, value.capacity, rest}, m_theme, m_theme.payload, room);
            return rest > 0 ? std::vector{wasteField(rest)} : std::vector<Field>();
        };
        // The name may take half of what is left, or more if the text does not need it.
        const qreal left = weight - weightOf(fields);
        const std::vector<Field> name = nameFields(left - weightOf(textFields(left * 0.6)));
        const std::vector<Field> text = textFields(left - weightOf(name));
        fields.insert(fields.end(), name.begin(), name.end());
        fields.insert(fields.end(), text.begin(), text.end());
        return fields;
    }

    void drawObject(const QRectF& block, const Object& value)
    {
        const bool active = isActive(value, false);
        const QString bytes = sizeText(m_sim.heap.sizeOf(value.header));
        drawBlockFrame(m_canvas, u"object"_s, block, titleOf(value), active,
                       active ? allocationRemark(m_shot.step(), bytes) : bytes);
        const std::vector<Field> fields = objectFields(value, fieldRow(block).width() / widthPerWeight);
        const std::vector<QRectF> rects = m_canvas.fields(u"object"_s, sizedFor(fields, fieldRow(block)), fields);
        const auto rectOf = [&](const QString& id) {
            return rects[static_cast<std::size_t>(std::ranges::find(fields, id, &Field::id) - fields.begin())];
        };
        if (value.hasExpirySlot &&
            (m_subject.spot == Spot::TtlEntry || m_subject.stepHere<step::DeadlineRemoved>() != nullptr))
            m_canvas.box(u"object.expiry.mark"_s, rectOf(u"expiry"_s)).outline(m_theme.accent, 2);

        const QRectF header = rectOf(u"header"_s);
        m_canvas.line(u"zoom.left"_s, header.bottomLeft() + QPointF(0, 19), headerRow().topLeft(), m_theme.line).dash();
        m_canvas.line(u"zoom.right"_s, header.bottomRight() + QPointF(0, 19), headerRow().topRight(), m_theme.line)
            .dash();
        drawRobj(m_canvas, headerRow(), m_shot, value, m_subject.key != nullptr, pointerOf(value));
    }

    QString pointerOf(const Object& value) const
    {
        if (value.encoding != Encoding::Embstr)
            return isString(value) ? stringPointer(m_sim, value) : collectionPointer(m_sim, value);
        const ObjectShape shape = shapeOf(m_sim, value, m_subject.name.size());
        return embeddedPointer(shape.request() - shape.value -
                               (m_sim.profile().keys->expiryComesFirst ? shape.expiry : 0));
    }

    // The value that is coming or going, in brief.
    void drawSecondValue()
    {
        const Object* value = m_subject.looseValue();
        if (value == nullptr) {
            drawDeparture(secondBlock());
            return;
        }
        const bool old = isOneOf<step::ValueSwapped, step::EffortWeighed>(m_shot.step());
        const bool active = m_subject.spot == Spot::LooseValue;
        const std::uint64_t objectBytes = m_sim.heap.sizeOf(value->header);
        const std::uint64_t bytes = allocatedBytes(m_sim, *value);
        drawBlockFrame(m_canvas, u"second"_s, secondBlock(), old ? tr("old value") : tr("new value"), active,
                       active ? allocationRemark(m_shot.step(), sizeText(bytes)) : sizeText(bytes));
        std::vector<Field> fields;
        if (objectBytes > 0)
            fields = {
                {u"header"_s, tr("header"), {}, 1, m_theme.header, {}, Type::Small},
                {u"name"_s, nameText(m_subject.name), {}, 1.4, m_theme.name, {}, Type::Code, Shape::Overflow::CutEnd}};
        fields.push_back({u"text"_s,
                          isString(*value) ? nameText(value->text) : encodingText(value->encoding),
                          {},
                          2,
                          m_theme.payload,
                          {},
                          Type::Code,
                          Shape::Overflow::CutEnd});
        m_canvas.fields(u"second"_s, fieldRow(secondBlock()), fields);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Subject& m_subject;
    const Shot& m_shot;
    const Simulation& m_sim;
};

} // namespace

void layOutKeyedObject(Canvas& canvas, const Subject& subject)
{
    KeyedObject(canvas, subject).draw();
}

} // namespace keyglass
