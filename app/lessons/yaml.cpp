#include "app/core/consoleline.h"
#include "app/core/textfile.h"
#include "app/lessons/field.h"

#include <QFileInfo>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

namespace keyglass::lessons {
namespace {

constexpr std::size_t deepestNesting = 16;
// In characters, counting a node as a few, and what an anchor or alias copies each time.
constexpr qsizetype largestDocument = 4 * largestFile;
constexpr qsizetype nodeWeight = 16;

qsizetype weightOf(const Field& field)
{
    qsizetype weight = nodeWeight + field.name.size() + field.scalar.size();
    for (const Field& child : field.children)
        weight += weightOf(child);
    return weight;
}

// A map's children arrive as key, value, key, value.
void pairUp(Field& map)
{
    std::vector<Field> entries;
    std::set<QString> seen;
    for (std::size_t index = 0; index + 1 < map.children.size(); index += 2) {
        const Field& key = map.children[index];
        if (!seen.insert(key.scalar).second)
            throw Mistake(key.line, LessonText::tr("“%1” is given twice.").arg(key.scalar));
        Field& entry = entries.emplace_back(std::move(map.children[index + 1]));
        entry.name = key.scalar;
        entry.line = key.line;
        if (entry.kind == Field::Kind::List)
            std::ranges::for_each(entry.children, [&](Field& item) { item.name = key.scalar; });
    }
    map.children = std::move(entries);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    Field take() { return std::move(m_root); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.line = mark.line + 1}, anchor); }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchored.find(anchor);
        if (found == m_anchored.end())
            throw Mistake(mark.line + 1, LessonText::tr("An alias cannot stand inside what it names."));
        spend(weightOf(found->second), mark.line + 1);
        add(found->second, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        const QString text = QString::fromStdString(value).trimmed();
        requireNoTag(mark, tag);
        // YAML's escapes can spell what the file itself may not hold.
        if (!isText(text.simplified()))
            throw Mistake(mark.line + 1, LessonText::tr("The text holds a control character."));
        add({.kind = Field::Kind::Scalar, .line = mark.line + 1, .scalar = text}, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(Field::Kind::List, mark, tag, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(Field::Kind::Map, mark, tag, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    static void requireNoTag(const YAML::Mark& mark, const std::string& tag)
    {
        if (tag.size() > 1)
            throw Mistake(mark.line + 1, LessonText::tr("YAML tags are not used. Quote text that starts with “!”."));
    }

    void spend(qsizetype weight, int line)
    {
        m_weight += weight;
        if (m_weight > largestDocument)
            throw Mistake(line, LessonText::tr("The file holds too much, counting what its aliases repeat."));
    }

    void open(Field::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor)
    {
        requireNoTag(mark, tag);
        if (m_open.size() == deepestNesting)
            throw Mistake(mark.line + 1, LessonText::tr("This is nested too deeply."));
        m_open.emplace_back(Field{.kind = kind, .line = mark.line + 1}, anchor);
    }

    void close()
    {
        auto [field, anchor] = std::move(m_open.back());
        m_open.pop_back();
        if (field.kind == Field::Kind::Map)
            pairUp(field);
        add(std::move(field), anchor);
    }

    void add(Field field, YAML::anchor_t anchor)
    {
        spend(anchor != YAML::NullAnchor ? weightOf(field) : nodeWeight, field.line);
        if (anchor != YAML::NullAnchor)
            m_anchored[anchor] = field;
        if (m_open.empty())
            m_root = std::move(field);
        else
            m_open.back().first.children.push_back(std::move(field));
    }

    Field m_root;
    std::vector<std::pair<Field, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, Field> m_anchored;
    qsizetype m_weight = 0;
};

void requireSmall(qint64 bytes)
{
    if (bytes > largestFile)
        throw Mistake(LessonText::tr("The file is larger than the limit of %1 KiB.").arg(largestFile >> 10));
}

// YAML would silently drop the rest of a sentence such as "en: Key #1 goes first".
bool isCutByComment(QStringView line)
{
    const QString entry = line.toString().simplified().remove(QStringLiteral("- "));
    constexpr qsizetype valueStart = 4;
    return (entry.startsWith(u"en: ") || entry.startsWith(u"zh: ")) && entry.contains(u" #") &&
           !QStringView(u"\"'>|").contains(entry[valueStart]);
}

std::string decoded(const QByteArray& bytes)
{
    std::string text;
    readLines(bytes, {}, [&](QStringView line, int number) {
        if (!isText(line))
            throw Mistake(number, LessonText::tr("This is not UTF-8 text. Save the file as UTF-8."));
        const QStringView indent = line.left(line.indexOf(line.trimmed()));
        if (std::ranges::any_of(indent, [](QChar space) { return space != u' '; }))
            throw Mistake(number, LessonText::tr("Indent with plain spaces, not with tabs or wide spaces."));
        if (isCutByComment(line))
            throw Mistake(number, LessonText::tr("YAML takes “ #” as the start of a comment. Put the text under >-."));
        text += line.toString().toStdString() + '\n';
        return QString();
    });
    return text;
}

} // namespace

Field parseYaml(const QByteArray& bytes)
{
    requireSmall(bytes.size());
    std::istringstream stream(decoded(bytes));
    try {
        YAML::Parser parser(stream);
        TreeBuilder first;
        parser.HandleNextDocument(first);
        TreeBuilder second;
        parser.HandleNextDocument(second);
        if (const Field rest = second.take(); rest.kind != Field::Kind::Empty)
            throw Mistake(rest.line, LessonText::tr("A file holds one YAML document, and another starts here."));
        return first.take();
    } catch (const YAML::Exception& error) {
        throw Mistake(error.mark.line + 1,
                      LessonText::tr("This is not valid YAML (%1). Check the indentation, and put text that holds “: ” "
                                     "or starts with a sign under >-.")
                          .arg(QString::fromStdString(error.msg)));
    }
}

Field loadYaml(const QString& path)
{
    requireSmall(QFileInfo(path).size());
    const FileContent content = readFile(path);
    if (!content.error.isEmpty())
        throw Mistake(content.error);
    return parseYaml(content.bytes);
}

} // namespace keyglass::lessons
