#include "app/interview/deck.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

using namespace lessons;

constexpr int longestPartSeconds = 600;

const Languages both{Language::English, Language::Chinese};

Text requiredText(const Field& map, const char* key)
{
    map[key].entries();
    return readTextUnder(map, key, both);
}

// It stands in lists, where nothing has been played.
Text readTitle(const Field& map, const char* key)
{
    Text title = requiredText(map, key);
    if (std::ranges::any_of(title.pieces(), [](const Piece& piece) { return piece.figure.has_value(); }))
        throw Mistake(map[key].line, DeckText::tr("A question or title cannot hold a figure."));
    return title;
}

std::span<const Field> optionsIn(const Field& list)
{
    if (list.items().size() < 2 || list.items().size() > mostChoices)
        throw Mistake(list.line, DeckText::tr("“%1” must have from 2 to %2 entries.").arg(list.name).arg(mostChoices));
    return list.items();
}

std::vector<Passage> readPassages(std::span<const Field> maps)
{
    std::vector<Passage> passages;
    for (const Field& map : maps)
        passages.push_back(readPassage(map, both));
    return passages;
}

Spoken readSpoken(const Field& map)
{
    map.allowOnly(u"id lesson profile subjects ask answer points expected follow-up reply outside proof"_s);
    Spoken spoken{.answer = requiredText(map, "answer"),
                  .expected = readTextUnder(map, "expected", both),
                  .followUp = requiredText(map, "follow-up"),
                  .followUpAnswer = requiredText(map, "reply"),
                  .outside = readTextUnder(map, "outside", both),
                  .proof = readPassages(map.itemsOf("proof"))};
    for (const Field& point : optionsIn(map["points"])) {
        point.allowOnly(u"en zh"_s);
        spoken.points.push_back(readText(point, both));
    }
    for (const Field& subject : map.itemsOf("subjects"))
        spoken.subjects.push_back(subject.number(1, commonSubjects));
    const bool checked = std::ranges::any_of(spoken.proof, [](const Passage& one) { return !one.checks.empty(); });
    if (!checked && (spoken.outside.empty() || !spoken.proof.empty()))
        throw Mistake(map.line, DeckText::tr("A question needs a “proof” with a “check”, or else “outside”."));
    return spoken;
}

Pick readPick(const Field& entry)
{
    Pick pick{.name = entry.name};
    if (entry.kind == Field::Kind::List) {
        std::ranges::transform(entry.items(), std::back_inserter(pick.values), readExpression);
        return pick;
    }
    const auto end = [&](int index, int least) {
        return Field{.line = entry.line, .name = entry.name, .scalar = entry.text().section(u".."_s, index, index)}
            .number(least, INT_MAX - 1);
    };
    pick.least = end(0, 0);
    pick.most = end(1, pick.least);
    return pick;
}

Drill readDrill(const Field& map)
{
    Drill drill{
        .step = {.line = map.line,
                 .task = Task::Number,
                 .opening = readPassage(map, both, u"id lesson profile title pick fair predict number choices then"_s),
                 .action = readCommands(map.itemsOf("predict")),
                 .closing = readPassage(map["then"], both)}};
    std::ranges::transform(map["pick"].entries(), std::back_inserter(drill.picks), readPick);
    if (const Field* fair = map.find("fair"))
        drill.fair = readExpression(*fair);
    const Field* choices = map.find("choices");
    if (choices == nullptr) {
        drill.step.question.answer = readExpression(map["number"]);
        return drill;
    }
    // Which choice is right is known only after the run.
    drill.step.question.answer.constant = Value::of(0);
    for (const Field& choice : optionsIn(*choices)) {
        choice.allowOnly(u"en zh right"_s);
        drill.choices.push_back({readExpression(choice["right"]), readText(choice, both)});
    }
    return drill;
}

Section readSection(const Field& map, const QString& path)
{
    map.allowOnly(u"title seconds passages"_s);
    const Field* seconds = map.find("seconds");
    return {path, readTitle(map, "title"), seconds != nullptr ? seconds->number(1, longestPartSeconds) : 0,
            readPassages(map["passages"].items())};
}

void addItem(Deck& deck, const Field& map, const QString& path, bool isDrill)
{
    Item item{.id = map["id"].text(),
              .path = path,
              .line = map.line,
              .topic = deck.topics.size() - 1,
              .lesson = map["lesson"].text(),
              .profile = readSetup(map).profile,
              .title = readTitle(map, isDrill ? "title" : "ask")};
    if (deck.find(item.id) != nullptr)
        throw Mistake(map.line, DeckText::tr("The id %1 is taken.").arg(item.id));
    if (isDrill)
        item.body = readDrill(map);
    else
        item.body = readSpoken(map);
    deck.items.push_back(std::move(item));
}

// A mistake in one item does not hide those in the others.
void addFile(Deck& deck, const QString& path)
{
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Mistake& mistake) {
            deck.mistakes.push_back(mistake.in(path));
        }
    };
    attempt([&] {
        const Field root = loadYaml(path);
        root.allowOnly(u"topic questions drills talk sheet"_s);
        if (root.find("questions") != nullptr || root.find("drills") != nullptr)
            deck.topics.push_back(readTitle(root, "topic"));
        for (const Field& map : root.itemsOf("questions"))
            attempt([&] { addItem(deck, map, path, false); });
        for (const Field& map : root.itemsOf("drills"))
            attempt([&] { addItem(deck, map, path, true); });
        for (const Field& map : root.itemsOf("talk"))
            attempt([&] { deck.talk.push_back(readSection(map, path)); });
        for (const Field& map : root.itemsOf("sheet"))
            attempt([&] { deck.sheet.push_back(readSection(map, path)); });
    });
}

} // namespace

const Item* Deck::find(const QString& id) const
{
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

QString deckFolderIn(const QString& lessonFolder)
{
    return QDir(lessonFolder).filePath(u"interview"_s);
}

Deck loadDeck(const QString& folder)
{
    Deck deck;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.yaml"_s}, QDir::Files, QDir::Name))
        addFile(deck, file.filePath());
    return deck;
}

} // namespace keyglass::interview
