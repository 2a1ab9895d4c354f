#include "app/gui/export/exportmenu.h"

#include "app/gui/export/exporter.h"
#include "app/gui/export/source.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/savedialog.h"
#include "app/gui/widgets/stage.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressDialog>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

void note(const Source& source, const QString& text)
{
    source.tell(text, Transcript::Tone::Note);
}

void reportSaving(const Source& source, const QString& path, const QString& error)
{
    if (error.isEmpty())
        note(source, ExportText::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    else
        source.tell(error, Transcript::Tone::Error);
}

void exportWithProgress(const Source& source, std::vector<Material> sides, const ExportRequest& request)
{
    constexpr int notches = 1000;
    QProgressDialog dialog(ExportText::tr("Drawing the steps…"), ExportText::tr("Cancel"), 0, notches, &source.owner);
    dialog.setWindowTitle(ExportText::tr("Export"));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    dialog.setMinimumDuration(300);
    dialog.setValue(0);
    const Pulse pulse = [&dialog](double done) {
        dialog.setValue(std::max(dialog.value(), static_cast<int>(done * notches)));
        // Until the dialog guards the window, keys and clicks wait.
        QCoreApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                           : QEventLoop::ExcludeUserInputEvents);
        if (dialog.wasCanceled())
            throw Cancelled();
    };
    try {
        reportSaving(source, request.path, exportHandout(std::move(sides), request, pulse));
    } catch (const Cancelled&) {
        note(source, ExportText::tr("The export was cancelled, and nothing was saved."));
    }
}

// A talk's script goes on past what has run.
std::vector<Material> scriptsOf(const Source& source)
{
    std::vector<Material> sides;
    for (std::size_t side = 0; source.talk != nullptr && side < source.sides.size(); ++side) {
        if (const std::optional<Script> script = source.talk->scriptOf(side))
            sides.emplace_back(Material::of(*script)).side = source.talk->titles().value(static_cast<qsizetype>(side));
    }
    return sides;
}

class Exporting : public QObject {
public:
    explicit Exporting(MainWindow& window) : QObject(&window), m_window(window)
    {
        constexpr auto shifted = Qt::CTRL | Qt::SHIFT;
        add("copyPng", QT_TRANSLATE_NOOP("ExportText", "&Copy the step as PNG"), shifted | Qt::Key_C, copyPng);
        add("copySvg", QT_TRANSLATE_NOOP("ExportText", "Copy the step as S&VG"), shifted | Qt::Key_G, copySvg);
        add("saveStep", QT_TRANSLATE_NOOP("ExportText", "Save the step as a &picture…"), shifted | Qt::Key_S,
            [this](const Source& source) { saveStep(source); });
        add("exportCommand", QT_TRANSLATE_NOOP("ExportText", "Export &this command as a handout…"), shifted | Qt::Key_E,
            [this](const Source& source) { saveHandout(source, {source.commandNumber()}); });
        add("exportAll", QT_TRANSLATE_NOOP("ExportText", "&Export all commands as a handout…"), shifted | Qt::Key_H,
            [this](const Source& source) { saveHandout(source, {}); });
        window.fileMenu().addSection(m_actions);
        window.addActions(m_actions);
        window.installEventFilter(this);
    }

    // A request for a context menu rises to the window if nothing on the way has one.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const std::optional<Source> source = event->type() == QEvent::ContextMenu ? Source::in(m_window) : std::nullopt;
        if (!source)
            return false;
        const QPoint point = static_cast<QContextMenuEvent*>(event)->globalPos();
        const QWidget& area = source->stage().isVisible() ? source->stage() : source->owner;
        if (!area.rect().contains(area.mapFromGlobal(point)))
            return false;
        auto* menu = new QMenu(&m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_actions);
        menu->popup(point);
        return true;
    }

