#include "engine/store/threadlog.h"

namespace keyglass {

void ThreadLog::addToMain(Span span)
{
    if (!main.empty()) {
        const Span& last = main.back();
        const Nanoseconds busy = last.wait + last.duration;
        if (const Milliseconds since = span.due - last.due; since <= busy / cost::millisecond)
            span.wait = busy - since * cost::millisecond;
    }
    main.add(span);
}

} // namespace keyglass
