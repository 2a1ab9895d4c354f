#include "app/gui/export/pdffile.h"

#include "app/gui/scene/typesetter.h"

#include <QBuffer>
#include <QHash>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr char16_t firstRadical = 0x2e80;
constexpr char16_t lastRadical = 0x2fdf;

QByteArray codeOf(char16_t letter)
{
    return '<' + QByteArray::number(letter, 16).toUpper() + '>';
}

// The ideographs that our Chinese font draws with a radical's glyph, by the radical's code.
QHash<QByteArray, QByteArray> ideographsByRadical()
{
    QFont chinese = fontFor(Type::Body);
    chinese.setFamilies(chinese.families().mid(1));
    const QRawFont font = QRawFont::fromFont(chinese);
    const auto glyphOf = [&font](char16_t letter) { return font.glyphIndexesForString(QChar(letter)).value(0); };
    QHash<quint32, char16_t> radicals;
    for (char16_t letter = lastRadical; letter >= firstRadical; --letter)
        radicals[glyphOf(letter)] = letter;
    radicals.remove(0);
    QHash<QByteArray, QByteArray> ideographs;
    for (char16_t letter = 0x9fff; letter >= 0x4e00; --letter) {
        if (const char16_t radical = radicals.value(glyphOf(letter)))
            ideographs[codeOf(radical)] = codeOf(letter);
    }
    return ideographs;
}

// Qt tells readers that a glyph is the lowest code point drawn with it, which for 一, 大 or 长 is a radical that no
// search finds. Its tables are plain text, and the right code is as long as the wrong one, so no offset moves.
void nameIdeographs(QByteArray& pdf)
{
    static const QHash<QByteArray, QByteArray> ideographs = ideographsByRadical();
    constexpr qsizetype codeLength = 6;
    for (qsizetype at = pdf.indexOf("beginbfrange"); at >= 0; at = pdf.indexOf("beginbfrange", at)) {
        for (const qsizetype end = pdf.indexOf("endbfrange", at); at < end; ++at) {
            if (const auto found = ideographs.find(pdf.sliced(at, codeLength)); found != ideographs.end())
                pdf.replace(at, codeLength, *found);
        }
    }
}

} // namespace

QByteArray pdfFile(const QString& title, qreal paperWidth, std::size_t pages,
                   const std::function<void(QPainter&, std::size_t)>& paintPage)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(u"Keyglass"_s);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (std::size_t index = 0; index < pages; ++index) {
        if (index > 0)
            writer.newPage();
        painter.setTransform(QTransform::fromScale(writer.width() / paperWidth, writer.width() / paperWidth));
        paintPage(painter, index);
    }
    painter.end();
    QByteArray pdf = file.data();
    nameIdeographs(pdf);
    return pdf;
}

} // namespace keyglass
