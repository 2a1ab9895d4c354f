#include "app/interview/card.h"

#include "engine/base/random.h"

namespace keyglass::interview {
namespace {

using namespace lessons;

constexpr int mostDraws = 40;

void append(Script& script, const Lines& lines)
{
    script.lines.insert(script.lines.end(), lines.begin(), lines.end());
}

std::vector<Beat> playPassages(const std::vector<Passage>& passages, const Setup& setup, Scope& scope)
{
    std::vector<Beat> beats;
    Script script{.setup = setup};
    for (const Passage& passage : passages) {
        Shown shown = playPassage(passage, scope);
        append(script, shown.lines);
        beats.push_back({std::move(shown), script});
    }
    return beats;
}

Card playSpoken(const Item& item, const Setup& setup, Witness* witness)
{
    Card card{.item = &item, .ask = item.title, .words = std::get<Spoken>(item.body)};
    Spoken& words = card.words;
    Scope scope(setup, witness);
    card.beats = playPassages(words.proof, setup, scope);
    for (Text* text : {&words.answer, &words.expected, &words.followUp, &words.followUpAnswer, &words.outside})
        *text = text->filled(scope);
    for (Text& point : words.points)
        point = point.filled(scope);
    return card;
}

Value draw(const Pick& pick, const Scope& scope, Random& random)
{
    if (!pick.values.empty())
        return evaluate(pick.values[random.below(pick.values.size())], scope);
    return Value::of(pick.least + static_cast<int>(random.below(pick.most - pick.least + 1)));
}

void settleChoices(const Drill& drill, PlayedStep& played)
{
    played.task = Task::Choose;
    int rightOnes = 0;
    for (const Labelled& choice : drill.choices) {
        played.choices.push_back({choice.text.filled(played.opened)});
        if (evaluate(choice.expression, played.closed).holds()) {
            ++rightOnes;
            played.answer = Value::of(played.choices.size());
        }
    }
    if (rightOnes != 1)
        throw Mistake(drill.step.line, DeckText::tr("One choice must be right, but %1 are.").arg(rightOnes));
}

Card cardOf(const Item& item, const Setup& setup, PlayedStep played)
{
    Beat beat{played.closing, {.setup = setup}};
    for (const Lines* lines : {&played.opening.lines, &played.action, &played.closing.lines})
        append(beat.script, *lines);
    beat.shown.lines = beat.script.lines;
    return {.item = &item,
            .ask = played.opening.text,
            .words = {.answer = played.closing.text},
            .drill = std::move(played),
            .beats = {std::move(beat)}};
}

Card playDrill(const Item& item, const Setup& setup, Witness* witness)
{
    const auto& drill = std::get<Drill>(item.body);
    Random random(setup.seed);
    for (int attempt = 0; attempt < mostDraws; ++attempt) {
        Scope scope(setup, witness);
        // The witness has seen the draw that was thrown away.
        if (attempt > 0)
            scope.run({"SIM", "RESET"});
        for (const Pick& pick : drill.picks)
            scope.saved.insert_or_assign(pick.name, draw(pick, scope, random));
        PlayedStep played = playStep(drill.step, std::move(scope));
        if (drill.fair && !evaluate(*drill.fair, played.closed).holds())
            continue;
        if (!drill.choices.empty())
            settleChoices(drill, played);
        return cardOf(item, setup, std::move(played));
    }
    throw Mistake(drill.fair->line, DeckText::tr("None of %1 draws was fair.").arg(mostDraws));
}

} // namespace

Card playItem(const Item& item, std::uint64_t seed, Witness* witness)
{
    const Setup setup{.profile = item.profile, .seed = seed};
    return item.isDrill() ? playDrill(item, setup, witness) : playSpoken(item, setup, witness);
}

std::vector<Beat> playSection(const Section& section, std::uint64_t seed, Witness* witness)
{
    const Setup setup{.seed = seed};
    Scope scope(setup, witness);
    return playPassages(section.passages, setup, scope);
}

} // namespace keyglass::interview
