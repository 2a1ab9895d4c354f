#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <QString>

#include <array>
#include <deque>
#include <string>
#include <variant>

// A picture as plain data. Views lay one out, and one painter draws and animates them all.
namespace keyglass {

enum class Type : std::uint8_t { Small, Body, Strong, Heading, Code, SmallCode };

// How a label departs from its type, to be read from afar.
struct Lettering {
    int growth = 0; // in pixels of type size
    bool narrow = false;

    bool operator==(const Lettering&) const = default;
};

struct KeyRef {
    int database = 0;
    std::string name;

    bool operator==(const KeyRef&) const = default;
};

// What a click does: type a command, select a key, or set a knob, which is a number in the view's own state.
struct TypeCommand {
    QString line;

    bool operator==(const TypeCommand&) const = default;
};

struct SetKnob {
    QString name;
    qint64 value = 0;

    bool operator==(const SetKnob&) const = default;
};

using Action = std::variant<std::monostate, TypeCommand, KeyRef, SetKnob>;

struct Shape {
    enum class Kind : std::uint8_t { Box, Line, Arrow, Mosaic };
    // Text that is too wide. A label of our own must fit; users' text may be cut.
    enum class Overflow : std::uint8_t { MustFit, CutEnd, CutStart, Wrap };

    // The same thing has the same id in every scene, which is how it moves from where it was.
    QString id;
    Kind kind = Kind::Box;
    QRectF rect;
    std::array<QPointF, 4> curve; // a cubic
    QColor fill = Qt::transparent;
    QColor stroke = Qt::transparent;
    qreal strokeWidth = 0;
    qreal radius = 3;
    bool dashed = false;
    bool hatched = false;
    qreal opacity = 1;
    qreal drawnShare = 1; // of a curve

    QString text;
    Type type = Type::Body;
    QColor ink;
    Qt::Alignment alignment = Qt::AlignCenter;
    Overflow overflow = Overflow::MustFit;
    Lettering lettering;
    bool trails = false; // it continues the line of the shape before it, and moves on when that one's text grows

    QList<QRgb> tiles; // a mosaic's, row by row
    int columns = 0;

    QString origin;   // the shape that it flies out of when it appears
    QPointF exitMove; // how it drifts as it fades away
    QString tip;
    Action action;

    Shape& label(QString content, Type style, QColor colour, Qt::Alignment placing = Qt::AlignCenter);
    Shape& outline(QColor colour, qreal width = 1);
    Shape& dash();
    Shape& hatch(QColor colour);
    Shape& round(qreal corner);
    Shape& overflowing(Overflow how);
    Shape& trailing();
    Shape& from(QString originId);
    Shape& leaving(QPointF move);
    Shape& explain(QString explanation);
    Shape& onClick(Action what);

    bool hasBody() const { return fill.alpha() > 0 || strokeWidth > 0; }
    bool operator==(const Shape&) const = default;
};

// In painting order.
using Scene = std::deque<Shape>;

} // namespace keyglass
