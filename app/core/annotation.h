#pragma once

#include <QString>

namespace keyglass {

// What the comments above a command tell an audience. It is plain text, with a newline between paragraphs.
struct Annotation {
    QString bookmark;
    QString caption;
    // Of a prediction: the reply, the steps and the answer stay hidden until the question has been put.
    QString question;
    QString answer;

    bool operator==(const Annotation&) const = default;
};

// Takes whole comment lines, each with its '#'.
Annotation readAnnotation(const QString& comments);

} // namespace keyglass
