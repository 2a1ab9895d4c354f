#include "app/lessons/lesson.h"

#include "app/core/settings.h"

#include <QDateTime>
#include <QFileInfo>

#include <functional>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

constexpr std::size_t mostSteps = 100;
constexpr int greatestOrder = 9999;
constexpr int mostMinutes = 240;

QString readId(const Field& field)
{
    constexpr qsizetype longest = 64;
    const auto fits = [](QChar sign) { return (sign >= u'a' && sign <= u'z') || (sign >= u'0' && sign <= u'9'); };
    if (field.text().size() > longest || !std::ranges::all_of(QString(field.text()).remove(u'-'), fits))
        throw Mistake(field.line, LessonText::tr("An id is up to 64 lower-case letters, digits and hyphens."));
    return field.text();
}

Text readHeading(const Field& root, const char* key, const Languages& languages)
{
    Text text = readTextUnder(root, key, languages);
    if (std::ranges::any_of(text.pieces(), [](const Piece& piece) { return piece.figure.has_value(); }))
        throw Mistake(root[key].line, LessonText::tr("A title or summary cannot hold a figure."));
    return text;
}

Lesson readHead(const Field& root)
{
    if (const Field* format = root.find("format");
        format != nullptr && format->number(1, INT_MAX) > lessonFormatVersion)
        throw Mistake(format->line, LessonText::tr("This lesson needs a newer Keyglass."));
    root.allowOnly(u"format id chapter order minutes profile seed languages title summary steps"_s);
    Lesson lesson{.id = readId(root["id"]), .setup = readSetup(root), .languages = readLanguages(root)};
    if (const Field* chapter = root.find("chapter"))
        lesson.chapter = static_cast<Chapter>(
            chapter->oneOf(u"layout expiry eviction production incidents newer other"_s.split(u' ')));
    if (const Field* order = root.find("order"))
        lesson.order = order->number(0, greatestOrder);
    if (const Field* minutes = root.find("minutes"))
        lesson.minutes = minutes->number(1, mostMinutes);
    root["title"].entries();
    lesson.title = readHeading(root, "title", lesson.languages);
    lesson.summary = readHeading(root, "summary", lesson.languages);
    if (root["steps"].items().size() > mostSteps)
        throw Mistake(root["steps"].line, LessonText::tr("A lesson has at most %1 steps.").arg(mostSteps));
    return lesson;
}

// A mistake in one step does not hide those in the others.
LessonFile readLesson(const std::function<Field()>& document)
{
    LessonFile file;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Mistake& mistake) {
            file.mistakes.push_back(mistake);
        }
    };
    attempt([&] {
        const Field root = document();
        Lesson lesson = readHead(root);
        for (const Field& step : root["steps"].items())
            attempt([&] { lesson.steps.push_back(readStep(step, lesson.languages)); });
        if (file.mistakes.empty())
            file.lesson = std::make_shared<const Lesson>(std::move(lesson));
    });
    return file;
}

} // namespace

LessonFile parseLesson(const QByteArray& bytes)
{
    return readLesson([&] { return parseYaml(bytes); });
}

LessonFile loadLesson(const QString& path)
{
    LessonFile file = readLesson([&] { return loadYaml(path); });
    file.path = path;
    const QFileInfo info(path);
    file.fingerprint = qHashMulti(0, info.lastModified(), info.size());
    return file;
}

Languages readLanguages(const Field& map)
{
    Languages languages;
    for (const Field& code : map.itemsOf("languages")) {
        const auto language = static_cast<Language>(code.oneOf(languageCodes()));
        if (std::ranges::count(languages, language) == 0)
            languages.push_back(language);
    }
    return languages.empty() ? Languages{Language::English, Language::Chinese} : languages;
}

Setup readSetup(const Field& map)
{
    SetupChanges changes;
    const auto read = [&](const char* key, QString (SetupChanges::*reader)(std::string_view)) {
        const Field* field = map.find(key);
        const QString error = field != nullptr ? (changes.*reader)(field->text().toStdString()) : QString();
        if (!error.isEmpty())
            throw Mistake(field->line, error);
    };
    read("profile", &SetupChanges::readProfile);
    read("seed", &SetupChanges::readSeed);
    return changes.appliedTo({});
}

QString titleOf(Chapter chapter)
{
    const std::array titles{LessonText::tr("Layout"),      LessonText::tr("Expiry"),    LessonText::tr("Eviction"),
                            LessonText::tr("Production"),  LessonText::tr("Incidents"), LessonText::tr("Newer servers"),
                            LessonText::tr("More lessons")};
    return titles[static_cast<std::size_t>(chapter)];
}

QString titleOf(Myth::Verdict verdict)
{
    const std::array titles{LessonText::tr("True"), LessonText::tr("Partly true"), LessonText::tr("Out of date"),
                            LessonText::tr("Not true")};
    return titles[static_cast<std::size_t>(verdict)];
}

QString titleOf(const Profile& profile)
{
    return QString::fromUtf8(profile.title);
}

} // namespace keyglass::lessons
