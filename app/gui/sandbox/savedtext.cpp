#include "app/gui/sandbox/savedtext.h"

#include "engine/timeline/rebuild.h"

#include <QCoreApplication>

namespace keyglass {
namespace {

struct SavedText {
    Q_DECLARE_TR_FUNCTIONS(SavedText)
};

FileContent tooLarge()
{
    return {.error = SavedText::tr("The sandbox cannot be saved: its script would pass the limit of %1 MiB.")
                         .arg(textFileLimit >> 20)};
}

QByteArray repeatingText(const Timeline& timeline, const Comments& comments)
{
    QByteArray bytes = scriptHeader(timeline.setup());
    for (std::size_t number = 1; number <= timeline.size(); ++number) {
        bytes += commentsAbove(number, comments);
        timeline.unpack(number, [&bytes](const Input& input) { bytes += scriptLine(input); });
    }
    return bytes + closingText(timeline.size(), comments);
}

QByteArray rebuildingText(const Simulation& sim)
{
    QByteArray bytes = scriptHeader(setupToRebuild(sim)) + "# " + rebuildingNotice().toUtf8() + '\n';
    listInputsToRebuild(sim, [&bytes](const Input& input) {
        bytes += scriptLine(input);
        return bytes.size() <= textFileLimit;
    });
    return bytes;
}

} // namespace

FileContent savedText(const Timeline& timeline, const Comments& comments)
{
    const bool whole = timeline.forgotten() == 0;
    if (!whole && std::cmp_greater(timeline.present().payloadBytes, textFileLimit))
        return tooLarge();
    QByteArray bytes = whole ? repeatingText(timeline, comments) : rebuildingText(timeline.present());
    return bytes.size() <= textFileLimit ? FileContent{std::move(bytes)} : tooLarge();
}

QString rebuildingNotice()
{
    return SavedText::tr("Clients sent more commands than are kept, so the script rebuilds the keys, values, TTLs and "
                         "options instead of repeating the run. Memory layout, idle times and statistics will differ.");
}

} // namespace keyglass
