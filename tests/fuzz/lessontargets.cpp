#include "app/lessons/judge.h"
#include "app/lessons/library.h"
#include "tests/fuzz/targets.h"

#include <cmath>

namespace keyglass::fuzz {
namespace {

using namespace lessons;

// Gives up on a lesson that is merely big, as its user could.
class Impatience final : public Witness {
public:
    void onProgress() override
    {
        if (--m_left < 0)
            throw Cancelled();
    }

    void onCommand(const Arguments& /*command*/, const Reply& /*reply*/, const Simulation& sim) override
    {
        if (sim.keyCount() > 1000)
            throw Cancelled();
    }

private:
    int m_left = 60;
};

Scope stockedScope()
{
    Scope scope;
    for (const char* line : {"HSET h f v g 2", "RPUSH l a 1.5", "SET n 12 EX 10", "SET k hello"})
        scope.run(spelledCommand(QString::fromUtf8(line)));
    scope.saved[QStringLiteral("x")] = Value::of(3);
    scope.typed = {{"GET", "k"}};
    return scope;
}

void answer(const LessonStep& /*step*/, const PlayedStep& played)
{
    played.opening.text.html();
    played.closing.text.html();
    if (isQuestion(played.task))
        demand(judgeAnswer(played, answerText(played)).right, "the right answer is marked right");
}

} // namespace

bool runExpression(std::string_view input)
{
    static const Scope stocked = stockedScope();
    Impatience impatience;
    Scope scope = stocked;
    scope.witness = &impatience;
    try {
        const Expression expression = parseExpression(QString::fromUtf8(input), 1);
        const Value value = evaluate(expression, scope);
        demand(std::isfinite(value.number), "a figure is a finite number");
        value.toText(Value::Digits::Grouped);
        if (value.kind == Value::Kind::Truth)
            require(expression, scope);
        return true;
    } catch (const Mistake& mistake) {
        demand(!mistake.cause.isEmpty() && mistake.line == 1, "a mistake has its cause and line");
        return false;
    } catch (const Cancelled&) {
        return true;
    }
}

bool runLesson(std::string_view input)
{
    const LessonFile file = parseLesson(QByteArrayView(input).toByteArray());
    demand((file.lesson == nullptr) != file.mistakes.empty(), "a file is a lesson, or has mistakes");
    Impatience impatience;
    try {
        return file.lesson != nullptr && !checkLesson(*file.lesson, answer, &impatience);
    } catch (const Cancelled&) {
        return true;
    }
}

} // namespace keyglass::fuzz
