#include "app/lessons/text.h"

#include "app/lessons/scope.h"

#include <set>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

bool isWidePunctuation(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= u'\u3000' && code <= u'\u303f') || (code >= u'\uff00' && code <= u'\uffef');
}

// YAML joins folded lines with a space, which Chinese does not put between its characters.
bool isFoldInChinese(const QString& source, qsizetype at)
{
    if (source[at] != u' ' || at == 0 || at + 1 == source.size())
        return false;
    const QChar before = source[at - 1];
    const QChar after = source[at + 1];
    return isWidePunctuation(before) || isWidePunctuation(after) ||
           (before.script() == QChar::Script_Han && after.script() == QChar::Script_Han);
}

std::vector<Piece> parsePieces(const Field& field)
{
    const QString& source = field.text();
    std::vector<Piece> pieces(1);
    const auto restyle = [&](bool code, bool bold) { pieces.push_back({.code = code, .bold = bold}); };
    for (qsizetype at = 0; at < source.size();) {
        const QStringView rest = QStringView(source).sliced(at);
        const bool code = pieces.back().code;
        const bool bold = pieces.back().bold;
        if (rest.startsWith(u"{{") || rest.startsWith(u"}}")) {
            pieces.back().text += rest[0];
            at += 2;
        } else if (rest[0] == u'{') {
            pieces.push_back({.code = code, .bold = bold, .figure = parsePlaceholder(source, at, field.line)});
            restyle(code, bold);
        } else if (rest[0] == u'`') {
            restyle(!code, bold);
            ++at;
        } else if (!code && rest.startsWith(u"**")) {
            restyle(code, !bold);
            at += 2;
        } else if (!isFoldInChinese(source, at++) || code) {
            pieces.back().text += rest[0];
        }
    }
    if (pieces.back().code || pieces.back().bold)
        throw Mistake(field.line, LessonText::tr("A ` or ** is not closed."));
    return pieces;
}

std::set<QString> figuresIn(const std::vector<Piece>& pieces)
{
    std::set<QString> sources;
    for (const Piece& piece : pieces) {
        if (piece.figure)
            sources.insert(piece.figure->source.simplified().remove(u' '));
    }
    return sources;
}

void requireFiguresOf(const std::vector<Piece>& model, const std::vector<Piece>& version, const Field& field)
{
    const std::set<QString> present = figuresIn(version);
    for (const QString& figure : figuresIn(model)) {
        if (!present.contains(figure))
            throw Mistake(field.line, LessonText::tr("The “%1” text lacks the figure %2.").arg(field.name, figure));
    }
}

// Adds to the count of characters that the figures have come to.
void fillIn(Piece& piece, const Scope& scope, Text::Gaps gaps, qsizetype& characters)
{
    try {
        const Value value = evaluate(*piece.figure, scope);
        if (value.kind == Value::Kind::Nil)
            throw Mistake(piece.figure->line, LessonText::tr("%1 comes to nil.").arg(piece.figure->source));
        piece.text = value.toText(piece.code ? Value::Digits::Plain : Value::Digits::Grouped);
        characters += piece.text.size();
        withLine(piece.figure->line, [&] { requireShort(characters); });
    } catch (const Mistake&) {
        if (gaps == Text::Gaps::Refused)
            throw;
        piece.text = u"?"_s;
    }
    piece.figure.reset();
}

} // namespace

QStringList languageCodes()
{
    return {u"en"_s, u"zh"_s};
}

const std::vector<Piece>& Text::pieces() const
{
    const auto wanted = static_cast<std::size_t>(currentLanguage());
    return versions[versions[wanted].empty() ? 1 - wanted : wanted];
}

QString Text::plain() const
{
    QString result;
    for (const Piece& piece : pieces())
        result += piece.text;
    return result;
}

QString Text::html() const
{
    QString result;
    for (const Piece& piece : pieces()) {
        if (piece.text.isEmpty())
            continue;
        QString part = piece.text.toHtmlEscaped().replace(u'\n', "</p><p>"_L1);
        if (piece.code)
            part = "<code>"_L1 + part + "</code>"_L1;
        result += piece.bold ? "<b>"_L1 + part + "</b>"_L1 : part;
    }
    return empty() ? QString() : QString("<p>"_L1 + result + "</p>"_L1).remove("<p></p>"_L1);
}

Text Text::filled(const Scope& scope, Gaps gaps) const
{
    Text result = *this;
    for (std::vector<Piece>& version : result.versions) {
        qsizetype characters = 0;
        for (Piece& piece : version) {
            if (piece.figure)
                fillIn(piece, scope, gaps, characters);
        }
    }
    return result;
}

Text readText(const Field& map, const Languages& languages)
{
    Text text;
    const std::array fields{map.find("en"), map.find("zh")};
    for (const Language language : languages) {
        const auto index = static_cast<std::size_t>(language);
        if (fields[index] == nullptr)
            throw Mistake(map.line,
                          LessonText::tr("The “%1” text is missing.").arg(languageCodes()[static_cast<int>(index)]));
        text.versions[index] = parsePieces(*fields[index]);
    }
    for (std::size_t index = 0; languages.size() > 1 && index < fields.size(); ++index)
        requireFiguresOf(text.versions[1 - index], text.versions[index], *fields[index]);
    return text;
}

Text readTextUnder(const Field& map, const char* key, const Languages& languages)
{
    const Field* field = map.find(key);
    if (field == nullptr)
        return {};
    field->allowOnly(u"en zh"_s);
    return readText(*field, languages);
}

} // namespace keyglass::lessons
