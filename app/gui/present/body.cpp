#include "app/gui/present/body.h"

#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/captionbar.h"
#include "app/gui/widgets/termmarks.h"
#include "app/narration/narrator.h"

using namespace Qt::StringLiterals;

namespace keyglass {

QString Body::stepWords(const Side& side, bool withReason)
{
    if (side.player.recording().number == 0)
        return {};
    const Moment& moment = side.player.moment();
    const Caption caption = narrate(moment.step, moment.sim, side.player.recording().input);
    const QStringList usersWords = usersWordsOf(side.player);
    const QString sentence = u"<b>%1</b>"_s.arg(withTermsMarked(caption.sentence, usersWords));
    return withReason ? sentence + u' ' + withTermsMarked(caption.reason, usersWords) : sentence;
}

} // namespace keyglass
