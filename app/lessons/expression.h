#pragma once

#include "app/lessons/value.h"

// The small language of figures and checks. docs/lesson-format.md describes it.
namespace keyglass::lessons {

struct Expression {
    enum class Kind : std::uint8_t {
        Constant,
        Name,
        Call,
        // The name is the sign, or the word such as "and". Members and items are the operator "[".
        Operator,
        // The operands' texts, end to end.
        Join,
        // The reply to the command that the one operand spells.
        Probe,
    };

    Kind kind = Kind::Constant;
    QString name;
    Value constant;
    std::vector<Expression> operands;
    // Only the outermost has these.
    QString source;
    int line = 0;
};

// All three throw a Mistake.
Expression parseExpression(const QString& source, int line);
// Text with {expressions} in it, as a Join. A doubled brace stands for itself.
Expression parseTemplate(const QString& source, int line);
// Reads the {expression} that starts at the position, and moves the position past it.
Expression parsePlaceholder(const QString& source, qsizetype& position, int line);

} // namespace keyglass::lessons
