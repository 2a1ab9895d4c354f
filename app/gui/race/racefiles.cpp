#include "app/gui/race/racefiles.h"

#include "app/gui/scene/scenepainter.h"
#include "app/gui/widgets/look.h"
#include "app/race/exports.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace keyglass {
namespace {

constexpr int pictureWidth = 1100;
constexpr int pixelsPerUnit = 2;

void paintRace(QPaintDevice& device, const RaceShot& shot, QSize size)
{
    Canvas canvas(size, currentTheme());
    layOutRace(canvas, shot, {});
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), currentTheme().card);
    paintScene(painter, canvas.takeScene());
}

QByteArray pictureOf(const RaceShot& shot, RaceExport form)
{
    const QSize size(pictureWidth, qRound(raceHeight(shot, pictureWidth)));
    QBuffer file;
    if (form == RaceExport::Png) {
        QImage image(size * pixelsPerUnit, QImage::Format_RGB32);
        image.setDevicePixelRatio(pixelsPerUnit);
        paintRace(image, shot, size);
        image.save(&file, "PNG");
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setViewBox(QRect({}, size));
        svg.setSize(size);
        svg.setTitle(QStringLiteral("Keyglass"));
        paintRace(svg, shot, size);
    }
    return file.data();
}

} // namespace

QByteArray exportRace(const RaceShot& shot, RaceExport form)
{
    switch (form) {
    case RaceExport::ResultsCsv:
        return resultsCsv(shot.run.result);
    case RaceExport::SurvivorsCsv:
        return survivorsCsv(shot.run.result);
    case RaceExport::Json:
        return resultsJson(shot.run.result);
    default:
        return pictureOf(shot, form);
    }
}

} // namespace keyglass
