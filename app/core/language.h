#pragma once

#include "engine/commands/reply.h"

#include <QString>

namespace keyglass {

struct Command;
struct Option;

enum class Language : std::uint8_t { English, Chinese };

Language systemLanguage();
Language currentLanguage();
// Installs or switches every built-in catalogue, and Qt's own. Needs the application object, on whose thread it runs.
// Widgets then get a LanguageChange event.
void setLanguage(Language language);

// In the current language.
QString summaryOf(const Command& command);
QString summaryOf(const Option& option);
// The engine answers HELP in English. Replies to other commands are Redis's, and come back as they are.
Reply withHelpTranslated(const Arguments& arguments, Reply reply);

} // namespace keyglass
