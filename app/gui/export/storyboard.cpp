#include "app/gui/export/storyboard.h"

#include "app/core/language.h"
#include "app/core/quoting.h"
#include "app/core/replytext.h"
#include "app/gui/widgets/captionbar.h"
#include "app/narration/figures.h"
#include "app/narration/narrator.h"

#include <atomic>
#include <future>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t longestCommand = 300;
constexpr std::size_t longestComment = 10'000;
constexpr ReplyBudget replyBudget{.lines = 12, .bytesPerLine = 200};

QString cutTo(const QString& text, std::size_t limit)
{
    const std::string bytes = text.left(static_cast<qsizetype>(limit) + 1).toStdString();
    return bytes.size() <= limit ? text : QString::fromUtf8(leadingBytes(bytes, limit)) + u'…';
}

// Runs the work on another thread. It gets a progress handler that stops it once the pulse has thrown.
template <typename Work>
auto whilePulsing(const Pulse& pulse, double done, const Work& work)
{
    std::atomic<bool> abandoned = false;
    const ProgressHandler onProgress = [&abandoned](double /*done*/, const Simulation& /*sim*/) {
        if (abandoned)
            throw Cancelled();
    };
    auto result = std::async(std::launch::async, [&] { return work(onProgress); });
    try {
        do
            pulse(done);
        while (result.wait_for(std::chrono::milliseconds(15)) != std::future_status::ready);
    } catch (const Cancelled&) {
        abandoned = true;
        throw;
    }
    return result.get();
}

// The running clock fills the gaps between typed commands, mostly with nothing to tell.
bool isIdle(const Recording& recording)
{
    const auto* outcome = recording.moments.front().step.as<step::Outcome>();
    return !recording.input.isCommand() && outcome != nullptr && !outcome->stepsLeftOut;
}

// A view with nothing to draw says so in one line, or not at all.
void shrinkIfBare(Slide& slide)
{
    constexpr qreal lineHeight = 56;
    if (slide.scene.size() > 1)
        return;
    slide.size.setHeight(slide.scene.empty() ? 0 : lineHeight);
    for (Shape& line : slide.scene)
        line.rect = {{}, slide.size};
}

// Long work repeats its steps, and a fill tells only its first key.
bool isMinor(const Recording& recording, std::size_t position)
{
    const std::span<const Moment> moments = recording.moments;
    const auto* outcome = moments.back().step.as<step::Outcome>();
    if (outcome == nullptr || !outcome->stepsLeftOut || position + 1 == moments.size())
        return false;
    return moments.size() <= stepLimit || std::ranges::any_of(moments.first(position), [&](const Moment& earlier) {
               return earlier.step.detail.index() == moments[position].step.detail.index();
           });
}

// Plays a run one input at a time.
class Projector {
public:
    Projector(Material material, const Staging& staging, const Pulse& pulse)
        : m_material(std::move(material)), m_staging(staging), m_pulse(pulse)
    {
        if (size() <= m_material.concealed)
            throw ExportRefused{ExportText::tr("There are no commands to export.")};
    }

    std::size_t size() const { return m_material.inputs.size(); }
    bool isAtEnd() const { return timeline().size() == size(); }
    const Recording& recording() const { return *m_played.recording; }

    // Counting is far quicker than drawing, and needless if so few inputs could not pass the limit.
    void refuseIfTooLong() const
    {
        const auto steps = [this](const ProgressHandler& onProgress) {
            Simulation sim = timeline().present();
            std::size_t count = 0;
            for (const Input& input : std::span(m_material.inputs).subspan(timeline().size())) {
                onProgress(0, sim);
                const auto tally = [&](const Step& step, const Simulation& /*sim*/) {
                    count += input.isCommand() || step.as<step::Outcome>() == nullptr ? 1 : 0;
                };
                applyWithSteps(sim, input, tally, onProgress);
                if (count > mostExportedSteps)
                    break;
            }
            return count;
        };
        const auto commands = static_cast<std::size_t>(std::ranges::count_if(m_material.inputs, &Input::isCommand));
        if (commands > mostExportedSteps ||
            (size() * (stepLimit + 1) > mostExportedSteps && whilePulsing(m_pulse, 0, steps) > mostExportedSteps))
            throw ExportRefused{ExportText::tr("A handout holds at most %1 steps, and this one has more. Export one "
                                               "command, or split the script. SIM FILL makes many keys in a few steps.")
                                    .arg(numberText(mostExportedSteps))};
    }

    // Forwards or back, to the state after that input.
    void skipTo(std::size_t number)
    {
        whilePulsing(m_pulse, 0, [&](const ProgressHandler& onProgress) {
            if (number < timeline().size())
                m_material.timeline.dropAfter(number);
            while (timeline().size() < number) {
                onProgress(0, timeline().present());
                m_material.timeline.run(m_material.inputs[timeline().size()], onProgress);
            }
        });
    }

    void playNext()
    {
        follow(m_played.recording ? recording().moments.size() : 0);
        const Input& input = m_material.inputs[timeline().size()];
        m_played = whilePulsing(m_pulse, done(), [&](const ProgressHandler& onProgress) {
            return m_material.timeline.record(input, onProgress);
        });
        m_followed = 0;
    }

