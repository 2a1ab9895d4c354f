#include "app/gui/widgets/mainwindow.h"

#include "app/core/language.h"
#include "app/gui/sandbox/scenarios.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/pagearea.h"
#include "app/gui/widgets/profilechooser.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/settingspanel.h"
#include "app/gui/widgets/topbar.h"
#include "app/gui/widgets/transcript.h"
#include "app/gui/widgets/transportactions.h"
#include "app/gui/widgets/zoom.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr QLatin1StringView sandboxName("sandbox");
constexpr QSize smallestSize(800, 560);

QString journalFolderIn(const QString& dataFolder)
{
    return dataFolder.isEmpty() ? QString() : dataFolder + u"/sandboxes"_s;
}

QToolButton* addButton(QBoxLayout& row, const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

QMenuBar* addMenuBar(QBoxLayout& row)
{
    auto* bar = new QMenuBar;
    bar->setNativeMenuBar(false);
    bar->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    row.setSpacing(0);
    row.addWidget(bar);
    return bar;
}

} // namespace

MainWindow::MainWindow(const SetupChanges& changes, const QString& dataFolder)
    : m_journalFolder(journalFolderIn(dataFolder)),
      m_page(new SandboxPage(changes.appliedTo({}), m_journalFolder, this)),
      m_fileMenu(new FileMenu(*m_page, changes, m_journalFolder, this)), m_area(new PageArea(this)),
      m_topBar(new TopBar(this)), m_profile(new ProfileChooser(*m_page, m_topBar)), m_sandboxTools(new QWidget(this)),
      m_menus(addMenuBar(*new QHBoxLayout(m_sandboxTools)))
{
    setWindowTitle(u"Keyglass"_s);
    setMinimumSize(smallestSize);
    QBoxLayout& row = m_topBar->tools();
    row.addWidget(m_sandboxTools);
    auto* tools = qobject_cast<QBoxLayout*>(m_sandboxTools->layout());
    tools->setContentsMargins({});
    addMenus();
    addSettings(*tools);
    addViewMenu(row);
    row.addWidget(m_profile);
    addSwitches(row);
    setMenuWidget(m_topBar);
    setCentralWidget(m_area);
    // A page that swaps its own parts, as the course does, moves the focus.
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::nameShownServer, Qt::QueuedConnection);
    offerLastWork();
    addPage(sandboxName, [] { return tr("Sandbox"); }, [this] { return m_page; });
    showPage(sandboxName);
}

void MainWindow::addPage(const QString& name, std::function<QString()> title, std::function<QWidget*()> make)
{
    QToolButton* tab = addButton(m_topBar->tabs(), name);
    tab->setProperty("role", u"page"_s);
    tab->setCheckable(true);
    onLanguage(tab, [tab, title = std::move(title)] { tab->setText(title()); });
    connect(tab, &QToolButton::clicked, this, [this, name] { showPage(name); });
    m_pages.push_back({name, std::move(make), tab});
}

QWidget* MainWindow::showPage(const QString& name)
{
    const auto wanted = std::ranges::find(m_pages, name, &Page::name);
    if (wanted == m_pages.end())
        return nullptr;
    if (wanted->widget == nullptr)
        wanted->widget = wanted->make();
    for (const Page& page : m_pages)
        page.tab->setChecked(page.name == name);
    m_sandboxTools->setVisible(wanted->widget == m_page);
    m_area->showPage(m_currentPage = wanted->widget);
    nameShownServer();
    return wanted->widget;
}

void MainWindow::showAlone(QWidget* widget)
{
    if (!m_topBar->isHidden())
        m_usualState = windowState();
    m_topBar->setHidden(widget != nullptr);
    setWindowState(widget != nullptr ? m_usualState | Qt::WindowFullScreen : m_usualState);
    m_area->showPage(widget != nullptr ? widget : m_currentPage);
}

void MainWindow::nameShownServer()
{
    SandboxPage* shown = m_currentPage == m_page ? m_page : nullptr;
    for (SandboxPage* page : m_currentPage->findChildren<SandboxPage*>()) {
        if (page->isVisibleTo(m_currentPage))
            shown = page;
    }
    m_profile->follow(shown);
}

QMenu& MainWindow::addMenu(std::function<QString()> title)
{
    QMenu* menu = m_menus->addMenu(QString());
    onLanguage(menu, [menu, title = std::move(title)] { menu->setTitle(title()); });
    return *menu;
}

