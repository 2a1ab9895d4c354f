#include "engine/timeline/input.h"

namespace keyglass {

Reply apply(Simulation& sim, const Input& input, Observer* observer)
{
    if (input.isCommand())
        return execute(sim, input.arguments, observer);
    advance(sim, input.duration, observer);
    return Reply::nil();
}

} // namespace keyglass
