#include "app/lessons/scope.h"

#include "app/core/consoleline.h"
#include "app/core/quoting.h"
#include "app/lessons/mistake.h"
#include "app/lessons/vocabulary.h"
#include "engine/base/glob.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

using Kind = Expression::Kind;

ProgressHandler progressTo(Witness* witness)
{
    return [witness](double /*done*/, const Simulation& /*sim*/) {
        if (witness != nullptr)
            witness->onProgress();
    };
}

// An error is most likely the author's slip, but for OOM, which is a fact about the server.
Value probe(const QString& line, const Scope& scope)
{
    const Arguments command = spelledCommand(line);
    Simulation copy = scope.sim;
    const Reply reply = applyWithSteps(copy, {command}, {}, progressTo(scope.witness));
    if (reply.isError() && !reply.text.starts_with("OOM"))
        throw Mistake(LessonText::tr("%1 fails: %2").arg(line, displayText(reply.text)));
    if (scope.witness != nullptr)
        scope.witness->onProbe(command, reply);
    return readReply(reply);
}

Value calculate(const QString& sign, double left, double right)
{
    if (sign.startsWith(u'<') || sign.startsWith(u'>'))
        return Value::truth(left == right ? sign.endsWith(u'=') : (left < right) == sign.startsWith(u'<'));
    double result = std::fmod(left, right);
    if (sign == u'+' || sign == u'-')
        result = sign == u'+' ? left + right : left - right;
    else if (sign != u'%')
        result = sign == u'*' ? left * right : left / right;
    if (!std::isfinite(result))
        throw Mistake(LessonText::tr("%1 %2 %3 has no result.").arg(left).arg(sign).arg(right));
    return Value::of(result);
}

Value operate(const Expression& expression, const Scope& scope)
{
    const QString& sign = expression.name;
    const auto operand = [&](std::size_t index) { return evaluate(expression.operands[index], scope); };
    const Value left = operand(0);
    if (sign == "not"_L1)
        return Value::truth(!left.holds());
    if (sign == "and"_L1 || sign == "or"_L1)
        return left.holds() == (sign == "or"_L1) ? left : Value::truth(operand(1).holds());
    const Value right = operand(1);
    if (sign == "=="_L1 || sign == "!="_L1)
        return Value::truth(left.equals(right) == (sign == "=="_L1));
    if (sign == "in"_L1)
        return Value::truth(left.toNumber() >= right.toNumber() && left.toNumber() <= operand(2).toNumber());
    if (sign == "matches"_L1)
        return Value::truth(matchesGlob(right.toText().toStdString(), left.toText().toStdString()));
    if (sign == u'[')
        return right.kind == Value::Kind::Number ? left.item(right.number) : left.member(right.toText());
    return calculate(sign, left.toNumber(), right.toNumber());
}

Value evaluateAnywhere(const Expression& expression, const Scope& scope)
{
    if (expression.kind == Kind::Constant)
        return expression.constant;
    if (expression.kind == Kind::Name)
        return valueNamed(expression.name, scope);
    if (expression.kind == Kind::Operator)
        return operate(expression, scope);
    if (expression.kind == Kind::Call) {
        std::vector<Value> arguments;
        arguments.reserve(expression.operands.size());
        for (const Expression& operand : expression.operands)
            arguments.push_back(evaluate(operand, scope));
        return callFunction(expression.name, arguments, scope);
    }
    QString text;
    for (const Expression& operand : expression.operands) {
        text += evaluate(operand, scope).toText();
        requireShort(text.size());
    }
    return expression.kind == Kind::Probe ? probe(text, scope) : Value::of(text);
}

// The comparison that fails, with values in place of its sides.
QString whatCameOut(const Expression& condition, const Scope& scope)
{
    constexpr qsizetype longestSide = 120;
    const auto side = [&](std::size_t index) {
        return evaluate(condition.operands[index], scope).toText().left(longestSide);
    };
    if (condition.name == "and"_L1)
        return whatCameOut(condition.operands[evaluate(condition.operands[0], scope).holds() ? 1 : 0], scope);
    if (condition.kind != Kind::Operator || condition.operands.size() < 2 || condition.name == u'[')
        return u"false"_s;
    return u"%1 %2 %3"_s.arg(side(0), condition.name,
                             condition.name == "in"_L1 ? side(1) + ".."_L1 + side(2) : side(1));
}

} // namespace

void Scope::run(const Arguments& command)
{
    steps.clear();
    const auto keep = [this](const Step& step, const Simulation& /*sim*/) { steps.push_back(step); };
    reply = applyWithSteps(sim, {command}, keep, progressTo(witness));
    if (witness != nullptr) {
        witness->onCommand(command, reply, sim);
        witness->onProgress();
    }
}

Value evaluate(const Expression& expression, const Scope& scope)
{
    return withLine(expression.line, [&] {
        Value value = evaluateAnywhere(expression, scope);
        requireWithin(value.number, std::numeric_limits<double>::max());
        return value;
    });
}

void require(const Expression& condition, const Scope& scope)
{
    withLine(condition.line, [&] {
        if (!evaluate(condition, scope).holds())
            throw Mistake(LessonText::tr("“%1” does not hold: the run gives %2.")
                              .arg(condition.source, whatCameOut(condition, scope)));
    });
}

void requireShort(qsizetype characters)
{
    if (characters > longestText)
        throw Mistake(
            LessonText::tr("With its figures filled in, this is longer than %1 characters.").arg(longestText));
}

Arguments spelledCommand(const QString& line)
{
    ParsedLine parsed = parseLine(line);
    if (parsed.arguments.empty())
        throw Mistake(parsed.error.isEmpty() ? LessonText::tr("A command is expected here.") : parsed.error);
    return std::move(parsed.arguments);
}

} // namespace keyglass::lessons
