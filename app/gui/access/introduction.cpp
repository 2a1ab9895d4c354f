#include "app/gui/access/introduction.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QTextDocument>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Qt reports a box's value in place of its name, so only a label can name it. A hidden one will do.
void labelByName(QComboBox& box)
{
    const QList<QLabel*> siblings = box.parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find(siblings, &box, &QLabel::buddy);
    QLabel* label = found != siblings.end() ? *found : nullptr;
    if (label == nullptr) {
        label = new QLabel(box.parentWidget());
        label->setObjectName(u"spokenLabel"_s);
        label->setTextFormat(Qt::PlainText);
        label->hide();
        label->setBuddy(&box);
        QObject::connect(&box, &QObject::destroyed, label, &QObject::deleteLater);
    }
    if (label->objectName() == u"spokenLabel")
        label->setText(box.accessibleName());
}

// Without a description, a tip is read with its markup.
void describeByTip(QWidget& control)
{
    constexpr const char* madeProperty = "keyglassSpokenTip";
    if (control.accessibleDescription() != control.property(madeProperty).toString())
        return;
    const QString tip = control.toolTip();
    const QString plain = Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : QString();
    control.setProperty(madeProperty, plain);
    if (plain != control.accessibleDescription())
        control.setAccessibleDescription(plain);
}

} // namespace

void introduce(QWidget& control)
{
    if (!QAccessible::isActive())
        return;
    if (auto* box = qobject_cast<QComboBox*>(&control); box != nullptr && !box->accessibleName().isEmpty())
        labelByName(*box);
    describeByTip(control);
}

} // namespace keyglass
