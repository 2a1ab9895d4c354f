#include "app/core/language.h"

#include "engine/commands/command.h"
#include "engine/commands/options.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

QList<QTranslator*> installedCatalogues()
{
    return QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

void installCatalogue(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language systemLanguage()
{
    return QLocale::system().uiLanguages().value(0).startsWith("zh"_L1) ? Language::Chinese : Language::English;
}

Language currentLanguage()
{
    return installedCatalogues().empty() ? Language::English : Language::Chinese;
}

void setLanguage(Language language)
{
    if (language == currentLanguage())
        return;
    qDeleteAll(installedCatalogues());
    if (language == Language::English)
        return;
    installCatalogue(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    const QDir builtIn(u":/translations"_s);
    for (const QString& file : builtIn.entryList({u"*_zh_CN.qm"_s}))
        installCatalogue(file, builtIn.path());
}

QString summaryOf(const Command& command)
{
    return QCoreApplication::translate("Command", command.summary);
}

QString summaryOf(const Option& option)
{
    return QCoreApplication::translate("Option", option.summary);
}

} // namespace keyglass
