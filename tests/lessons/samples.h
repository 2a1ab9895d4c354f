#pragma once

#include "app/lessons/library.h"
#include "tests/app/support.h"

namespace keyglass::lessons {

// The steps start on line 5.
inline QByteArray lessonWith(const QByteArray& steps, const QByteArray& languages = "en")
{
    return "id: sample\nlanguages: [" + languages + "]\ntitle: {en: Sample, zh: 示例}\nsteps:\n" + steps + '\n';
}

// The first mistake in reading or playing it, or an empty string.
inline QString mistakeIn(const QByteArray& yaml)
{
    const LessonFile file = parseLesson(yaml);
    const auto mistake = file.lesson ? checkLesson(*file.lesson) : file.mistakes.front();
    return mistake ? mistake->in("a.yaml") : QString();
}

} // namespace keyglass::lessons
