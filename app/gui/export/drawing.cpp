#include "app/gui/export/drawing.h"

#include "app/gui/export/markup.h"
#include "app/gui/export/svgsurface.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

void paintOn(QPaintDevice& device, const Drawing& drawing)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, drawing.size.toSize()), drawing.background);
    painter.setRenderHint(QPainter::Antialiasing);
    drawing.paint(painter);
}

} // namespace

QImage imageOf(const Drawing& drawing)
{
    constexpr int pixelsPerUnit = 2;
    QImage image(drawing.size.toSize() * pixelsPerUnit, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelsPerUnit);
    paintOn(image, drawing);
    return image;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray svgOf(const Drawing& drawing, const QString& overlay)
{
    const QSize size = drawing.size.toSize();
    SvgSurface surface(size);
    paintOn(surface, drawing);
    return uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" role="img" )"
           uR"(aria-label="%3" %4>%5%6</svg>)"_s
               .arg(QString::number(size.width()), QString::number(size.height()), asMarkup(drawing.title),
                    SvgSurface::inheritedAttributes(), surface.elements(), overlay)
               .toUtf8();
}

} // namespace keyglass
