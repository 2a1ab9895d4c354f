#include "app/cli/clitext.h"
#include "app/cli/modes.h"
#include "app/cli/session.h"
#include "app/cli/terminal.h"
#include "app/core/assist.h"
#include "app/core/consoleline.h"
#include "app/core/script.h"
#include "app/core/textfile.h"

namespace keyglass {

int runScript(const Startup& startup, const QString& path, bool narrated)
{
    const Script script = loadScript(path);
    if (!script.error.isEmpty())
        return failWith(script.error);

    const bool hinted = narrated || isTerminal(stdout);
    Session session(startup.setup(script.setup), narrated);
    for (const ScriptLine& line : script.lines) {
        if (narrated)
            printLine(promptFor(session.sim()) + line.text);
        const Reply reply = session.run(line.arguments);
        if (const QString hint = hinted ? errorHint(line.arguments, reply) : QString(); !hint.isEmpty())
            printNote(atLine({}, line.number, hint));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return failWith(CliText::tr("Cannot write the output: %1").arg(qt_error_string()));
    return EXIT_SUCCESS;
}

} // namespace keyglass
