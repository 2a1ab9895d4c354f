#pragma once

#include "app/lessons/lesson.h"

#include <variant>

// The interview deck as its files give it. docs/interview.md describes the format.
namespace keyglass::interview {

using lessons::Text;

// The translation context of this folder's messages.
class DeckText {
    Q_DECLARE_TR_FUNCTIONS(DeckText)
};

// The subjects that interviews keep returning to are numbered from 1.
constexpr int commonSubjects = 25;

// A question that is answered aloud, and marked by the candidate.
struct Spoken {
    Text answer;
    std::vector<Text> points;
    // Where the popular answer is dated or wrong.
    Text expected;
    Text followUp;
    Text followUpAnswer;
    // For what the model leaves out: where the answer was verified instead.
    Text outside;
    std::vector<lessons::Passage> proof;
    std::vector<int> subjects;
};

// A name that takes one of the values at random or, without any, a whole number from the range.
struct Pick {
    QString name;
    std::vector<lessons::Expression> values;
    int least = 0;
    int most = 0;
};

// A pattern for questions whose answers the engine computes.
struct Drill {
    std::vector<Pick> picks;
    // A draw that fails this is thrown away, such as one that luck decides.
    std::optional<lessons::Expression> fair;
    lessons::LessonStep step;
    // Each with the condition that makes it the right one. Without any, the answer is a number.
    std::vector<lessons::Labelled> choices;
};

struct Item {
    bool isDrill() const { return std::holds_alternative<Drill>(body); }

    QString id;
    QString path;
    int line = 0;
    std::size_t topic = 0;
    QString lesson;
    const Profile* profile = nullptr;
    // A spoken question itself, or the name of a drill.
    Text title;
    std::variant<Spoken, Drill> body;
};

// A part of the long answer or of the cheat sheet. Its passages share a server.
struct Section {
    QString path;
    Text title;
    int seconds = 0;
    std::vector<lessons::Passage> passages;
};

struct Deck {
    // Null if no item has the id.
    const Item* find(const QString& id) const;

    std::vector<Text> topics;
    std::vector<Item> items;
    std::vector<Section> talk;
    std::vector<Section> sheet;
    // Each names its file and line.
    QStringList mistakes;
};

// The folder that holds the deck which goes with a folder of lessons.
QString deckFolderIn(const QString& lessonFolder);
// The folder's .yaml files, in the order of their names.
Deck loadDeck(const QString& folder);

} // namespace keyglass::interview
