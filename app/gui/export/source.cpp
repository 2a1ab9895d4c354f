#include "app/gui/export/source.h"

#include "app/gui/export/storyboard.h"
#include "app/gui/present/differences.h"
#include "app/gui/present/screen.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/replylog.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"

#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

template <typename Widget>
Widget* shownIn(const QWidget& window)
{
    const QList<Widget*> all = window.findChildren<Widget*>();
    const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
    return shown == all.end() ? nullptr : *shown;
}

QString figuresOf(const std::vector<Side>& sides, std::size_t side)
{
    QStringList figures;
    for (const PairedFigure& pair :
         pairFigures(sides[0].stage.view(), sides[0].player.shownState(), sides[1].player.shownState()))
        figures << pair.names[side] + u' ' + pair.values[side];
    return figures.join(u"  ·  "_s);
}

} // namespace

std::optional<Source> Source::in(const QWidget& window)
{
    if (auto* page = shownIn<SandboxPage>(window)) {
        return Source{
            {{page->player(), page->stage()}}, nullptr, *page, [page](const QString& text, Transcript::Tone tone) {
                page->console().transcript().addLine(text, tone);
            }};
    }
    auto* screen = shownIn<Screen>(window);
    if (screen == nullptr)
        return std::nullopt;
    return Source{screen->talk().sides(), &screen->talk(), *screen,
                  [screen](const QString& text, Transcript::Tone tone) {
                      tone == Transcript::Tone::Error ? screen->report(text) : screen->setNotice(text);
                  }};
}

std::size_t Source::commandNumber() const
{
    const std::size_t number = player().recording().number + (talk != nullptr && talk->isAhead() ? 1 : 0);
    return number > player().concealed() ? number : 0;
}

Still Source::shownStep() const
{
    const bool ahead = talk != nullptr && talk->isAhead();
    Still still;
    if (talk != nullptr)
        still.words = printable(QTextDocumentFragment::fromHtml(talk->cue().words).toPlainText());
    if (ahead)
        still.command = printable(u"> "_s + talk->exchange(0).command);
    else if (commandNumber() > 0)
        still.command = commandText(player().recording().input);

    const auto isSeen = [](const Side& side) { return side.stage.sceneView().isVisible(); };
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto& [player, stage] = sides[index];
        if (!isSeen(sides[index]) && std::ranges::any_of(sides, isSeen))
            continue;
        Still::Part& part = still.parts.emplace_back();
        part.slide = slideOf(stage.sceneView().scene(), stage.sceneView().logicalSize(), stage.view(),
                             player.recording(), player.position());
        if (ahead)
            part.slide.sentence.clear();
        else if (commandNumber() > 0 && !player.isHolding())
            part.reply = printable(stage.replies().at(commandNumber()).reply.trimmed().remove(u'\r'));
        if (sides.size() > 1)
            part.heading =
                printable(talk->titles().value(static_cast<qsizetype>(index))) + u'\n' + figuresOf(sides, index);
    }
    return still;
}

} // namespace keyglass