    // Returns the excerpt's step within its input.
    std::size_t playUpTo(const Excerpt& excerpt)
    {
        if (excerpt.step)
            return playUpToStep(*excerpt.step);
        const std::size_t number = excerpt.input.value_or(size());
        if (number > size())
            throw ExportRefused{
                ExportText::tr("There is no command %1: the script ends at command %2.").arg(number).arg(size())};
        // The last few are played, as they decide the view if this one has no view of its own.
        constexpr std::size_t leadIn = 4;
        skipTo(number - std::min(number, leadIn));
        while (timeline().size() < number)
            playNext();
        return recording().moments.size() - 1;
    }

    // Of the input just played, with its steps from the first to before the last.
    Chapter chapter(std::size_t first, std::size_t last)
    {
        const Input& input = recording().input;
        Chapter chapter{.command = commandText(input), .failed = m_played.reply.isError()};
        if (input.isCommand())
            chapter.reply = replyText(withHelpTranslated(input.arguments, m_played.reply), replyBudget);
        if (const auto found = m_material.comments.above.find(recording().number);
            found != m_material.comments.above.end()) {
            const Annotation said = readAnnotation(found->second);
            chapter.annotation = {printable(said.bookmark), printable(said.caption), printable(said.question),
                                  printable(said.answer)};
        }
        for (std::size_t position = first; position < last; ++position) {
            m_pulse(done());
            chapter.slides.push_back(slide(position));
        }
        return chapter;
    }

    Chapter wholeChapter() { return chapter(0, recording().moments.size()); }

private:
    const Timeline& timeline() const { return m_material.timeline; }
    double done() const { return static_cast<double>(timeline().size()) / static_cast<double>(size()); }

    std::size_t playUpToStep(std::size_t step)
    {
        skipTo(0);
        std::size_t passed = 0;
        while (!isAtEnd()) {
            playNext();
            if (step <= passed + recording().moments.size())
                return step - passed - 1;
            passed += recording().moments.size();
        }
        throw ExportRefused{ExportText::tr("There is no step %1: the script ends at step %2.").arg(step).arg(passed)};
    }

    void follow(std::size_t steps)
    {
        for (; m_followed < steps; ++m_followed) {
            if (const View* best = viewFor(recording(), m_followed))
                m_view = best;
        }
    }

    Slide slide(std::size_t position)
    {
        follow(position + 1);
        const View& view = m_staging.pinned != nullptr ? *m_staging.pinned : *m_view;
        const ViewState untouched;
        Canvas canvas(Canvas::minimumSize, *m_staging.theme);
        canvas.clickable = false;
        view.layOut(canvas, {recording(), position, recording().moments[position].sim, untouched});
        Slide made = slideOf(canvas.takeScene(), Canvas::minimumSize, view, recording(), position);
        made.minor = isMinor(recording(), position);
        shrinkIfBare(made);
        return made;
    }

    Material m_material;
    const Staging& m_staging;
    const Pulse& m_pulse;
    Timeline::Recorded m_played;
    const View* m_view = &views().front();
    std::size_t m_followed = 0;
};

} // namespace

Material Material::of(const Script& script)
{
    return {Timeline(script.setup), script.inputs(), script.comments()};
}

Handout storyboard(Material material, const Excerpt& excerpt, const Staging& staging, const Pulse& pulse)
{
    const Setup& setup = material.timeline.setup();
    Handout handout{.origin = ExportText::tr("Keyglass's simulation of %1, seed %2")
                                  .arg(displayText(setup.profile->title), QString::number(setup.seed)),
                    .theme = staging.theme};
    const QString closing = printable(readAnnotation(material.comments.closing).caption);
    const std::size_t concealed = material.concealed;
    Projector projector(std::move(material), staging, pulse);
    if (excerpt.input || excerpt.step) {
        projector.playUpTo(excerpt);
        handout.chapters.push_back(projector.wholeChapter());
        return handout;
    }
    projector.skipTo(concealed);
    projector.refuseIfTooLong();
    while (!projector.isAtEnd()) {
        projector.playNext();
        if (!isIdle(projector.recording()))
            handout.chapters.push_back(projector.wholeChapter());
    }
    handout.closing = closing;
    return handout;
}

Chapter still(Material material, const Excerpt& excerpt, const Staging& staging, const Pulse& pulse)
{
    Projector projector(std::move(material), staging, pulse);
    const std::size_t position = projector.playUpTo(excerpt);
    return projector.chapter(position, position + 1);
}

Slide slideOf(Scene scene, QSizeF size, const View& view, const Recording& recording, std::size_t position)
{
    const Moment& moment = recording.moments[position];
    const Caption caption = narrate(moment.step, moment.sim, recording.input);
    return {.scene = std::move(scene),
            .size = size,
            .view = view.title(),
            .place = ExportText::tr("Step %1 of %2").arg(position + 1).arg(recording.moments.size()),
            .sentence = caption.sentence,
            .reason = (caption.reason + u"  "_s + sourceText(caption)).trimmed()};
}

QString commandText(const Input& input)
{
    if (!input.isCommand())
        return input.duration > 0 ? ExportText::tr("(%1 later)").arg(durationText(input.duration)) : QString();
    Arguments shown;
    for (const std::string& argument :
         std::span(input.arguments).first(std::min(input.arguments.size(), longestCommand)))
        shown.emplace_back(leadingBytes(argument, 2 * longestCommand));
    return u"> "_s + cutTo(formatCommand(shown), longestCommand);
}

QString printable(const QString& text)
{
    QStringList lines = cutTo(text, longestComment).replace(u'\t', u' ').split(u'\n');
    for (QString& line : lines)
        line = displayText(line.toStdString());
    return lines.join(u'\n');
}

} // namespace keyglass
