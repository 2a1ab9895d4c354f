#include "app/gui/views/welcome.h"

#include "app/gui/scene/typesetter.h"

using namespace Qt::StringLiterals;

namespace keyglass {

void offerCommands(Canvas& canvas, const QRectF& area, const QString& heading,
                   const std::vector<Suggestion>& suggestions)
{
    constexpr qreal lineHeight = 20;
    constexpr qreal padding = 8;
    constexpr qreal gap = 10;
    const Theme& theme = canvas.theme;
    if (!canvas.clickable) {
        canvas.text(u"welcome"_s, area, heading, Type::Heading, theme.muted, Qt::AlignCenter);
        return;
    }

    qreal commandWidth = 0;
    qreal purposeWidth = 0;
    qreal height = 44;
    for (const Suggestion& suggestion : suggestions) {
        const QStringList lines = suggestion.commands.split(u'\n');
        for (const QString& line : lines)
            commandWidth = std::max(commandWidth, textWidth(line, Type::Code) + 28);
        purposeWidth = std::max(purposeWidth, textWidth(suggestion.purpose, Type::Body) + 1);
        height += static_cast<qreal>(lines.size()) * lineHeight + 2 * padding + gap;
    }

    const qreal left = area.center().x() - (commandWidth + 16 + purposeWidth) / 2;
    qreal top = area.center().y() - height / 2;
    canvas.text(u"welcome"_s, {area.left(), top, area.width(), 26}, heading, Type::Heading, theme.text,
                Qt::AlignCenter);
    top += 44;
    for (const Suggestion& suggestion : suggestions) {
        const QString id = u"try "_s + suggestion.commands;
        const QStringList lines = suggestion.commands.split(u'\n');
        const QRectF button(left, top, commandWidth, static_cast<qreal>(lines.size()) * lineHeight + 2 * padding);
        canvas.box(id, button, theme.accentSoft).round(8).onClick(TypeCommand{suggestion.commands});
        for (int index = 0; index < lines.size(); ++index)
            canvas.text(id + QString::number(index),
                        {left + 14, top + padding + index * lineHeight, commandWidth - 14, lineHeight}, lines[index],
                        Type::Code, theme.accent);
        canvas.text(id + u".purpose"_s, {button.right() + 16, top, purposeWidth, button.height()}, suggestion.purpose,
                    Type::Body, theme.muted);
        top = button.bottom() + gap;
    }
}

} // namespace keyglass
