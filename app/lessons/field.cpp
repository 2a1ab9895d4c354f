#include "app/lessons/field.h"

namespace keyglass::lessons {

const Field* Field::find(const char* key) const
{
    const auto found = std::ranges::find(entries(), QLatin1StringView(key), &Field::name);
    return found == children.end() ? nullptr : &*found;
}

const Field& Field::operator[](const char* key) const
{
    if (const Field* found = find(key))
        return *found;
    throw Mistake(line, LessonText::tr("“%1” is missing.").arg(QLatin1StringView(key)));
}

void Field::allowOnly(const QString& keys) const
{
    const QStringList known = keys.split(u' ', Qt::SkipEmptyParts);
    for (const Field& entry : entries()) {
        if (!known.contains(entry.name))
            throw Mistake(entry.line, unknownWord(entry.name, known));
    }
}

const QString& Field::text() const
{
    if (kind == Kind::Map || kind == Kind::List)
        throw Mistake(line, LessonText::tr("“%1” must be text. Put it in quotes or under >- if it holds “: ” or starts "
                                           "with a bracket.")
                                .arg(name));
    if (scalar.isEmpty())
        throw Mistake(line, LessonText::tr("“%1” is empty.").arg(name));
    return scalar;
}

int Field::number(int least, int most) const
{
    bool whole = false;
    const int value = scalar.toInt(&whole);
    if (!whole || value < least || value > most)
        throw Mistake(line, LessonText::tr("“%1” must be a whole number from %2 to %3.")
                                .arg(name, QString::number(least), QString::number(most)));
    return value;
}

qsizetype Field::oneOf(const QStringList& words) const
{
    if (!words.contains(text().toLower()))
        throw Mistake(line, unknownWord(scalar, words));
    return words.indexOf(scalar.toLower());
}

const std::vector<Field>& Field::entries() const
{
    if (kind != Kind::Map)
        throw Mistake(line, LessonText::tr("Lines of the form “name: value” are expected here."));
    return children;
}

std::span<const Field> Field::items() const
{
    if (kind == Kind::Empty || (kind == Kind::List && children.empty()))
        throw Mistake(line, LessonText::tr("“%1” is empty.").arg(name));
    return kind == Kind::List ? std::span(children) : std::span(this, 1);
}

std::span<const Field> Field::itemsOf(const char* key) const
{
    const Field* found = find(key);
    return found != nullptr ? found->items() : std::span<const Field>();
}

} // namespace keyglass::lessons
