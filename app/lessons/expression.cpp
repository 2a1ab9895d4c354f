#include "app/lessons/expression.h"

#include "app/lessons/mistake.h"

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

using Kind = Expression::Kind;

// Bounds the depth of parsing and of evaluating alike.
constexpr int mostTerms = 200;

template <typename... Operands>
Expression operation(const QString& sign, Operands... operands)
{
    Expression result{.kind = Kind::Operator, .name = sign};
    (result.operands.push_back(std::move(operands)), ...);
    return result;
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

class Parser {
public:
    Parser(const QString& source, qsizetype position) : m_source(source), m_at(position) {}

    qsizetype position() const { return m_at; }

    Expression whole()
    {
        Expression result = either();
        if (!peek().isNull())
            fail();
        return result;
    }

    Expression placeholder()
    {
        expect("{");
        return closedBy("}");
    }

    // Up to the end or, in a probe, its closing bracket.
    Expression joined(bool inProbe)
    {
        Expression join{.kind = Kind::Join};
        QString literal;
        const auto flush = [&] { join.operands.push_back({.constant = Value::of(std::exchange(literal, {}))}); };
        for (int depth = 0; m_at < m_source.size();) {
            const QChar next = m_source[m_at];
            const bool doubled = rest().startsWith(u"{{") || rest().startsWith(u"}}");
            depth += next == u'(' ? 1 : 0;
            if (inProbe && next == u')' && depth-- == 0)
                break;
            if (next == u'{' && !doubled) {
                flush();
                join.operands.push_back(placeholder());
            } else {
                literal += next;
                m_at += doubled ? 2 : 1;
            }
        }
        flush();
        return join;
    }

private:
    QStringView rest() const { return QStringView(m_source).sliced(m_at); }

    QChar peek()
    {
        while (m_at < m_source.size() && m_source[m_at].isSpace())
            ++m_at;
        return rest().empty() ? QChar() : rest().front();
    }

    [[noreturn]] void fail() const
    {
        constexpr qsizetype quoted = 24;
        if (rest().empty())
            throw Mistake(LessonText::tr("The expression ends too early, after “%1”.").arg(m_source.right(quoted)));
        throw Mistake(LessonText::tr("The expression cannot be read from “%1” on.").arg(rest().left(quoted)));
    }

    bool accept(const char* token)
    {
        const QLatin1StringView sign(token);
        peek();
        if (!rest().startsWith(sign, Qt::CaseInsensitive) ||
            (isWordCharacter(sign.back()) && rest().size() > sign.size() && isWordCharacter(rest()[sign.size()])))
            return false;
        m_at += sign.size();
        return true;
    }

    // Empty if none of them comes next.
    QString acceptAny(std::initializer_list<const char*> tokens)
    {
        const auto* found = std::ranges::find_if(tokens, [this](const char* token) { return accept(token); });
        return found == tokens.end() ? QString() : QString::fromLatin1(*found);
    }

    void expect(const char* token)
    {
        if (!accept(token))
            fail();
    }

    void countTerm()
    {
        if (++m_terms > mostTerms)
            throw Mistake(LessonText::tr("The expression is too long. Name parts of it with “let”."));
    }

    Expression closedBy(const char* token)
    {
        Expression inner = either();
        expect(token);
        return inner;
    }

    Expression chain(std::initializer_list<const char*> signs, Expression (Parser::*operand)())
    {
        Expression left = (this->*operand)();
        for (QString sign = acceptAny(signs); !sign.isEmpty(); sign = acceptAny(signs))
            left = operation(sign, std::move(left), (this->*operand)());
        return left;
    }

    Expression either() { return chain({"or"}, &Parser::both); }
    Expression both() { return chain({"and"}, &Parser::negation); }
    Expression sum() { return chain({"+", "-"}, &Parser::product); }
    Expression product() { return chain({"*", "/", "%"}, &Parser::signedTerm); }

    Expression negation()
    {
        countTerm();
        return accept("not") ? operation(u"not"_s, negation()) : comparison();
    }

    Expression comparison()
    {
        Expression left = sum();
        if (accept("in")) {
            Expression least = sum();
            expect("..");
            return operation(u"in"_s, std::move(left), std::move(least), sum());
        }
        const QString sign = acceptAny({"==", "!=", "<=", ">=", "<", ">", "matches"});
        return sign.isEmpty() ? left : operation(sign, std::move(left), sum());
    }

    Expression signedTerm()
    {
        countTerm();
        if (accept("-"))
            return operation(u"-"_s, Expression{.constant = Value::of(0)}, signedTerm());
        Expression result = term();
        for (;; countTerm()) {
            if (accept("["))
                result = operation(u"["_s, std::move(result), closedBy("]"));
            else if (!rest().startsWith(u"..") && accept("."))
                result = operation(u"["_s, std::move(result), Expression{.constant = Value::of(word())});
            else
                return result;
        }
    }

    Expression term()
    {
        const QChar next = peek();
        if (accept("$(")) {
            Expression probe{.kind = Kind::Probe, .operands = {joined(true)}};
            expect(")");
            return probe;
        }
        if (accept("("))
            return closedBy(")");
        if (next == u'"' || next == u'\'')
            return quotation(next);
        return next.isDigit() ? number() : nameOrCall();
    }

    Expression quotation(QChar quote)
    {
        const qsizetype end = m_source.indexOf(quote, m_at + 1);
        if (end < 0)
            fail();
        const qsizetype start = std::exchange(m_at, end + 1) + 1;
        return {.constant = Value::of(m_source.sliced(start, end - start))};
    }

    Expression number()
    {
        const qsizetype start = m_at;
        while (!rest().empty() && (rest()[0].isDigit() || (rest()[0] == u'.' && !rest().startsWith(u".."))))
            ++m_at;
        const double amount = Value::of(m_source.sliced(start, m_at - start)).toNumber();
        const qsizetype power = QStringList{u"kb"_s, u"mb"_s, u"gb"_s}.indexOf(acceptAny({"kb", "mb", "gb"})) + 1;
        return {.constant = Value::of(amount * (1 << (10 * power)))};
    }

    QString word()
    {
        const qsizetype start = m_at;
        while (!rest().empty() && isWordCharacter(rest()[0]))
            ++m_at;
        if (m_at == start)
            fail();
        return m_source.sliced(start, m_at - start);
    }

    Expression nameOrCall()
    {
        if (const QString truth = acceptAny({"true", "false"}); !truth.isEmpty())
            return {.constant = Value::truth(truth == "true"_L1)};
        if (accept("nil"))
            return {};
        Expression result{.kind = Kind::Name, .name = word()};
        if (!accept("("))
            return result;
        result.kind = Kind::Call;
        result.operands.push_back(either());
        while (accept(","))
            result.operands.push_back(either());
        expect(")");
        return result;
    }

    const QString& m_source;
    qsizetype m_at;
    int m_terms = 0;
};

Expression placed(Expression expression, const QString& source, int line)
{
    expression.source = source;
    expression.line = line;
    return expression;
}

} // namespace

Expression parseExpression(const QString& source, int line)
{
    return withLine(line, [&] { return placed(Parser(source, 0).whole(), source, line); });
}

Expression parseTemplate(const QString& source, int line)
{
    return withLine(line, [&] { return placed(Parser(source, 0).joined(false), source, line); });
}

Expression parsePlaceholder(const QString& source, qsizetype& position, int line)
{
    Parser parser(source, position);
    Expression expression = withLine(line, [&] { return parser.placeholder(); });
    const qsizetype start = std::exchange(position, parser.position());
    return placed(std::move(expression), source.sliced(start, position - start), line);
}

} // namespace keyglass::lessons
