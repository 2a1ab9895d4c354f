#pragma once

#include "engine/commands/reply.h"

#include <QStringList>

#include <optional>

namespace keyglass::lessons {

// Bounds the weight of one reply, and of all named values together.
constexpr std::size_t heaviestValue = 128 << 20;

// What an expression comes to. Asking it for what it is not throws a Mistake.
struct Value {
    enum class Kind : std::uint8_t { Nil, Truth, Number, Text, List, Record };

    static Value truth(bool holds) { return {.kind = Kind::Truth, .number = holds ? 1.0 : 0.0}; }
    static Value of(QString content) { return {.kind = Kind::Text, .text = std::move(content)}; }
    static Value of(const Reply& reply);
    static Value list(std::vector<Value> elements) { return {.kind = Kind::List, .items = std::move(elements)}; }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    static Value of(Number amount)
    {
        return {.kind = Kind::Number, .number = static_cast<double>(amount)};
    }

    // Makes it a record.
    void add(const QString& name, Value value);

    // About how many bytes it takes.
    std::size_t weight() const;
    bool holds() const;
    // Text that spells a number counts as one, since Redis gives many numbers as text.
    std::optional<double> asNumber() const;
    double toNumber() const;
    // Counting from 1, or from the end if negative.
    Value item(double position) const;
    // Of a record, of the first of a list of records, of a list of names and values, or of text like "a:1 b:2".
    Value member(const QString& name) const;
    bool equals(const Value& other) const;

    enum class Digits : std::uint8_t { Plain, Grouped };
    QString toText(Digits digits = Digits::Plain) const;

    Kind kind = Kind::Nil;
    double number = 0;
    QString text;
    std::vector<Value> items;
    QStringList names;
};

// As Value::of, but throws a Mistake for a reply that would weigh too much.
Value readReply(const Reply& reply);
// Throws a Mistake if the number is further from zero.
void requireWithin(double number, double limit);

// The "name:value" words of INFO or DEBUG OBJECT, as a record.
Value fieldsIn(const QString& text);

} // namespace keyglass::lessons
