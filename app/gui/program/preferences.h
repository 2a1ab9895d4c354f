#pragma once

#include <QCoreApplication>
#include <QVariantMap>

class QWidget;

namespace keyglass {

// The switches and numbers that outlast the window, in an INI file.
class Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    explicit Preferences(QString path) : m_path(std::move(path)) {}

    QVariant value(const QString& name, const QVariant& fallback = {}) const;
    // The first of a run of failures is told in a box over the window, as any page may be showing.
    void keep(const QString& name, const QVariant& value, QWidget& window);

private:
    QVariantMap stored() const;
    QString save() const;

    QString m_path;
    QVariantMap m_unsaved;
};

} // namespace keyglass
