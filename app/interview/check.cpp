#include "app/interview/check.h"

#include "app/interview/card.h"

namespace keyglass::interview {
namespace {

using lessons::Mistake;

std::vector<Text> textsOf(const std::vector<Beat>& beats)
{
    std::vector<Text> texts;
    std::ranges::transform(beats, std::back_inserter(texts), [](const Beat& beat) { return beat.shown.text; });
    return texts;
}

std::vector<Text> textsOf(const Card& card)
{
    std::vector<Text> texts = textsOf(card.beats);
    if (card.drill)
        texts.insert(texts.begin(), card.ask);
    else
        texts.insert(texts.begin(), {card.ask, card.words.answer, card.words.followUp, card.words.followUpAnswer});
    return texts;
}

} // namespace

Findings checkDeck(const Deck& deck, const lessons::Library& library, Seeds seeds, const TextHandler& onText)
{
    Findings findings{.mistakes = deck.mistakes};
    const auto playEach = [&](const QString& owner, const QString& path, std::uint64_t lastSeed, const auto& play) {
        std::uint64_t seed = 1;
        try {
            for (; seed <= lastSeed; ++seed) {
                for (const Text& text : textsOf(play(seed))) {
                    if (onText && seed == 1)
                        onText(owner, text);
                }
            }
        } catch (const Mistake& mistake) {
            findings.mistakes.push_back(DeckText::tr("%1 (seed %2)").arg(mistake.in(path), QString::number(seed)));
        }
    };
    for (const Item& item : deck.items) {
        if (library.find(item.lesson) == nullptr)
            findings.mistakes.push_back(Mistake(item.line, library.unknownId(item.lesson)).in(item.path));
        playEach(item.id, item.path, item.isDrill() ? seeds.drills : seeds.proofs,
                 [&](std::uint64_t seed) { return playItem(item, seed); });
    }
    for (const std::vector<Section>* sections : {&deck.talk, &deck.sheet}) {
        for (const Section& section : *sections)
            playEach(section.title.plain(), section.path, seeds.proofs,
                     [&](std::uint64_t seed) { return playSection(section, seed); });
    }
    const auto drills = std::ranges::count_if(deck.items, &Item::isDrill);
    findings.summary = DeckText::tr("Interview questions: %1, with %2 seeds. Drills: %3, with %4 seeds.")
                           .arg(std::ssize(deck.items) - drills)
                           .arg(seeds.proofs)
                           .arg(drills)
                           .arg(seeds.drills);
    return findings;
}

} // namespace keyglass::interview
