#include "app/gui/export/exporter.h"

#include "app/core/textfile.h"
#include "app/gui/export/bands.h"
#include "app/gui/export/pdfhandout.h"
#include "app/gui/export/webpage.h"

#include <QFileInfo>
#include <QImage>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

QByteArray handoutFile(Material material, ExportRequest request, const Pulse& pulse)
{
    const bool onPaper = exportFormatOf(request.path) == ExportFormat::Pdf;
    if (onPaper)
        request.staging.theme = &Theme::light();
    constexpr double playingShare = 0.3;
    Handout handout = storyboard(std::move(material), request.excerpt, request.staging,
                                 [&pulse](double done) { pulse(done * playingShare); });
    handout.title = printable(QFileInfo(request.path).completeBaseName());
    const Pulse writing = [&pulse](double done) { pulse(playingShare + done * (1 - playingShare)); };
    return onPaper ? pdfOf(handout, writing) : htmlOf(handout, writing);
}

} // namespace

std::optional<ExportFormat> exportFormatOf(const QString& path)
{
    using enum ExportFormat;
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto& [name, format] :
         {std::pair{"png"_L1, Png}, {"svg"_L1, Svg}, {"pdf"_L1, Pdf}, {"html"_L1, Html}, {"htm"_L1, Html}}) {
        if (suffix == name)
            return format;
    }
    return std::nullopt;
}

QString exportRun(Material material, const ExportRequest& request, const Pulse& pulse)
{
    try {
        if (const auto format = exportFormatOf(request.path);
            format == ExportFormat::Pdf || format == ExportFormat::Html)
            return writeFile(request.path, handoutFile(std::move(material), request, pulse));
        const Chapter chapter = still(std::move(material), request.excerpt, request.staging, pulse);
        return savePicture(stepDrawing(chapter.command, chapter.slides.front(), *request.staging.theme), request.path);
    } catch (const ExportRefused& refusal) {
        return refusal.reason;
    }
}

QString savePicture(const Drawing& drawing, const QString& path)
{
    return writeFile(path, exportFormatOf(path) == ExportFormat::Svg ? svgOf(drawing) : pngOf(imageOf(drawing)));
}

} // namespace keyglass
