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

// The words go with the first side's chapter.
Handout interleaved(std::vector<Handout> sides, const QStringList& names)
{
    Handout whole{.theme = sides.front().theme, .closing = sides.front().closing};
    QStringList origins;
    for (const Handout& side : sides)
        origins << side.origin;
    origins.removeDuplicates();
    whole.origin = origins.join(u" · "_s);
    for (std::size_t index = 0; index < sides.front().chapters.size(); ++index) {
        for (qsizetype side = 0; Handout& handout : sides) {
            Chapter& chapter = whole.chapters.emplace_back(std::move(handout.chapters[index]));
            if (side > 0)
                chapter.annotation = {};
            if (const QString& name = names[side++]; !name.isEmpty())
                chapter.command += u"   [%1]"_s.arg(printable(name));
        }
    }
    return whole;
}

QByteArray handoutFile(std::vector<Material> sides, ExportRequest request, const Pulse& pulse)
{
    const bool onPaper = exportFormatOf(request.path) == ExportFormat::Pdf;
    if (onPaper)
        request.staging.theme = &Theme::light();
    constexpr double playingShare = 0.3;
    std::vector<Handout> played;
    QStringList names;
    const Pulse playing = [&](double done) {
        pulse((static_cast<double>(played.size()) + done) / static_cast<double>(sides.size()) * playingShare);
    };
    for (Material& side : sides) {
        names << side.side;
        played.push_back(storyboard(std::move(side), request.excerpt, request.staging, playing));
    }
    Handout handout = interleaved(std::move(played), names);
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
    if (const auto format = exportFormatOf(request.path); format == ExportFormat::Pdf || format == ExportFormat::Html) {
        std::vector<Material> sides;
        sides.push_back(std::move(material));
        return exportHandout(std::move(sides), request, pulse);
    }
    try {
        const Chapter chapter = still(std::move(material), request.excerpt, request.staging, pulse);
        const Annotation& said = chapter.annotation;
        const Still step{QStringList{said.caption, said.question, said.answer}.join(u' ').trimmed(),
                         chapter.command,
                         {{.reply = chapter.reply, .slide = chapter.slides.front()}}};
        return savePicture(stepDrawing(step, *request.staging.theme), request.path);
    } catch (const ExportRefused& refusal) {
        return refusal.reason;
    }
}

QString exportHandout(std::vector<Material> sides, const ExportRequest& request, const Pulse& pulse)
{
    try {
        return writeFile(request.path, handoutFile(std::move(sides), request, pulse));
    } catch (const ExportRefused& refusal) {
        return refusal.reason;
    }
}

QString savePicture(const Drawing& drawing, const QString& path)
{
    return writeFile(path, exportFormatOf(path) == ExportFormat::Svg ? svgOf(drawing) : pngOf(imageOf(drawing)));
}

} // namespace keyglass
