#include "app/gui/export/exportmenu.h"

#include "app/gui/export/bands.h"
#include "app/gui/export/exporter.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/savedialog.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressDialog>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The step on screen as it is there: with its selection, zoom and proportions.
class ShownStep {
public:
    explicit ShownStep(const SandboxPage& page)
        : m_slide(slideOf(page.stage().sceneView().scene(), page.stage().sceneView().logicalSize(), page.stage().view(),
                          page.player().recording(), page.player().position())),
          m_drawing(stepDrawing(commandText(page.player().recording().input), m_slide, currentTheme()))
    {
    }

    ShownStep(const ShownStep&) = delete;
    ShownStep& operator=(const ShownStep&) = delete;

    const Drawing& drawing() const { return m_drawing; }

private:
    Slide m_slide;
    Drawing m_drawing;
};

void note(const SandboxPage& page, const QString& text)
{
    page.console().transcript().addLine(text, Transcript::Tone::Note);
}

void reportSaving(const SandboxPage& page, const QString& path, const QString& error)
{
    if (error.isEmpty())
        note(page, ExportText::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    else
        page.console().transcript().addLine(error, Transcript::Tone::Error);
}

void exportWithProgress(SandboxPage& page, Material material, const ExportRequest& request)
{
    constexpr int notches = 1000;
    QProgressDialog dialog(ExportText::tr("Drawing the steps…"), ExportText::tr("Cancel"), 0, notches, &page);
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
        reportSaving(page, request.path, exportRun(std::move(material), request, pulse));
    } catch (const Cancelled&) {
        note(page, ExportText::tr("The export was cancelled, and nothing was saved."));
    }
}

class Exporting : public QObject {
public:
    explicit Exporting(MainWindow& window) : QObject(&window), m_window(window)
    {
        constexpr auto shifted = Qt::CTRL | Qt::SHIFT;
        add("copyPng", QT_TRANSLATE_NOOP("ExportText", "&Copy the step as PNG"), shifted | Qt::Key_C, copyPng);
        add("copySvg", QT_TRANSLATE_NOOP("ExportText", "Copy the step as S&VG"), shifted | Qt::Key_G, copySvg);
        add("saveStep", QT_TRANSLATE_NOOP("ExportText", "Save the step as a &picture…"), shifted | Qt::Key_S,
            [this](SandboxPage& page) { saveStep(page); });
        add("exportCommand", QT_TRANSLATE_NOOP("ExportText", "Export &this command as a handout…"), shifted | Qt::Key_E,
            [this](SandboxPage& page) { saveHandout(page, {page.player().recording().number}); });
        add("exportAll", QT_TRANSLATE_NOOP("ExportText", "&Export all commands as a handout…"), shifted | Qt::Key_H,
            [this](SandboxPage& page) { saveHandout(page, {}); });
        window.fileMenu().addSection(m_actions);
        window.addActions(m_actions);
        window.installEventFilter(this);
    }

    // A request for a context menu rises to the window if nothing on the way has one.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const SandboxPage* page = event->type() == QEvent::ContextMenu ? shownPage() : nullptr;
        if (page == nullptr)
            return false;
        const QPoint point = static_cast<QContextMenuEvent*>(event)->globalPos();
        if (!page->stage().rect().contains(page->stage().mapFromGlobal(point)))
            return false;
        auto* menu = new QMenu(&m_window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_actions);
        menu->popup(point);
        return true;
    }

private:
    void add(const char* name, const char* text, QKeyCombination keys, std::function<void(SandboxPage&)> act)
    {
        auto* action = new QAction(this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
            if (SandboxPage* page = shownPage())
                act(*page);
        });
        onLanguage(&m_window, [action, text] { action->setText(ExportText::tr(text)); });
        m_actions += action;
    }

    SandboxPage* shownPage() const
    {
        const QList<SandboxPage*> pages = m_window.findChildren<SandboxPage*>();
        const auto shown = std::ranges::find_if(pages, &QWidget::isVisible);
        return shown == pages.end() ? nullptr : *shown;
    }

    static void copyPng(const SandboxPage& page)
    {
        QGuiApplication::clipboard()->setImage(imageOf(ShownStep(page).drawing()));
        note(page, ExportText::tr("The step is on the clipboard."));
    }

    static void copySvg(const SandboxPage& page)
    {
        const QByteArray svg = svgOf(ShownStep(page).drawing());
        auto* data = new QMimeData;
        data->setData(u"image/svg+xml"_s, svg);
        data->setText(QString::fromUtf8(svg));
        QGuiApplication::clipboard()->setMimeData(data);
        note(page, ExportText::tr("The step is on the clipboard."));
    }

    // Empty if the user cancels, or types the ending of neither format.
    QString askPath(SandboxPage& page, const QString& suggested, const QString& filters,
                    std::array<ExportFormat, 2> formats)
    {
        QString path = askWhereToSave(&page, ExportText::tr("Export"), m_folder.filePath(suggested), filters);
        if (path.isEmpty())
            return {};
        m_folder = QFileInfo(path).dir();
        if (const auto format = exportFormatOf(path); format == formats[0] || format == formats[1])
            return path;
        reportSaving(page, path,
                     ExportText::tr("Nothing was saved, as the name's ending must be one of these: %1")
                         .arg(QString(filters).replace(u";;"_s, u", "_s)));
        return {};
    }

    void saveStep(SandboxPage& page)
    {
        // Taken first: the steps play on behind the dialog.
        const ShownStep step(page);
        const QString path =
            askPath(page, u"step.png"_s, u"PNG (*.png);;SVG (*.svg)"_s, {ExportFormat::Png, ExportFormat::Svg});
        if (!path.isEmpty())
            reportSaving(page, path, savePicture(step.drawing(), path));
    }

    void saveHandout(SandboxPage& page, const Excerpt& excerpt)
    {
        if (page.player().isHolding() || excerpt.input == 0U) {
            note(page, page.player().isHolding()
                           ? ExportText::tr("Answer the question first: a handout would give it away.")
                           : ExportText::tr("No command is on screen."));
            return;
        }
        const QString name = &page == &m_window.sandboxPage() ? m_window.fileMenu().scriptName() : QString();
        const Staging staging{&currentTheme(), page.stage().pinnedView()};
        const QString path = askPath(page, (name.isEmpty() ? u"Keyglass"_s : name) + u".pdf"_s,
                                     ExportText::tr("PDF to print (*.pdf);;Web page to step through (*.html)"),
                                     {ExportFormat::Pdf, ExportFormat::Html});
        if (path.isEmpty())
            return;
        const ExportRequest request{path, excerpt, staging};
        page.player().sandbox().readRun(&page, [&page, request](const Timeline& timeline, const Comments& comments) {
            // Later, so that the sandbox does not wait for the export to finish its request.
            QMetaObject::invokeMethod(
                &page,
                [&page, request, material = Material{timeline, timeline.inputs(), comments}]() mutable {
                    exportWithProgress(page, std::move(material), request);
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
