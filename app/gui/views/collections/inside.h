#pragma once

#include "app/gui/views/subject.h"

// What the pictures of the encodings share.
namespace keyglass {

class Listpack;

// Of the line that names the encoding.
constexpr qreal insideTitleTop = 63;

// The element that the command is about. It holds for all the command's steps, so that the page stays put.
struct Interest {
    std::optional<Bytes> name;
    // It may lie past the end, as the element may be yet to come or gone.
    std::uint64_t index = 0;
    // This very step looks for the element or changes it, and after it the element is there.
    bool current = false;
    bool present = false;
};

// The block that the ladder of size classes shows.
struct Request {
    std::uint64_t bytes = 0;
    QString block;
};

QString valueKnob(QStringView name);

// One collection while it is drawn.
class Inside {
public:
    // The key must exist.
    Inside(Canvas& target, const Subject& of);

    // Held below the limit, which must not be 0.
    std::optional<std::uint64_t> knob(const QString& name, std::uint64_t limit) const;
    // It follows the element through every form. Equal items of a list are told apart by their order on screen.
    QString idFor(const Bytes& name);
    // A box with the user's text. A conversion moves it from where the old form had it, or else out of that form.
    Shape& drawText(const QString& id, const QRectF& rect, const QString& text, const QColor& fill);
    void mark(const QRectF& rect);
    // Beside the title.
    void drawLegend(const std::vector<LegendItem>& items);

    Canvas& canvas;
    const Theme& theme;
    const Subject& subject;
    const Simulation& sim;
    const Object& value;
    Interest interest;

private:
    QHash<QString, int> m_uses;
};

// A quicklist's node holds the items from the first on.
Request drawListpack(Inside& inside, const QRectF& area, const Listpack& pack, std::uint64_t firstItem = 0);
Request drawIntset(Inside& inside, const QRectF& area);
Request drawQuicklist(Inside& inside, const QRectF& area);
Request drawHashTable(Inside& inside, const QRectF& area);
Request drawSkiplist(Inside& inside, const QRectF& area);

} // namespace keyglass
