#include "app/gui/interview/cheatsheet.h"

#include "app/core/textfile.h"
#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/export/pdffile.h"
#include "app/gui/scene/theme.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/savedialog.h"
#include "app/gui/widgets/zoom.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

// A4 at 96 dots an inch.
constexpr QSizeF paper(793, 1122);
constexpr qreal margin = 40;
constexpr int widestPreview = 980;

QString sectionHtml(const Act& section)
{
    QString html = u"<tr><td bgcolor='%1' style='padding: 4px 7px; font-size: 14px'><b>%2</b></td></tr>"_s.arg(
        Theme::light().accentSoft.name(), escaped(section.title.plain()));
    for (const Beat& beat : section.beats)
        html += "<tr><td style='padding: 5px 7px 0 7px'>"_L1 + inlineHtml(beat.shown.text) + "</td></tr>"_L1;
    return "<table width='100%' cellspacing=0 style='margin-top: 12px'>"_L1 + html + "</table>"_L1;
}

QString sheetHtml(const Acts& sections)
{
    std::array<QString, 2> columns;
    std::size_t lines = 0;
    for (const Act& section : sections)
        lines += section.beats.size();
    std::size_t placed = 0;
    for (const Act& section : sections) {
        columns[placed * 2 / lines] += sectionHtml(section);
        placed += section.beats.size();
    }
    return u"<div style='font-size: 24px'><b>%1</b></div><div style='color: %2'>%3</div>"
           "<table width='100%' cellspacing=0><tr><td width='49%'>%4</td><td width='2%'></td>"
           "<td width='49%'>%5</td></tr></table>"_s.arg(
               escaped(SheetPane::tr("Redis memory on one page")), Theme::light().muted.name(),
               escaped(SheetPane::tr(
                   "Redis 7.2 on 64-bit Linux, with default options. Figures from Keyglass's simulation.")),
               columns[0], columns[1]);
}

// Always in the light theme, and scaled down until it fits the paper.
class Sheet {
public:
    explicit Sheet(const Acts& sections)
    {
        QFont font = fontFor(Type::Body);
        font.setHintingPreference(QFont::PreferNoHinting);
        m_document.setDefaultFont(font);
        m_document.setUseDesignMetrics(true);
        m_document.setDocumentMargin(0);
        m_document.setDefaultStyleSheet(u"code { font-family: '%1'; font-size: 12px; color: %2; }"_s.arg(
            fontFor(Type::Code).family(), Theme::light().accent.name()));
        m_document.setHtml(sheetHtml(sections));
        do {
            m_scale *= 0.97;
            m_document.setTextWidth((paper.width() - 2 * margin) / m_scale);
        } while (m_document.size().height() * m_scale > paper.height() - 2 * margin);
    }

    QString plainText() const { return m_document.toPlainText(); }

    void paint(QPainter& painter, qreal width) const
    {
        painter.scale(width / paper.width(), width / paper.width());
        painter.translate(margin, margin);
        painter.scale(m_scale, m_scale);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Theme::light().text);
        m_document.documentLayout()->draw(&painter, context);
    }

private:
    QTextDocument m_document;
    qreal m_scale = 1.15;
};

class Preview : public QWidget {
public:
    Preview(const Acts& sections, QWidget* parent) : QWidget(parent), m_sheet(sections)
    {
        setObjectName(u"sheet"_s);
        setAccessibleDescription(m_sheet.plainText());
    }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override
    {
        return static_cast<int>(shownWidth(width) * paper.height() / paper.width());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const int shown = shownWidth(width());
        QPainter painter(this);
        painter.translate((width() - shown) / 2.0, 0);
        painter.setBrush(Qt::white);
        painter.setPen(Theme::light().line);
        painter.drawRect(0, 0, shown - 1, height() - 1);
        m_sheet.paint(painter, shown);
    }

private:
    static int shownWidth(int room) { return std::min(room, qRound(widestPreview * Zoom::instance().factor())); }

    Sheet m_sheet;
};

} // namespace

QString saveCheatSheet(const Acts& sections, const QString& path)
{
    const auto paint = [&sections](QPainter& painter, std::size_t /*page*/) {
        Sheet(sections).paint(painter, paper.width());
    };
    return writeFile(path, pdfFile(SheetPane::tr("Redis memory on one page"), paper.width(), 1, paint));
}

SheetPane::SheetPane(Coach& coach, QWidget* parent) : Pane(parent)
{
    coach.play(coach.deck().sheet, [this](Acts sections) {
        m_sections = std::move(sections);
        refill();
    });
}

void SheetPane::fill()
{
    if (m_sections.empty())
        return;
    body().addWidget(new Preview(m_sections, this));
    addMainButton(tr("Save as PDF…"), [this] { save(); });
    footer().addSpacing(8);
    addProse(escaped(m_notice ? m_notice() : tr("One A4 page, in the window's language.")), m_failed ? "bad" : "muted",
             u"saved"_s, &footer())
        ->setAlignment(Qt::AlignVCenter);
    footer().setStretch(2, 1);
}

void SheetPane::save()
{
    const QString path = askWhereToSave(this, {}, u"redis-memory.pdf"_s, tr("PDF (*.pdf)"));
    if (path.isEmpty())
        return;
    const QString error = saveCheatSheet(m_sections, path);
    m_failed = !error.isEmpty();
    m_notice = [path, error] { return error.isEmpty() ? tr("Saved as %1.").arg(path) : error; };
    refill();
}

} // namespace keyglass::interview
