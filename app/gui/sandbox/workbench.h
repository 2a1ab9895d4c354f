#pragma once

#include "app/core/script.h"
#include "app/gui/sandbox/journal.h"
#include "app/gui/sandbox/place.h"

namespace keyglass {

// Without a recording, it is the present.
Place placeOf(const Timeline& timeline, RecordingPtr recording);
// Only the history, for a tick in which nothing happened.
Place idlePlaceOf(const Timeline& timeline);

// The timeline and its journal, as the worker thread sees them. A call that is cancelled changes nothing.
class Workbench {
public:
    struct Result {
        Conversation conversation;
        Place place;
        QString warning;
        Reply lastReply;
    };

    Workbench(const Setup& setup, const QString& journalFolder)
        : m_timeline(setup), m_givenSetup(setup), m_journal(journalFolder, m_comments)
    {
    }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench() { m_journal.leave(m_timeline); }

    Result submit(const std::vector<ScriptLine>& lines, std::optional<std::size_t> branchAfter,
                  const ProgressHandler& onProgress);
    Result open(const Script& script, const ProgressHandler& onProgress);
    // No script can make such a state, so the first input is an ECHO of the notice, which every script saved from here
    // then opens with.
    Result adopt(const Simulation& state, const QString& notice, const ProgressHandler& onProgress);
    // Why the run cannot be done again elsewhere, or an empty string.
    QString obstacleToRerun() const;
    // Does the run again on that server. The warning says what could not be carried over.
    Result switchServer(const Profile& server, const ProgressHandler& onProgress);
    // What a saved script lacks, or an empty string.
    QString notice() const;
    Place seek(std::size_t number, const ProgressHandler& onProgress) const;
    // Null if nothing happened.
    RecordingPtr letTimePass(Milliseconds duration, bool narrated);
    // Returns an error message, or an empty string.
    QString save(const QString& path) const;
    Script script() const;
    const Comments& comments() const { return m_comments; }

    // For inputs that do not come from the console. Keep the work after each, for a warning or an empty string.
    Timeline& timeline() { return m_timeline; }
    QString keepWork() { return m_journal.catchUp(m_timeline); }
    // In Unix time.
    void startAtIfUntouched(Milliseconds time);

private:
    Result replaceWith(Timeline timeline, const std::vector<ScriptLine>& lines, const ProgressHandler& onProgress);
    void switchTo(Timeline timeline);
    // The lines are the timeline's last inputs.
    void keepComments(const std::vector<ScriptLine>& lines);

    Timeline m_timeline;
    // From before any switch of server, as one in between may lack some of its values.
    Setup m_givenSetup;
    Comments m_comments;
    Journal m_journal;
    QString m_notice;
};

} // namespace keyglass