private:
    void add(const char* name, const char* text, QKeyCombination keys, std::function<void(const Source&)> act)
    {
        auto* action = new QAction(this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
            if (const std::optional<Source> source = Source::in(m_window))
                act(*source);
        });
        onLanguage(&m_window, [action, text] { action->setText(ExportText::tr(text)); });
        m_actions += action;
    }

    static void copyPng(const Source& source)
    {
        QGuiApplication::clipboard()->setImage(imageOf(stepDrawing(source.shownStep(), currentTheme())));
        note(source, ExportText::tr("The step is on the clipboard."));
    }

    static void copySvg(const Source& source)
    {
        const QByteArray svg = svgOf(stepDrawing(source.shownStep(), currentTheme()));
        auto* data = new QMimeData;
        data->setData(u"image/svg+xml"_s, svg);
        data->setText(QString::fromUtf8(svg));
        QGuiApplication::clipboard()->setMimeData(data);
        note(source, ExportText::tr("The step is on the clipboard."));
    }

    // Empty if the user cancels, or types the ending of neither format.
    QString askPath(const Source& source, const QString& suggested, const QString& filters,
                    std::array<ExportFormat, 2> formats)
    {
        QString path = askWhereToSave(&source.owner, ExportText::tr("Export"), m_folder.filePath(suggested), filters);
        if (path.isEmpty())
            return {};
        m_folder = QFileInfo(path).dir();
        if (const auto format = exportFormatOf(path); format == formats[0] || format == formats[1])
            return path;
        reportSaving(source, path,
                     ExportText::tr("Nothing was saved, as the name's ending must be one of these: %1")
                         .arg(QString(filters).replace(u";;"_s, u", "_s)));
        return {};
    }

    void saveStep(const Source& source)
    {
        // Taken first: the steps play on behind the dialog.
        const Still step = source.shownStep();
        const QString path =
            askPath(source, u"step.png"_s, u"PNG (*.png);;SVG (*.svg)"_s, {ExportFormat::Png, ExportFormat::Svg});
        if (!path.isEmpty())
            reportSaving(source, path, savePicture(stepDrawing(step, currentTheme()), path));
    }

    void saveHandout(const Source& source, const Excerpt& excerpt)
    {
        if (source.player().isHolding() || (excerpt.input && source.commandNumber() == 0)) {
            note(source, source.player().isHolding()
                             ? ExportText::tr("Answer the question first: a handout would give it away.")
                             : ExportText::tr("No command is on screen."));
            return;
        }
        const QString name = &source.owner == &m_window.sandboxPage() ? m_window.fileMenu().scriptName() : QString();
        const Staging staging{&currentTheme(), source.stage().pinnedView()};
        const QString path = askPath(source, (name.isEmpty() ? u"Keyglass"_s : name) + u".pdf"_s,
                                     ExportText::tr("PDF to print (*.pdf);;Web page to step through (*.html)"),
                                     {ExportFormat::Pdf, ExportFormat::Html});
        if (path.isEmpty())
            return;
        const ExportRequest request{path, excerpt, staging};
        if (std::vector<Material> sides = scriptsOf(source); !sides.empty()) {
            exportWithProgress(source, std::move(sides), request);
            return;
        }
        source.player().sandbox().readRun(
            &source.owner, [source, request](const Timeline& timeline, const Comments& comments) {
                std::vector<Material> sides;
                sides.push_back({timeline, timeline.inputs(), comments, source.player().concealed()});
                // Later, so that the sandbox does not wait for the export to finish its request.
                QMetaObject::invokeMethod(
                    &source.owner,
                    [source, request, sides = std::move(sides)]() mutable {
                        exportWithProgress(source, std::move(sides), request);
                    },
                    Qt::QueuedConnection);
            });
    }

    MainWindow& m_window;
    QList<QAction*> m_actions;
    QDir m_folder;
};

} // namespace

void addExporting(MainWindow& window)
{
    new Exporting(window);
}

} // namespace keyglass