void MainWindow::addMenus()
{
    m_menus->addMenu(m_fileMenu);
    QMenu* playback = &addMenu([] { return tr("&Playback"); });
    for (QAction* action : m_page->transportActions().all()) {
        if (action != nullptr)
            playback->addAction(action);
        else
            playback->addSeparator();
    }

    QMenu* ready = &addMenu([] { return tr("&Scenarios"); });
    ready->setObjectName(u"scenarios"_s);
    for (const Scenario& scenario : scenarios()) {
        QAction* action = ready->addAction(QString(), this, [this, &scenario] {
            m_fileMenu->open(scenario.path(), Player::Opening::PlayLastCommand);
            connect(
                &m_page->player().sandbox(), &Sandbox::answered, this,
                [this, &scenario] {
                    m_page->console().transcript().addLine(
                        tr("Scenario: %1. Click an earlier command to replay it.").arg(scenario.title()),
                        Transcript::Tone::Note);
                },
                Qt::SingleShotConnection);
        });
        onLanguage(ready, [action, &scenario] { action->setText(scenario.title()); });
    }
    m_toolsMenu = &addMenu([] { return tr("&Tools"); });
}

void MainWindow::addViewMenu(QBoxLayout& row)
{
    m_viewMenu = addMenuBar(row)->addMenu(QString());
    Zoom& zoom = Zoom::instance();
    m_viewMenu->addActions(
        {addCommand(
             this, [] { return tr("Zoom in"); }, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
             [&zoom] { zoom.step(1); }),
         addCommand(
             this, [] { return tr("Zoom out"); }, {Qt::CTRL | Qt::Key_Minus}, [&zoom] { zoom.step(-1); }),
         addCommand(
             this, [] { return tr("Actual size"); }, {Qt::CTRL | Qt::Key_0}, [&zoom] { zoom.setPercent(100); })});
    m_viewMenu->addSeparator();
    const auto turnPage = [this](std::ptrdiff_t by) {
        const auto here = std::ranges::find(m_pages, m_currentPage, &Page::widget) - m_pages.begin();
        showPage(m_pages[static_cast<std::size_t>((here + by + std::ssize(m_pages)) % std::ssize(m_pages))].name);
    };
    // The top bar's, so that they rest while something fills the screen.
    m_viewMenu->addActions(
        {addCommand(
             m_topBar, [] { return tr("Next page"); }, {Qt::CTRL | Qt::Key_Tab}, [turnPage] { turnPage(1); }),
         addCommand(
             m_topBar, [] { return tr("Previous page"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
             [turnPage] { turnPage(-1); })});
    m_viewMenu->addSeparator();
    onLanguage(this, [this] { m_viewMenu->setTitle(tr("&View")); });
}

void MainWindow::addSettings(QBoxLayout& row)
{
    auto* panel = new SettingsPanel(m_page->player(), m_page);
    m_page->addSidePanel(panel);
    panel->hide();
    connect(panel, &SettingsPanel::commandRequested, &m_page->console(), &Console::run);
    QToolButton* settings = addButton(row, u"settings"_s);
    settings->setCheckable(true);
    connect(settings, &QToolButton::toggled, panel, &QWidget::setVisible);
    addCommand(
        m_sandboxTools, [] { return tr("Show or hide the settings"); }, {Qt::CTRL | Qt::Key_Comma},
        [this, settings, panel] {
            settings->toggle();
            (settings->isChecked() ? static_cast<QWidget*>(panel) : m_page)->setFocus(Qt::ShortcutFocusReason);
        });
    onLanguage(settings, [settings] { settings->setText(tr("Settings")); });
}

void MainWindow::addSwitches(QBoxLayout& row)
{
    // Each names what it switches to. A language's name is always in that language.
    QToolButton* language = addButton(row, u"language"_s);
    connect(language, &QToolButton::clicked, this, [this] {
        setLanguage(currentLanguage() == Language::English ? Language::Chinese : Language::English);
        Q_EMIT languageChosen();
    });
    QToolButton* theme = addButton(row, u"theme"_s);
    connect(theme, &QToolButton::clicked, this, [this] {
        setTheme(currentTheme().dark ? Theme::light() : Theme::night());
        Q_EMIT themeChosen();
    });

    const auto relabel = [=] {
        language->setText(currentLanguage() == Language::English ? u"中文"_s : u"English"_s);
        language->setAccessibleName(tr("Switch the language to %1").arg(language->text()));
        theme->setAccessibleName(currentTheme().dark ? tr("Switch to the light theme")
                                                     : tr("Switch to the dark theme"));
        theme->setText(currentTheme().dark ? tr("Light") : tr("Dark"));
    };
    onLanguage(this, relabel);
    onTheme(this, relabel);
}

void MainWindow::offerLastWork()
{
    const QString path = m_fileMenu->lastWork();
    if (path.isEmpty())
        return;
    auto* offer = new QToolButton(m_page);
    offer->setObjectName(u"resume"_s);
    offer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_page->addSidePanel(offer);
    onLanguage(offer, [offer] { offer->setText(tr("Continue where you left off")); });
    connect(offer, &QToolButton::clicked, this, [this, path] { m_fileMenu->open(path); });
    connect(&m_page->player(), &Player::moved, offer, &QObject::deleteLater);
}

} // namespace keyglass
