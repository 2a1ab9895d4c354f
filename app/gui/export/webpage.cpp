#include "app/gui/export/webpage.h"

#include "app/core/language.h"
#include "app/core/textfile.h"
#include "app/gui/export/drawing.h"
#include "app/gui/export/markup.h"
#include "app/gui/scene/scenepainter.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qsizetype largestPage = qsizetype{50} << 20;
constexpr qsizetype listedTips = 30;

// Nothing for no text.
QString element(const QString& tag, const QString& text, const QString& style = {})
{
    const QString attributes = style.isEmpty() ? QString() : u" class=\"%1\""_s.arg(style);
    return text.isEmpty() ? text : u"<%1%2>%3</%1>"_s.arg(tag, attributes, asMarkup(text));
}

QString paragraphs(const QString& text)
{
    QString html;
    for (const QString& paragraph : text.split(u'\n'))
        html += element(u"p"_s, paragraph);
    return html;
}

QString picture(const Slide& slide, const Theme& theme)
{
    if (slide.scene.empty())
        return {};
    QString hoverAreas;
    for (const Shape& shape : slide.scene) {
        if (const QRect rect = shape.rect.toRect(); !shape.tip.isEmpty() && rect.isValid())
            hoverAreas += uR"(<rect x="%1" y="%2" width="%3" height="%4">)"_s.arg(rect.x())
                              .arg(rect.y())
                              .arg(rect.width())
                              .arg(rect.height()) +
                          element(u"title"_s, shape.tip) + u"</rect>"_s;
    }
    const Drawing drawing{slide.size, theme.card, ExportText::tr("Picture: the %1 view").arg(slide.view),
                          [&slide](QPainter& painter) { paintScene(painter, slide.scene); }};
    return u"<div class=\"picture\">%1</div>"_s.arg(QString::fromUtf8(svgOf(drawing, hoverAreas)));
}

// What hovering says, for those who cannot hover or cannot see.
QString pictureInWords(const Slide& slide)
{
    QStringList items;
    for (const Shape& shape : slide.scene) {
        if (!shape.tip.isEmpty())
            items += element(u"li"_s, shape.tip);
    }
    items.removeDuplicates();
    if (items.isEmpty())
        return {};
    return u"<details>%1<ul>%2</ul></details>"_s.arg(element(u"summary"_s, ExportText::tr("The picture in words")),
                                                     items.mid(0, listedTips).join(QString()));
}

QString stepSection(const Slide& slide, const Theme& theme)
{
    return u"<section>%1<div class=\"caption\">%2 %3 %4</div>%5</section>\n"_s.arg(
        picture(slide, theme), element(u"span"_s, slide.place), element(u"strong"_s, slide.sentence),
        element(u"p"_s, slide.reason), pictureInWords(slide));
}

QString console(const Chapter& chapter, const QString& reply)
{
    return u"<div class=\"console\">%1 %2</div>"_s.arg(
        element(u"kbd"_s, chapter.command), element(u"samp"_s, reply, chapter.failed ? u"failed"_s : QString()));
}

class PageWriter {
public:
    PageWriter(const Handout& handout, const Pulse& pulse) : m_handout(handout), m_pulse(pulse)
    {
        for (const Chapter& chapter : handout.chapters)
            addChapter(chapter);
        if (!handout.closing.isEmpty()) {
            addToContents(ExportText::tr("In closing"));
            m_body += u"<article><section>%1</section></article>\n"_s.arg(paragraphs(handout.closing)).toUtf8();
        }
    }

    const QByteArray& body() const { return m_body; }
    const QString& contents() const { return m_contents; }

private:
    void addToContents(const QString& name)
    {
        constexpr qsizetype longestName = 80;
        m_contents += u"<option value=\"%1\">%2</option>"_s.arg(
            QString::number(m_sections), asMarkup(name.size() > longestName ? name.left(longestName) + u'…' : name));
    }

