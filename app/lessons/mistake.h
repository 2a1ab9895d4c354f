#pragma once

#include <QCoreApplication>

#include <exception>
#include <span>

namespace keyglass::lessons {

// The translation context of this folder's messages.
class LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)
};

// Something wrong in a lesson file, found while reading or playing it.
struct Mistake : std::exception {
    Mistake(int lineNumber, QString why) : line(lineNumber), cause(std::move(why)) {}
    // For code that does not know the line. withLine fills it in.
    explicit Mistake(QString why) : Mistake(0, std::move(why)) {}

    // "intro.yaml, line 3: cause"
    QString in(const QString& fileName) const;

    int line;
    QString cause;
};

template <typename Work>
auto withLine(int line, const Work& work)
{
    try {
        return work();
    } catch (Mistake& mistake) {
        if (mistake.line == 0)
            mistake.line = line;
        throw;
    }
}

// Names the nearest spelling or, if there is none and they are few, all the known words.
QString unknownWord(const QString& word, const QStringList& known);

} // namespace keyglass::lessons
