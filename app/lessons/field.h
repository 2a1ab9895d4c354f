#pragma once

#include "app/lessons/mistake.h"

#include <QStringList>

#include <vector>

namespace keyglass::lessons {

constexpr qint64 largestFile = 512 << 10;

// A node of a YAML document, with its line. Asking it for what it does not hold throws a Mistake.
struct Field {
    enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

    // Null if the map has no such key.
    const Field* find(const char* key) const;
    const Field& operator[](const char* key) const;
    // The keys are separated by spaces.
    void allowOnly(const QString& keys) const;

    const QString& text() const;
    int number(int least, int most) const;
    // The place of the text among the lower-case words, in any letter case.
    qsizetype oneOf(const QStringList& words) const;
    const std::vector<Field>& entries() const;
    // A single item counts as a list of one.
    std::span<const Field> items() const;
    // Empty if the map has no such key.
    std::span<const Field> itemsOf(const char* key) const;

    Kind kind = Kind::Empty;
    int line = 1;
    // The key that it stands under.
    QString name;
    QString scalar;
    std::vector<Field> children;
};

// Throws a Mistake for bad YAML, and for a document that is too large, even if only through its aliases.
Field parseYaml(const QByteArray& bytes);
Field loadYaml(const QString& path);

} // namespace keyglass::lessons
