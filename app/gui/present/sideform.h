#pragma once

#include "app/core/settings.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace keyglass {

// One side's server, and its options as CONFIG SET takes them.
class SideForm : public QWidget {
    Q_OBJECT

public:
    SideForm(bool left, QWidget* parent);

    void fill(const Profile& profile, const QString& options);
    // The last that could be read.
    const SetupChanges& changes() const { return m_changes; }
    QString title() const;

Q_SIGNALS:
    void changed();
    void refused(const QString& message);

private:
    QString read();
    void apply();

    QComboBox* m_profile;
    QLineEdit* m_options;
    SetupChanges m_changes;
    QString m_acceptedOptions;
};

} // namespace keyglass
