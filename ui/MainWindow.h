#pragma once

#include "ui/Document.h"
#include "ui/items/Importer.h"
#include "ui/run/Launcher.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace pairmark::ui {

class Banner;
class JudgePage;
class Page;
class WelcomePage;

/// The menus, the list of steps and their pages. It knows how they fit together, and nothing else.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Document& document() { return m_document; }
    void openProject(const QString& path, const Document::Job& prepare = {},
                     const std::function<void()>& then = {});

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPage(Page* page);
    void buildMenus();
    void showProject();
    void showOutcome(const Outcome& outcome);

    void newProject(const std::function<void()>& then = {});
    void chooseProject();
    void openSample();

    Document m_document;
    Importer m_importer{m_document, this};
    Launcher m_launcher{m_document};
    QListWidget* m_steps;
    QStackedWidget* m_pages;
    Banner* m_banner;
    WelcomePage* m_welcome;
    JudgePage* m_judgePage;
};

} // namespace pairmark::ui
