#pragma once

#include "ui/run/Launcher.h"
#include "ui/shell/ProjectFiles.h"

#include <QMainWindow>

class QStackedWidget;

namespace pairmark::ui {

class Banner;
class Page;
class ReasonsPage;
class Sidebar;
class WelcomePage;

/// The menus, the list of steps and their pages. It knows how they fit together, and nothing else.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Document& document() { return m_document; }
    ProjectFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// One for each workflow::Step.
    QList<Page*> buildPages();
    void buildMenus(const QList<Page*>& pages);
    void goTo(workflow::Step step);
    void showPage(QWidget* page);
    void showProject();
    void showOutcome(const Outcome& outcome);

    Document m_document;
    Importer m_importer{m_document, this};
    Launcher m_launcher{m_document};
    ProjectFiles m_files{m_document, m_importer, this};
    QStackedWidget* m_pages;
    Banner* m_banner;
    WelcomePage* m_welcome;
    ReasonsPage* m_reasons;
    Sidebar* m_sidebar = nullptr;
};

} // namespace pairmark::ui