    void addChapter(const Chapter& chapter)
    {
        const Annotation& said = chapter.annotation;
        addToContents(said.bookmark.isEmpty() ? chapter.command : u"★ "_s + said.bookmark);
        const QString lead = element(u"h2"_s, said.bookmark) + paragraphs(said.caption);
        if (said.question.isEmpty()) {
            addSteps(chapter, lead + console(chapter, chapter.reply));
            return;
        }
        addQuestion(chapter, lead);
        // Where scripts do not run, the page is one long column, and this is what hides the answer.
        const QString reveal = element(u"summary"_s, ExportText::tr("Reveal the answer"));
        m_body += u"<details class=\"answer\">%1"_s.arg(reveal).toUtf8();
        addSteps(chapter, element(u"p"_s, said.question, u"question"_s) + console(chapter, chapter.reply) +
                              paragraphs(said.answer));
        m_body += "</details>\n";
    }

    void addQuestion(const Chapter& chapter, const QString& lead)
    {
        const QString question = ExportText::tr("Predict: %1").arg(chapter.annotation.question);
        m_body += u"<article><header>%1%2%3</header><section class=\"asking\">%4</section></article>\n"_s
                      .arg(lead, element(u"p"_s, question, u"question"_s), console(chapter, {}),
                           m_previous != nullptr ? picture(*m_previous, *m_handout.theme) : QString())
                      .toUtf8();
        ++m_sections;
    }

    void addSteps(const Chapter& chapter, const QString& header)
    {
        m_body += u"<article><header>%1</header>\n"_s.arg(header).toUtf8();
        for (const Slide& slide : chapter.slides) {
            m_pulse(static_cast<double>(&chapter - m_handout.chapters.data()) /
                    static_cast<double>(m_handout.chapters.size()));
            m_body += stepSection(slide, *m_handout.theme).toUtf8();
            if (m_body.size() > largestPage)
                throw ExportRefused{ExportText::tr("The page would be larger than the limit of %1 MiB. Export one "
                                                   "command, or split the script.")
                                        .arg(largestPage >> 20)};
            m_previous = &slide;
            ++m_sections;
        }
        m_body += "</article>\n";
    }

    const Handout& m_handout;
    const Pulse& m_pulse;
    QByteArray m_body;
    QString m_contents;
    int m_sections = 0;
    const Slide* m_previous = nullptr;
};

QString resource(const QString& name)
{
    return QString::fromUtf8(readFile(u":/export/"_s + name).bytes);
}

QString styleSheet(const Theme& theme)
{
    return u":root { color-scheme: %1; --window: %2; --card: %3; --line: %4; --text: %5; --muted: %6; --accent: %7; "
           u"--accent-soft: %8; --on-accent: %9; --ideal: %10; --victim: %11; }\n"_s.arg(
               theme.dark ? u"dark"_s : u"light"_s, theme.window.name(), theme.card.name(), theme.line.name(),
               theme.text.name(), theme.muted.name(), theme.accent.name(), theme.accentSoft.name(),
               theme.onAccent.name(), theme.ideal.name(), theme.victim.name()) +
           resource(u"page.css"_s);
}

QString navigation(const QString& contents)
{
    return uR"(<nav hidden><button id="back">%1</button><select aria-label="%2">%3</select><span id="count"></span>)"
           uR"(<button id="next"><span>%4</span><span>%5</span></button></nav>)"_s.arg(
               asMarkup(ExportText::tr("Back")), asMarkup(ExportText::tr("Go to a command")), contents,
               asMarkup(ExportText::tr("Next")), asMarkup(ExportText::tr("Reveal")));
}

} // namespace

QByteArray htmlOf(const Handout& handout, const Pulse& pulse)
{
    const PageWriter writer(handout, pulse);
    const QString script = resource(u"page.js"_s);
    const QString digest =
        QString::fromLatin1(QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64());
    const QString opening = uR"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%2'">
<title>%3</title>
<style>%4</style>
</head>
<body>
<h1>%3</h1>
%5
<main>
)"_s.arg(currentLanguage() == Language::Chinese ? u"zh-CN"_s : u"en"_s, digest, asMarkup(handout.title),
         styleSheet(*handout.theme), navigation(writer.contents()));
    const QString closing = uR"(</main>
<footer>%1%2</footer>
<div id="announcer" role="status"></div>
<script type="module">%3</script>
</body>
</html>
)"_s.arg(element(u"p"_s, ExportText::tr("Step with ← and →, or Page Up and Page Down. Hovering explains a box."),
                 u"keys"_s),
         element(u"p"_s, handout.origin), script);
    return opening.toUtf8() + writer.body() + closing.toUtf8();
}

} // namespace keyglass
