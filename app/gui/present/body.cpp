#include "app/gui/present/body.h"

#include "app/gui/course/parts.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/narration/narrator.h"

using namespace Qt::StringLiterals;

namespace keyglass {

QString Body::stepWords(const Side& side, bool withReason)
{
    if (side.player.recording().number == 0)
        return {};
    const Moment& moment = side.player.moment();
    const Caption caption = narrate(moment.step, moment.sim, side.player.recording().input);
    const QString sentence = u"<b>%1</b>"_s.arg(escaped(caption.sentence));
    return withReason ? sentence + u' ' + escaped(caption.reason) : sentence;
}

} // namespace keyglass
