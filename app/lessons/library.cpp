#include "app/lessons/library.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {

QString builtInFolder()
{
    return u":/lessons"_s;
}

const LessonFile* Library::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(files, [&](const LessonFile& file) { return file.lesson && file.lesson->id == id; });
    return found == files.end() ? nullptr : &*found;
}

const LessonFile* Library::findAsked(const QString& word) const
{
    if (const LessonFile* named = find(word); named != nullptr || QFileInfo::exists(word))
        return named;
    const std::size_t number = word.toUInt();
    return number >= 1 && number <= files.size() && files[number - 1].lesson ? &files[number - 1] : nullptr;
}

QString Library::unknownId(const QString& id) const
{
    QStringList ids;
    for (const LessonFile& file : files) {
        if (file.lesson)
            ids.push_back(file.lesson->id);
    }
    if (!id.isEmpty() && std::ranges::all_of(id, [](QChar sign) { return sign.isDigit(); }))
        return LessonText::tr("There is no lesson %1. They are numbered from 1 to %2.").arg(id).arg(ids.size());
    return LessonText::tr("There is no such lesson or file. %1").arg(unknownWord(id, ids));
}

Library loadLibrary(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {.error = LessonText::tr("There is no file or folder %1.").arg(path)};
    const QFileInfoList entries = QFileInfo(path).isDir()
                                      ? QDir(path).entryInfoList({u"*.yaml"_s, u"*.yml"_s}, QDir::Files, QDir::Name)
                                      : QFileInfoList{QFileInfo(path)};
    if (entries.empty())
        return {.error = LessonText::tr("%1 holds no .yaml files.").arg(path)};
    Library library;
    for (const QFileInfo& entry : entries) {
        LessonFile file = loadLesson(entry.filePath());
        if (const LessonFile* namesake = file.lesson ? library.find(file.lesson->id) : nullptr) {
            file.mistakes.emplace_back(LessonText::tr("%1 has the same id.").arg(namesake->path));
            file.lesson = nullptr;
        }
        library.files.push_back(std::move(file));
    }
    std::ranges::sort(library.files, {}, [](const LessonFile& file) {
        return file.lesson ? std::tuple(file.lesson->chapter, file.lesson->order, file.path)
                           : std::tuple(Chapter::Other, INT_MAX, file.path);
    });
    return library;
}

std::optional<Mistake> checkLesson(const Lesson& lesson, const PlayedHandler& onPlayed, Witness* witness)
{
    Scope scope(lesson.setup, witness);
    try {
        for (const LessonStep& step : lesson.steps) {
            PlayedStep played = playStep(step, std::move(scope));
            if (onPlayed)
                onPlayed(step, played);
            scope = std::move(played.closed);
        }
    } catch (const Mistake& mistake) {
        return mistake;
    }
    return std::nullopt;
}

} // namespace keyglass::lessons
