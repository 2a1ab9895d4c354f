#include "app/gui/scene/typesetter.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QStaticText>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int typeCount = 6;

// Shaping text costs far more than drawing it, and a scene's labels mostly repeat from frame to frame.
class Face {
public:
    struct Line {
        QStaticText text;
        qreal width = 0;
    };

    explicit Face(Type type) : font(fontFor(type)), metrics(font) {}

    const Line& line(const QString& text)
    {
        if (const Line* known = m_lines.object(text))
            return *known;
        auto* made = new Line{QStaticText(text), metrics.horizontalAdvance(text)};
        made->text.setTextFormat(Qt::PlainText);
        // Or its height is that of the default font until it has been drawn once.
        made->text.prepare({}, font);
        m_lines.insert(text, made);
        return *made;
    }

    QFont font;
    QFontMetricsF metrics;

private:
    QCache<QString, Line> m_lines{4096};
};

// Fonts must not outlive the application object.
class Faces : public QObject {
public:
    using QObject::QObject;

    std::array<Face, typeCount> all{Face(Type::Small),   Face(Type::Body), Face(Type::Strong),
                                    Face(Type::Heading), Face(Type::Code), Face(Type::SmallCode)};
};

Face& faceFor(Type type)
{
    static auto* const faces = new Faces(QGuiApplication::instance());
    return faces->all[static_cast<std::size_t>(type)];
}

// Boxes keep their text off their edges.
QRectF textRect(const Shape& shape)
{
    if (shape.fill.alpha() == 0 && shape.strokeWidth <= 0)
        return shape.rect;
    const qreal inset = shape.alignment.testFlag(Qt::AlignHCenter) ? 1 : 8;
    return shape.rect.adjusted(inset, 0, -inset, 0);
}

int wrapFlags(const Shape& shape)
{
    return static_cast<int>(shape.alignment.toInt()) | Qt::TextWordWrap;
}

} // namespace

QFont fontFor(Type type)
{
    constexpr std::array<int, typeCount> pixelSizes{12, 13, 13, 17, 13, 11};
    const bool code = type == Type::Code || type == Type::SmallCode;
    QFont font({code ? u"JetBrains Mono"_s : u"Inter"_s, u"Noto Sans CJK SC"_s});
    font.setStyleHint(code ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(pixelSizes[static_cast<std::size_t>(type)]);
    font.setWeight(type == Type::Strong || type == Type::Heading ? QFont::DemiBold : QFont::Normal);
    // Hinted widths would not scale with the picture.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal textWidth(const QString& text, Type type)
{
    return faceFor(type).line(text).width;
}

bool textFits(const Shape& shape)
{
    const QRectF rect = textRect(shape);
    if (shape.overflow == Shape::Overflow::Wrap)
        return faceFor(shape.type).metrics.boundingRect(rect, wrapFlags(shape), shape.text).height() <= rect.height();
    return shape.text.isEmpty() || shape.overflow != Shape::Overflow::MustFit ||
           textWidth(shape.text, shape.type) <= rect.width();
}

void drawText(QPainter& painter, const Shape& shape)
{
    Face& face = faceFor(shape.type);
    const QRectF rect = textRect(shape);
    painter.setFont(face.font);
    painter.setPen(shape.ink);
    if (shape.overflow == Shape::Overflow::Wrap) {
        painter.drawText(rect, wrapFlags(shape), shape.text);
        return;
    }

    const Face::Line* line = &face.line(shape.text);
    if (line->width > rect.width()) {
        const Qt::TextElideMode cut = shape.overflow == Shape::Overflow::CutStart ? Qt::ElideLeft : Qt::ElideRight;
        line = &face.line(face.metrics.elidedText(shape.text, cut, rect.width()));
    }
    qreal left = rect.left();
    if (shape.alignment.testFlag(Qt::AlignHCenter))
        left += (rect.width() - line->width) / 2;
    else if (shape.alignment.testFlag(Qt::AlignRight))
        left = rect.right() - line->width;
    // By the line's own height: Chinese text comes from a taller font.
    painter.drawStaticText(QPointF(left, rect.center().y() - line->text.size().height() / 2), line->text);
}

} // namespace keyglass
