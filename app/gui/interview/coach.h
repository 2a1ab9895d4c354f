#pragma once

#include "app/interview/card.h"
#include "app/interview/practice.h"

#include <QObject>
#include <QThreadPool>

namespace keyglass::interview {

// Beats under one title. With seconds, they are rehearsed against the clock.
struct Act {
    Text title;
    int seconds = 0;
    std::vector<Beat> beats;
};

using Acts = std::vector<Act>;
// A request stands for as long as its maker holds on to this.
using Wish = std::shared_ptr<const void>;

// What the page's parts share: the deck, the candidate's marks, and the thread on which the deck is read and played.
class Coach : public QObject {
    Q_OBJECT

public:
    // Without a data folder, marks are not kept.
    Coach(const QString& dataFolder, QObject* parent);
    ~Coach() override;

    // Empty until loaded.
    const Deck& deck() const { return m_deck; }
    QString lessonTitle(const QString& id) const;
    bool isBusy() const { return m_jobs > 0; }

    const Marks& marks() const { return m_marks; }
    Items due() const;
    void record(const Item& item, bool right);
    // Takes in what other windows and pages have saved.
    void refresh();

    // Both return at once. An item that is no longer wanted when its turn comes is not played.
    void play(const Item& item, std::uint64_t seed, const Wish& wish, std::function<void(Card)> done);
    void play(const std::vector<Section>& sections, std::function<void(Acts)> done);

Q_SIGNALS:
    void loaded();
    void marksChanged();
    void troubled(const QString& message);
    void showRequested(const Acts& acts);
    void lessonRequested(const QString& id);

private:
    // Runs on the worker thread, and returns what to do with the result on this one.
    using Job = std::function<std::function<void()>()>;

    void enqueue(Job job);
    void readMarks();

    Deck m_deck;
    std::map<QString, Text> m_lessonTitles;
    lessons::Progress m_progress;
    Marks m_marks;
    int m_jobs = 0;
    QThreadPool m_worker;
};

} // namespace keyglass::interview
