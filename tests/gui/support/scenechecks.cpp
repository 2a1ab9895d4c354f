#include "tests/gui/support/scenechecks.h"

#include "app/gui/scene/typesetter.h"
#include "app/narration/narrator.h"

#include <QSet>

#include <ostream>

using namespace Qt::StringLiterals;

void PrintTo(const QString& text, std::ostream* stream) // NOLINT(readability-identifier-naming)
{
    *stream << '"' << text.toStdString() << '"';
}

namespace keyglass::test {
namespace {

// False for a rectangle that is not a number, too.
bool liesWithin(const QRectF& rect, QSizeF size)
{
    return rect.left() >= 0 && rect.top() >= 0 && rect.right() <= size.width() && rect.bottom() <= size.height();
}

const Shape* firstWith(const Scene& scene, QString Shape::* field, const QString& value)
{
    const auto found = std::ranges::find(scene, value, field);
    return found == scene.end() ? nullptr : &*found;
}

} // namespace

Scene sceneOf(const View& view, const Recording& recording, std::size_t position, const ViewState& state, QSizeF size)
{
    Canvas canvas(size, Theme::light());
    view.layOut(canvas, {recording, position, recording.moments[position].sim, state});
    return canvas.takeScene();
}

QString findFlaw(const Scene& scene, QSizeF size)
{
    QSet<QString> ids;
    for (const Shape& shape : scene) {
        if (ids.contains(shape.id))
            return u"two shapes are called "_s + shape.id;
        ids.insert(shape.id);
        if (!liesWithin(shape.rect, size))
            return u"off the canvas: "_s + shape.id;
        if (!textFits(shape))
            return u"%1 is too small for: %2"_s.arg(shape.id, shape.text);
    }
    return {};
}

QString findFlaw(const Recording& recording)
{
    for (std::size_t position = 0; position < recording.moments.size(); ++position) {
        const Moment& moment = recording.moments[position];
        if (narrate(moment.step, moment.sim, recording.input).sentence.isEmpty())
            return u"step %1 has no caption"_s.arg(position + 1);
        for (const View& view : views()) {
            if (const QString flaw = findFlaw(sceneOf(view, recording, position)); !flaw.isEmpty())
                return u"step %1, %2 view: %3"_s.arg(QString::number(position + 1), QString::fromUtf8(view.name), flaw);
        }
    }
    return {};
}

const Shape* shapeWithId(const Scene& scene, const QString& id)
{
    return firstWith(scene, &Shape::id, id);
}

const Shape* shapeWithText(const Scene& scene, const QString& text)
{
    return firstWith(scene, &Shape::text, text);
}

} // namespace keyglass::test
