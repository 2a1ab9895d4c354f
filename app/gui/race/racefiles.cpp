#include "app/gui/race/racefiles.h"

#include "app/gui/export/drawing.h"
#include "app/gui/scene/scenepainter.h"
#include "app/gui/widgets/look.h"
#include "app/race/exports.h"

#include <QImage>

namespace keyglass {
namespace {

constexpr int pictureWidth = 1100;

QByteArray pictureOf(const RaceShot& shot, RaceExport form)
{
    const QSize size(pictureWidth, qRound(raceHeight(shot, pictureWidth)));
    Canvas canvas(size, currentTheme());
    layOutRace(canvas, shot, {});
    const Drawing drawing{size, currentTheme().card, QStringLiteral("Keyglass"),
                          [scene = canvas.takeScene()](QPainter& painter) { paintScene(painter, scene); }};
    return form == RaceExport::Png ? pngOf(imageOf(drawing)) : svgOf(drawing);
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
