#include "app/gui/present/sideform.h"

#include "app/core/consoleline.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace keyglass {

SideForm::SideForm(bool left, QWidget* parent)
    : QWidget(parent), m_profile(new QComboBox(this)), m_options(new QLineEdit(this))
{
    m_profile->setObjectName(left ? u"leftProfile"_s : u"rightProfile"_s);
    m_options->setObjectName(left ? u"leftOptions"_s : u"rightOptions"_s);
    for (const Profile& profile : profiles())
        m_profile->addItem(QString::fromUtf8(profile.title));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_profile);
    row->addWidget(m_options, 1);
    connect(m_profile, &QComboBox::activated, this, &SideForm::apply);
    connect(m_options, &QLineEdit::editingFinished, this, &SideForm::apply);
    onLanguage(this, [this, left] {
        m_profile->setAccessibleName(left ? tr("Left server") : tr("Right server"));
        m_options->setAccessibleName(left ? tr("Left options") : tr("Right options"));
        m_options->setPlaceholderText(tr("Options, such as: hz 50 maxmemory 1mb"));
    });
}

void SideForm::fill(const Profile& profile, const QString& options)
{
    m_profile->setCurrentIndex(static_cast<int>(&profile - profiles().data()));
    m_options->setText(options);
    read();
}

QString SideForm::title() const
{
    const QString server = QString::fromUtf8(m_changes.profile->title);
    return m_acceptedOptions.isEmpty() ? server : m_acceptedOptions + u" · "_s + server;
}

QString SideForm::read()
{
    SetupChanges changes{.profile = &profiles()[static_cast<std::size_t>(m_profile->currentIndex())]};
    const ParsedLine parsed = parseLine(m_options->text());
    QString error = parsed.error;
    for (std::size_t first = 0; error.isEmpty() && first < parsed.arguments.size(); first += 2) {
        const auto words =
            std::span(parsed.arguments).subspan(first, std::min<std::size_t>(2, parsed.arguments.size() - first));
        error = changes.readSetting({words.begin(), words.end()});
    }
    if (error.isEmpty()) {
        m_changes = changes;
        m_acceptedOptions = m_options->text().simplified();
    }
    return error;
}

void SideForm::apply()
{
    if (const QString error = read(); error.isEmpty())
        Q_EMIT changed();
    else
        Q_EMIT refused(error);
}

} // namespace keyglass
