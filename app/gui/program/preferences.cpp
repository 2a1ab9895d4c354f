#include "app/gui/program/preferences.h"

#include "app/core/datafolder.h"

#include <QMessageBox>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace keyglass {

QVariant Preferences::value(const QString& name, const QVariant& fallback) const
{
    return stored().value(name, fallback);
}

void Preferences::keep(const QString& name, const QVariant& value, QWidget& window)
{
    const bool told = !m_unsaved.isEmpty();
    m_unsaved[name] = value;
    const QString error = save();
    if (error.isEmpty())
        m_unsaved.clear();
    if (error.isEmpty() || told)
        return;
    auto* box = new QMessageBox(QMessageBox::Warning, window.windowTitle(),
                                tr("This choice lasts only until you quit."), QMessageBox::NoButton, &window);
    box->setTextFormat(Qt::PlainText);
    box->setText(error + u"\n\n"_s + box->text());
    box->addButton(tr("Close"), QMessageBox::AcceptRole);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QVariantMap Preferences::stored() const
{
    const QSettings file(m_path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& name : file.childKeys())
        values[name] = file.value(name);
    return values;
}

// Not through QSettings, which in Qt 6.4 empties the file on a disk that is nearly full, and reports no error.
QString Preferences::save() const
{
    QVariantMap values = stored();
    values.insert(m_unsaved);
    QString text = u"[General]\n"_s;
    for (const auto& [name, value] : values.asKeyValueRange())
        text += u"%1=%2\n"_s.arg(name, value.toString());
    return keepFile(m_path, text.toUtf8());
}

} // namespace keyglass
