#include "app/core/language.h"

#include "app/core/coretext.h"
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

// A line of help is a family's title with its commands, a usage, an indented summary, or the closing advice.
QString translatedHelpLine(QString line)
{
    if (line.startsWith("HELP SET,"_L1))
        return CoreText::tr("HELP SET, for example, describes one command.");
    const QString phrase = line.startsWith(u' ') ? line.trimmed() : line.section(u':', 0, 0);
    return line.replace(line.indexOf(phrase), phrase.size(),
                        QCoreApplication::translate("Command", phrase.toUtf8().constData()));
}

void translateHelp(Reply& reply)
{
    QStringList lines = QString::fromStdString(reply.text).split(u'\n');
    std::ranges::transform(lines, lines.begin(), translatedHelpLine);
    reply.text = lines.join(u'\n').toStdString();
    std::ranges::for_each(reply.items, translateHelp);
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

Reply withHelpTranslated(const Arguments& arguments, Reply reply)
{
    const Command* command = findCommand(arguments);
    if (command != nullptr && command->name.ends_with("help") && !reply.isError())
        translateHelp(reply);
    return reply;
}

} // namespace keyglass
