#include "app/gui/present/solobody.h"

#include "app/gui/course/parts.h"
#include "app/gui/present/fitlabel.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace keyglass {

SoloBody::SoloBody(const Talk& talk, QWidget* parent)
    : Body(parent), m_talk(talk), m_side(talk.sides().front()), m_empty(new FitLabel(this, u"empty"_s)),
      m_sentence(new FitLabel(this, u"caption"_s))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&m_side.stage.sceneView(), 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_sentence);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setProperty("role", u"muted"_s);
    m_sentence->padSides(12);
}

void SoloBody::setScale(qreal unit, bool roomy)
{
    m_roomy = roomy;
    m_empty->setLargestSize(qRound(36 * unit));
    m_sentence->setLargestSize(qRound(24 * unit));
    m_sentence->setFixedHeight(qRound((roomy ? 98 : 52) * unit));
}

void SoloBody::refresh()
{
    const bool begun = m_side.player.recording().number > 0;
    m_side.stage.sceneView().setVisible(begun);
    m_empty->setHidden(begun);
    m_empty->setPlain(tr("%1, with no keys yet").arg(QString::fromUtf8(m_side.player.present().profile().title)));
    m_sentence->setMarkup(m_talk.isAhead() ? tr("Before this command, the server looks like this.")
                                           : stepWords(m_side, m_roomy));
    m_sentence->setVisible(begun);
}

QString SoloBody::summary() const
{
    QStringList figures;
    for (const Figure& figure : m_side.stage.view().headline(m_side.player.shownState()))
        figures.push_back(
            u"%1 <b>%2</b>"_s.arg(coloured(escaped(figure.name), currentTheme().muted), escaped(figure.value)));
    return figures.join(u" &nbsp; "_s);
}

} // namespace keyglass
