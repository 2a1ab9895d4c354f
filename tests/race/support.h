#pragma once

#include "app/race/choices.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace keyglass::test {

// The error is a failure of the test.
RaceResult raceOf(const RaceChoices& choices, const Setup& setup = {});
std::vector<std::uint64_t> hitsOf(const RaceResult& result);
// A word for each event: its kind's letter, the key and what else it carries, such as "R:a@1000/50~60000".
std::string eventsIn(const QString& path, const TraceOptions& options = {});

class TraceTest : public testing::Test {
protected:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    // Returns the path.
    QString write(const QString& name, const QByteArray& content) const;
    // As eventsIn, or the error without the file's name.
    std::string read(const QString& name, const QByteArray& content, const TraceOptions& options = {}) const;

private:
    QTemporaryDir m_folder;
};

testing::AssertionResult has(const std::string& text, const std::string& part);

} // namespace keyglass::test
