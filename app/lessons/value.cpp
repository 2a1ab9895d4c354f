#include "app/lessons/value.h"

#include "app/core/quoting.h"
#include "app/lessons/mistake.h"

#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

constexpr qsizetype longestQuoted = 80;

QString numberAsText(double number, Value::Digits digits)
{
    constexpr double shownPrecision = 1e4;
    const QLocale locale = digits == Value::Digits::Grouped ? QLocale(QLocale::English) : QLocale::c();
    const double shown = number == std::floor(number) ? number : std::round(number * shownPrecision) / shownPrecision;
    return locale.toString(shown + 0.0, 'f', QLocale::FloatingPointShortest);
}

// At most the bytes that it takes as a Value.
std::size_t weightOf(const Reply& reply)
{
    constexpr std::size_t escapedByte = 4 * sizeof(QChar);
    std::size_t weight = sizeof(Value) + reply.text.size() * escapedByte;
    for (const Reply& element : reply.items)
        weight += weightOf(element);
    return weight;
}

} // namespace

Value Value::of(const Reply& reply)
{
    switch (reply.kind) {
    case Reply::Kind::Nil:
    case Reply::Kind::NilArray:
        return {};
    case Reply::Kind::Integer:
        return of(reply.number);
    case Reply::Kind::Bulk:
        return of(displayText(reply.text));
    case Reply::Kind::Array: {
        Value all = list({});
        for (const Reply& element : reply.items)
            all.items.push_back(of(element));
        return all;
    }
    default:
        return of(QString::fromStdString(reply.text));
    }
}

void Value::add(const QString& name, Value value)
{
    kind = Kind::Record;
    names.push_back(name);
    items.push_back(std::move(value));
}

std::size_t Value::weight() const
{
    std::size_t bytes = sizeof(Value) + static_cast<std::size_t>(text.size()) * sizeof(QChar);
    for (const Value& element : items)
        bytes += element.weight();
    return bytes;
}

bool Value::holds() const
{
    if (kind != Kind::Truth)
        throw Mistake(LessonText::tr("%1 is neither true nor false. Compare it with something.")
                          .arg(toText().left(longestQuoted)));
    return number != 0;
}

std::optional<double> Value::asNumber() const
{
    if (kind == Kind::Number)
        return number;
    bool spelled = false;
    const double amount = QStringView(text).chopped(text.endsWith(u'%') ? 1 : 0).toDouble(&spelled);
    return spelled && std::isfinite(amount) ? std::optional(amount) : std::nullopt;
}

double Value::toNumber() const
{
    if (const auto amount = asNumber())
        return *amount;
    throw Mistake(LessonText::tr("%1 is not a number.").arg(toText().left(longestQuoted)));
}

Value Value::item(double position) const
{
    const auto size = static_cast<double>(items.size());
    const double index = position < 0 ? size + position : position - 1;
    if (index < 0 || index >= size)
        throw Mistake(LessonText::tr("There is no item %1 among %2. Items count from 1.").arg(position).arg(size));
    return items[static_cast<std::size_t>(index)];
}

Value Value::member(const QString& name) const
{
    if (kind == Kind::Text)
        return fieldsIn(text).member(name);
    if (kind == Kind::List && (items.empty() || items[0].kind == Kind::Record))
        return item(1).member(name);
    QStringList known = names;
    for (std::size_t index = 0; kind == Kind::List && index + 1 < items.size(); index += 2)
        known.push_back(items[index].text);
    const qsizetype place = known.indexOf(name);
    if (place < 0)
        throw Mistake(unknownWord(name, known));
    return items[static_cast<std::size_t>(kind == Kind::List ? place * 2 + 1 : place)];
}

bool Value::equals(const Value& other) const
{
    if (kind == Kind::Number || other.kind == Kind::Number)
        return asNumber() == other.asNumber();
    return kind == other.kind && toText() == other.toText();
}

QString Value::toText(Digits digits) const
{
    switch (kind) {
    case Kind::Nil:
        return u"nil"_s;
    case Kind::Truth:
        return number != 0 ? u"true"_s : u"false"_s;
    case Kind::Number:
        return numberAsText(number, digits);
    case Kind::Text:
        return text;
    default:
        QStringList parts;
        for (const Value& element : items)
            parts.push_back((kind == Kind::Record ? names[parts.size()] + u'=' : QString()) + element.toText(digits));
        return parts.join(kind == Kind::Record ? u" "_s : u", "_s);
    }
}

Value readReply(const Reply& reply)
{
    if (weightOf(reply) > heaviestValue)
        throw Mistake(LessonText::tr("The reply is too large for a lesson. Ask for its length, or a part of it."));
    return Value::of(reply);
}

void requireWithin(double number, double limit)
{
    if (std::abs(number) > limit)
        throw Mistake(LessonText::tr("The number is too large."));
}

Value fieldsIn(const QString& text)
{
    Value record{.kind = Value::Kind::Record};
    for (const QString& word : text.simplified().replace(": "_L1, ":"_L1).split(u' ')) {
        if (!word.contains(u':'))
            continue;
        const QString content = word.section(u':', 1).chopped(word.endsWith(u',') ? 1 : 0);
        const Value value = Value::of(content);
        const auto amount = content.endsWith(u'%') ? std::nullopt : value.asNumber();
        record.add(word.section(u':', 0, 0), amount ? Value::of(*amount) : value);
    }
    return record;
}

} // namespace keyglass::lessons
