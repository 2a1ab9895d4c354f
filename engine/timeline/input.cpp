#include "engine/timeline/input.h"

#include "engine/timeline/client.h"

namespace keyglass {

Reply apply(Simulation& sim, const Input& input, Observer* observer)
{
    if (const std::optional<ClientCommand> command = clientCommandIn(input))
        return executeFor(command->client, sim, command->arguments, observer);
    if (input.isCommand())
        return execute(sim, input.arguments, observer);
    advance(sim, input.duration, observer);
    return Reply::nil();
}

} // namespace keyglass
