#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/views/keyedobject.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "engine/store/keylayout.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// One key, block by block: the tables and entries at the left, the value at the right.
class ObjectView {
    Q_DECLARE_TR_FUNCTIONS(ObjectView)

public:
    ObjectView(Canvas& canvas, const Subject& subject) : m_canvas(canvas), m_subject(subject), m_shot(subject.shot) {}

    static void drawWelcome(Canvas& canvas)
    {
        offerCommands(canvas, canvas.area(), tr("Type a command at the left, or click one here"),
                      {{u"SET user:1 hello"_s, tr("Watch one key being built, block by block.")},
                       {u"SET visits 42"_s, tr("See where a number is kept.")},
                       {u"SET token abc EX 60"_s, tr("See where a TTL is kept.")},
                       {u"HSET user:2 name Ada age 36"_s, tr("A small hash is one block: a listpack.")},
                       {u"SIM FILL 12"_s, tr("Many keys: the table grows and rehashes.")}});
    }

    void draw()
    {
        const QPointF door = drawMainValue();
        const QRectF third = valueBlock(2).translated(0, -22);
        drawBesideValue(third);
        const qreal ladderTop = std::max(third.bottom() + 6, m_canvas.area().bottom() - 140);
        drawLadder(m_canvas,
                   {QPointF(robjRow().left(), ladderTop), QPointF(robjRow().right(), m_canvas.area().bottom())},
                   m_subject.shot.sim.heap, ladderRequest(m_subject));
        drawKeyBlocks(m_canvas, m_subject, door);
        if (m_subject.key != nullptr)
            drawBudget(m_canvas, m_subject);
    }

private:
    QRectF valueBlock(int row) const
    {
        return {valueColumn, blockTop(m_canvas, row), m_canvas.width() - valueColumn - 12, blockHeight};
    }
    QRectF robjRow() const { return fieldRow(valueBlock(1)).translated(0, -12); }
    const Object* secondValue() const { return m_subject.key != nullptr ? m_subject.looseValue() : nullptr; }

    void drawValue(const QRectF& block, const Object& value, const ValueLook& look)
    {
        if (isString(value))
            drawStringValue(m_canvas, block, m_shot, value, look);
        else
            drawCollectionValue(m_canvas, block, m_shot, value, look);
    }

    // Returns where a pointer to it ends.
    QPointF drawMainValue()
    {
        const QRectF row = fieldRow(valueBlock(0));
        if (const Object* value = m_subject.mainValue()) {
            const bool linked = m_subject.key != nullptr;
            if (value->header != noBlock || value->encoding == Encoding::SharedInt) {
                m_canvas
                    .line(u"zoom.left"_s, row.bottomLeft() + QPointF(0, 2), robjRow().topLeft(), m_canvas.theme.line)
                    .dash();
                m_canvas
                    .line(u"zoom.right"_s, row.bottomLeft() + QPointF(robjWidth, 19), robjRow().topRight(),
                          m_canvas.theme.line)
                    .dash();
                drawRobj(m_canvas, robjRow(), m_shot, *value, linked,
                         isString(*value) ? stringPointer(m_shot.sim, *value) : collectionPointer(m_shot.sim, *value));
            }
            const bool active =
                m_subject.spot == Spot::Value || (m_subject.spot == Spot::LooseValue && secondValue() == nullptr);
            drawValue(valueBlock(0), *value, {tr("value"), active, linked});
        }
        return {row.left() - 1, row.center().y()};
    }

    // The value that is coming or going, or else the LFU bits.
    void drawBesideValue(const QRectF& block)
    {
        if (const Object* second = secondValue()) {
            // A shared integer that replaces itself is one object.
            if (m_subject.mainValue() != nullptr && valueId(*second) == valueId(*m_subject.mainValue()))
                return;
            const bool old = isOneOf<step::ValueSwapped, step::EffortWeighed>(m_shot.step());
            drawValue(block, *second, {old ? tr("old value") : tr("new value"), m_subject.spot == Spot::LooseValue});
        } else if (const auto* freed = m_subject.stepHere<step::ValueFreed>()) {
            drawFreed(m_canvas, u"value"_s, m_subject.key != nullptr ? block : valueBlock(0), freed->bytes);
        } else if (const auto* handed = m_subject.stepHere<step::HandedToBackground>()) {
            drawHandedOver(m_canvas, m_subject.key != nullptr ? block : valueBlock(0), handed->bytes);
        } else if (m_subject.key != nullptr && m_shot.sim.config.usesLfu()) {
            drawLfuBits(m_canvas, block, m_shot, m_subject.key->value);
        }
    }

    Canvas& m_canvas;
    const Subject& m_subject;
    const Shot& m_shot;
};

} // namespace

std::uint64_t ladderRequest(const Subject& subject)
{
    if (const auto* block = subject.stepHere<step::Allocated>())
        return block->requested;
    if (const auto* built = subject.stepHere<step::ObjectBuilt>())
        return built->requested;
    if (const auto* grown = subject.stepHere<step::SdsGrown>())
        return grown->requested;
    if (const auto* resize = subject.stepHere<step::TableResized>())
        return resize->to * subject.db.keys.type().bucketBytes;
    const Object* value = subject.mainValue();
    if (value == nullptr)
        return 0;
    const Simulation& sim = subject.shot.sim;
    return isString(*value) ? mainRequest(sim.heap, *value) : collectionRequest(sim, *value);
}

void layOutObject(Canvas& canvas, const Shot& shot)
{
    const std::optional<KeyRef> key = shot.subject();
    if (!key) {
        if (canvas.clickable)
            ObjectView::drawWelcome(canvas);
        return;
    }
    if (const Subject subject(shot, *key); showsInside(subject))
        layOutInside(canvas, subject);
    else if (shot.sim.profile().keys->embedsKey)
        layOutKeyedObject(canvas, subject);
    else
        ObjectView(canvas, subject).draw();
}

} // namespace keyglass
