#include "app/gui/interview/coach.h"

#include "app/lessons/library.h"

#include <QDateTime>

namespace keyglass::interview {

Coach::Coach(const QString& dataFolder, QObject* parent) : QObject(parent), m_progress(dataFolder)
{
    m_worker.setMaxThreadCount(1);
    enqueue([this] {
        std::map<QString, Text> titles;
        for (const lessons::LessonFile& file : lessons::loadLibrary().files) {
            if (file.lesson)
                titles[file.lesson->id] = file.lesson->title;
        }
        return [this, titles, deck = std::make_shared<Deck>(loadDeck(deckFolderIn(lessons::builtInFolder())))] {
            m_deck = std::move(*deck);
            m_lessonTitles = titles;
            Q_EMIT loaded();
            readMarks();
        };
    });
}

Coach::~Coach()
{
    m_worker.clear();
    m_worker.waitForDone();
}

QString Coach::lessonTitle(const QString& id) const
{
    const auto found = m_lessonTitles.find(id);
    return found == m_lessonTitles.end() ? id : found->second.plain();
}

Items Coach::due() const
{
    return dueItems(m_deck, m_marks, QDateTime::currentMSecsSinceEpoch());
}

void Coach::record(const Item& item, bool right)
{
    recordAnswer(m_progress, item, right, QDateTime::currentMSecsSinceEpoch());
    readMarks();
}

void Coach::refresh()
{
    m_progress.refresh();
    readMarks();
}

void Coach::play(const Item& item, std::uint64_t seed, const Wish& wish, std::function<void(Card)> done)
{
    enqueue([&item, seed, wish = std::weak_ptr(wish), done = std::move(done)]() -> std::function<void()> {
        if (wish.expired())
            return {};
        return [wish, done, card = playItem(item, seed)] {
            if (!wish.expired())
                done(card);
        };
    });
}

void Coach::play(const std::vector<Section>& sections, std::function<void(Acts)> done)
{
    enqueue([&sections, done = std::move(done)] {
        Acts acts;
        for (const Section& section : sections)
            acts.push_back({section.title, section.seconds, playSection(section, 1)});
        return [done, acts] { done(acts); };
    });
}

void Coach::enqueue(Job job)
{
    ++m_jobs;
    m_worker.start([this, job = std::move(job)] {
        std::function<void()> deliver;
        try {
            deliver = job();
        } catch (const lessons::Mistake& mistake) {
            deliver = [this, cause = mistake.cause] { Q_EMIT troubled(cause); };
        }
        QMetaObject::invokeMethod(this, [this, deliver = std::move(deliver)] {
            --m_jobs;
            if (deliver)
                deliver();
        });
    });
}

void Coach::readMarks()
{
    m_marks = marksIn(m_progress);
    if (const QStringList notices = m_progress.takeNotices(); !notices.isEmpty())
        Q_EMIT troubled(notices.join(u'\n'));
    Q_EMIT marksChanged();
}

} // namespace keyglass::interview
