#pragma once

#include "tests/support/LoopbackServer.h"
#include "tests/support/Workspace.h"
#include "ui/shell/MainWindow.h"

#include <QTableView>

namespace pairmark::test {

/// Uses the real window as a person would. With PAIRMARK_SCREENSHOTS set to a folder, it also saves
/// pictures of what that person sees.
class WindowDriver : public Workspace {
protected:
    using Step = workflow::Step;

    WindowDriver();
    ~WindowDriver() override;

    /// Closes the window and opens another, with the settings as they are.
    void restart();

    template <typename Widget = QWidget>
    Widget& find(const char* name)
    {
        auto* found = window->findChild<Widget*>(QLatin1StringView(name));
        if (!found) {
            throw std::runtime_error(std::string("The window has no ") + name);
        }
        return *found;
    }

    void click(const char* name);
    void type(const char* name, const std::string& text);
    void press(const QKeySequence& keys);
    void trigger(const char* action);
    void unfold();
    void goTo(Step step);
    /// Answers the file dialog that is open.
    void choosePath(const std::string& path);
    /// Presses the accepting button of the dialog that is open.
    void acceptDialog();
    static void clickCell(QTableView& table, int row, int column,
                          Qt::KeyboardModifiers modifiers = {});

    static void waitUntil(const std::function<bool()>& condition);
    void waitUntilIdle();
    void open(const std::string& path);

    std::string banner();
    std::string label(const char* name);
    std::string report(const char* name);
    static std::string cell(const QTableView& table, int row, int column);
    static int rowOf(const QTableView& table, const std::string& text);
    void screenshot(const std::string& name);

    int clicks = 0; ///< On buttons and steps, and in file dialogs.
    LoopbackServer server;
    std::unique_ptr<ui::MainWindow> window;
};

} // namespace pairmark::test
