#include "app/gui/scene/typesetter.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QStaticText>

#include <map>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Shaping text costs far more than drawing it, and a scene's labels mostly repeat from frame to frame.
class Face {
public:
    struct Line {
        QStaticText text;
        qreal width = 0;
    };

    Face(Type type, int pixels) : font(fontOfSize(type, pixels)), metrics(font) {}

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

    std::map<std::pair<Type, int>, Face> all;
};

Face& faceFor(Type type, Lettering lettering = {})
{
    static auto* const faces = new Faces(QGuiApplication::instance());
    return faces->all.try_emplace({type, lettering.growth}, type, typeSize(type, lettering)).first->second;
}

qreal squeezeOf(Lettering lettering)
{
    return lettering.narrow ? 0.84 : 1;
}

int wrapFlags(const Shape& shape)
{
    return static_cast<int>(shape.alignment.toInt()) | Qt::TextWordWrap;
}

qreal leftOfLine(const Shape& shape, qreal width)
{
    const QRectF rect = textRect(shape);
    if (shape.alignment.testFlag(Qt::AlignHCenter))
        return rect.center().x() - width / 2;
    return shape.alignment.testFlag(Qt::AlignRight) ? rect.right() - width : rect.left();
}

} // namespace

int typeSize(Type type, Lettering lettering)
{
    constexpr std::array pixelSizes{12, 13, 13, 17, 13, 11};
    return pixelSizes[static_cast<std::size_t>(type)] + lettering.growth;
}

QFont fontFor(Type type)
{
    return fontOfSize(type, typeSize(type));
}

QFont fontOfSize(Type type, int pixels)
{
    const bool code = type == Type::Code || type == Type::SmallCode;
    QFont font({code ? u"JetBrains Mono"_s : u"Inter"_s, u"Noto Sans CJK SC"_s});
    font.setStyleHint(code ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(type == Type::Strong || type == Type::Heading ? QFont::DemiBold : QFont::Normal);
    // Hinted widths would not scale with the picture.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal textWidth(const QString& text, Type type)
{
    return faceFor(type).line(text).width;
}

// Boxes keep their text off their edges.
QRectF textRect(const Shape& shape)
{
    if (!shape.hasBody())
        return shape.rect;
    const qreal inset = shape.alignment.testFlag(Qt::AlignHCenter) ? 1 : 8;
    return shape.rect.adjusted(inset, 0, -inset, 0);
}

QRectF inkOf(const Shape& shape, Lettering lettering)
{
    Face& face = faceFor(shape.type, lettering);
    if (shape.overflow == Shape::Overflow::Wrap)
        return face.metrics.boundingRect(textRect(shape), wrapFlags(shape), shape.text);
    const qreal width = face.line(shape.text).width * squeezeOf(lettering);
    const qreal height = typeSize(shape.type, lettering);
    return {leftOfLine(shape, width), shape.rect.center().y() - height / 2, width, height};
}

bool textFits(const Shape& shape)
{
    if (shape.overflow == Shape::Overflow::Wrap)
        return inkOf(shape, shape.lettering).height() <= shape.rect.height();
    return shape.text.isEmpty() || shape.overflow != Shape::Overflow::MustFit ||
           inkOf(shape, shape.lettering).width() <= textRect(shape).width();
}

void drawText(QPainter& painter, const Shape& shape)
{
    Face& face = faceFor(shape.type, shape.lettering);
    const QRectF rect = textRect(shape);
    painter.setFont(face.font);
    // Qt has a fast path for text in a see-through colour, but none for a see-through painter.
    QColor ink = shape.ink;
    ink.setAlphaF(ink.alphaF() * static_cast<float>(shape.opacity));
    painter.setOpacity(1);
    painter.setPen(ink);
    if (shape.overflow == Shape::Overflow::Wrap) {
        painter.drawText(rect, wrapFlags(shape), shape.text);
        return;
    }

    const qreal squeeze = squeezeOf(shape.lettering);
    const Face::Line* line = &face.line(shape.text);
    if (line->width * squeeze > rect.width()) {
        const Qt::TextElideMode cut = shape.overflow == Shape::Overflow::CutStart ? Qt::ElideLeft : Qt::ElideRight;
        line = &face.line(face.metrics.elidedText(shape.text, cut, rect.width() / squeeze));
    }
    // By the line's own height: Chinese text comes from a taller font.
    const QPointF corner(leftOfLine(shape, line->width * squeeze) / squeeze,
                         rect.center().y() - line->text.size().height() / 2);
    if (!shape.lettering.narrow) {
        painter.drawStaticText(corner, line->text);
        return;
    }
    painter.save();
    painter.scale(squeeze, 1);
    painter.drawStaticText(corner, line->text);
    painter.restore();
}

} // namespace keyglass
