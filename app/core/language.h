#pragma once

#include <QString>

#include <cstdint>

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

} // namespace keyglass
