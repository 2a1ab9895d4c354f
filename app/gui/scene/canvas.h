#pragma once

#include "app/gui/scene/scene.h"
#include "app/gui/scene/theme.h"

#include <optional>
#include <vector>

namespace keyglass {

constexpr Qt::Alignment flushLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment flushRight = Qt::AlignRight | Qt::AlignVCenter;

// One part of a block of memory, or of a bar.
struct Field {
    QString id;
    QString text;
    QString caption;
    qreal weight = 1;
    QColor fill; // invalid for hatched, unused room
    QString tip;
    Type type = Type::Code;
    Shape::Overflow overflow = Shape::Overflow::MustFit;
};

struct LegendItem {
    QString text;
    QColor fill = Qt::transparent;
    QColor stroke = Qt::transparent;
    bool dashed = false;
    bool hatched = false;
};

// Builds a scene from the pieces that all views share. Lengths are logical: the stage scales them to fit.
class Canvas {
public:
    // No view gets less room than this.
    static constexpr QSizeF minimumSize{980, 410};
    static constexpr qreal margin = 18;
    static constexpr qreal lineHeight = 18;

    Canvas(QSizeF size, const Theme& colours) : theme(colours), m_size(size) {}

    qreal width() const { return m_size.width(); }
    qreal height() const { return m_size.height(); }
    // Inside the margins.
    QRectF area() const { return QRectF({}, m_size).adjusted(margin, 8, -margin, -6); }
    Scene takeScene() { return std::move(m_scene); }

    Shape& box(const QString& id, const QRectF& rect, const QColor& fill = Qt::transparent);
    Shape& text(const QString& id, const QRectF& rect, const QString& content, Type type, const QColor& ink,
                Qt::Alignment alignment = flushLeft);
    // One line that starts at the point.
    Shape& title(const QString& id, QPointF topLeft, qreal width, const QString& content);
    Shape& note(const QString& id, QPointF topLeft, qreal width, const QString& content);
    Shape& paragraph(const QString& id, const QRectF& rect, const QString& content);
    Shape& line(const QString& id, QPointF start, QPointF end, const QColor& colour);
    // It leaves the start along one vector, and comes into the end from the direction of the other.
    Shape& arrow(const QString& id, QPointF start, QPointF leave, QPointF end, QPointF approach, const QColor& colour);
    Shape& mosaic(const QString& id, const QRectF& rect, QList<QRgb> tiles, int columns);
    // Unless the picture is clickable, it is drawn only if it shows a setting of the server, as chosen or not.
    Shape& button(const QString& id, const QRectF& rect, const QString& label, Action action,
                  std::optional<bool> chosen = {});
    // The text, within a form such as "%1 Click to open it." if the picture is clickable.
    QString inviting(const QString& form, const QString& text) const { return clickable ? form.arg(text) : text; }
    // A track, filled from the left.
    void bar(const QString& id, const QRectF& rect, qreal share, const QColor& colour);
    // Side by side in the rectangle by weight, with captions below it. Returns their rectangles.
    std::vector<QRectF> fields(const QString& id, const QRectF& rect, const std::vector<Field>& parts);
    void legend(const QString& id, QPointF topLeft, const std::vector<LegendItem>& items);

    const Theme& theme;
    // False in a handout, which must offer nothing that its reader cannot do.
    bool clickable = true;

private:
    QSizeF m_size;
    Scene m_scene;
    Shape m_leftOut;
};

// Equal cells, row by row, as large as fit.
struct Grid {
    // The cell's width is about `aspect` times its height.
    static Grid fitting(const QRectF& area, int count, qreal aspect, qreal tallest, qreal gap);
    QRectF cell(int index) const;
    QRectF bounds(int count) const;

    QPointF origin;
    QSizeF pitch;
    qreal gap = 0;
    int columns = 1;
};

} // namespace keyglass
