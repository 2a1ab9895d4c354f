#include "app/gui/export/svgsurface.h"

#include "app/gui/export/markup.h"
#include "app/gui/scene/typesetter.h"

#include <QMap>
#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <span>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int dotsPerInch = 96;

qreal rounded(qreal value)
{
    return std::round(value * 10) / 10;
}

QString number(qreal value)
{
    return QString::number(rounded(value));
}

QString attribute(QLatin1StringView name, const QString& value)
{
    return u' ' + name + u"=\""_s + value + u'"';
}

QString familyAttribute(const QFont& font)
{
    const QString generic = font.styleHint() == QFont::Monospace ? u",monospace"_s : u",sans-serif"_s;
    return attribute("font-family"_L1, asMarkup(font.families().join(u',')) + generic);
}

// Relative moves are the shorter. They are taken between rounded points, so that errors do not add up.
QString pathData(const QPainterPath& path)
{
    QString data;
    QPointF pen;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPointF point(rounded(element.x), rounded(element.y));
        const QPointF move = element.isMoveTo() ? point : point - pen;
        data += "Mlc "_L1[element.type] + number(move.x()) + u' ' + number(move.y());
        if (element.isMoveTo())
            start = point;
        // A curve's three points are all measured from where it starts.
        if (index + 1 == path.elementCount() || path.elementAt(index + 1).type != QPainterPath::CurveToDataElement)
            pen = point;
    }
    return pen == start ? data + u'z' : data;
}

} // namespace

class SvgSurface::Engine : public QPaintEngine {
public:
    Engine() : QPaintEngine(AllFeatures) {}

    const QString& elements() const { return m_elements; }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override
    {
        add({});
        return true;
    }

    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, fill() + stroke()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode == PolylineMode ? stroke() : fill() + stroke());
    }

    // A mosaic's thousands of tiles, which never overlap, become one path for each colour.
    using QPaintEngine::drawRects;
    void drawRects(const QRectF* rects, int count) override
    {
        if (painter()->testRenderHint(QPainter::Antialiasing) || painter()->pen().style() != Qt::NoPen) {
            QPaintEngine::drawRects(rects, count);
            return;
        }
        for (const QRectF& rect : std::span(rects, static_cast<std::size_t>(count))) {
            const QRectF tile = painter()->transform().mapRect(rect);
            const QString width = number(rounded(tile.right()) - rounded(tile.left()));
            m_tiles[fill()] += u"M%1 %2h%3v%4h-%3z"_s.arg(number(tile.left()), number(tile.top()), width,
                                                          number(rounded(tile.bottom()) - rounded(tile.top())));
        }
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        const QString text = item.text();
        if (text.trimmed().isEmpty())
            return;
        const QFont font = item.font();
        const QPointF start = painter()->transform().map(origin);
        QString element = u"<text"_s + attribute("x"_L1, number(start.x())) + attribute("y"_L1, number(start.y())) +
                          attribute("font-size"_L1, number(font.pixelSize() * painter()->transform().m22())) +
                          colour("fill"_L1, painter()->pen().color());
        if (font.families() != m_usualFamilies)
            element += familyAttribute(font);
        if (font.weight() != QFont::Normal)
            element += attribute("font-weight"_L1, QString::number(font.weight()));
        // In whatever font the reader has, the text takes the room that it was given.
        if (text.size() > 1)
            element += attribute("textLength"_L1, number(item.width() * scale())) +
                       attribute("lengthAdjust"_L1, u"spacingAndGlyphs"_s);
        if (text != text.simplified())
            element += attribute("xml:space"_L1, u"preserve"_s);
        add(element + u'>' + asMarkup(text) + u"</text>"_s);
    }

private:
    qreal scale() const { return painter()->transform().m11(); }

    QString colour(QLatin1StringView role, const QColor& value) const
    {
        const qreal opacity = value.alphaF() * painter()->opacity();
        return attribute(role, value.name()) +
               (opacity < 1 ? u" %1-opacity=\"%2\""_s.arg(role, QString::number(opacity, 'g', 2)) : QString());
    }

    QString fill() const
    {
        const QBrush& brush = painter()->brush();
        return brush.style() == Qt::NoBrush ? QString() : colour("fill"_L1, brush.color());
    }

    QString stroke() const
    {
        const QPen& pen = painter()->pen();
        if (pen.style() == Qt::NoPen)
            return {};
        const qreal width = pen.widthF() * scale();
        QStringList dashes;
        for (const qreal length : pen.dashPattern())
            dashes += number(length * width);
        return colour("stroke"_L1, pen.color()) + attribute("stroke-width"_L1, number(width)) +
               (dashes.isEmpty() ? QString() : attribute("stroke-dasharray"_L1, dashes.join(u' ')));
    }

    static QString pathElement(const QString& data, const QString& style)
    {
        return u"<path"_s + attribute("d"_L1, data) + style + u"/>"_s;
    }

    void addPath(const QPainterPath& path, const QString& style)
    {
        if (!path.isEmpty())
            add(pathElement(pathData(painter()->transform().map(path)), style));
    }

    void add(const QString& element)
    {
        for (const auto& [style, data] : m_tiles.asKeyValueRange())
            m_elements += pathElement(data, style);
        m_tiles.clear();
        m_elements += element;
    }

    QString m_elements;
    QMap<QString, QString> m_tiles;
    QStringList m_usualFamilies = fontFor(keyglass::Type::Body).families();
};

SvgSurface::SvgSurface(QSize size) : m_size(size), m_engine(std::make_unique<Engine>()) {}

SvgSurface::~SvgSurface() = default;

QString SvgSurface::inheritedAttributes()
{
    return u"fill=\"none\""_s + familyAttribute(fontFor(Type::Body));
}

QString SvgSurface::elements() const
{
    return m_engine->elements();
}

QPaintEngine* SvgSurface::paintEngine() const
{
    return m_engine.get();
}

int SvgSurface::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    case PdmDepth:
        return 32;
    default:
        return 0;
    }
}

} // namespace keyglass
