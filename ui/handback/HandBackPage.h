#pragma once

#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

class QTabBar;

namespace pairmark::ui {

class TableView;
class ReportView;

class HandBackPage final : public Page {
    Q_OBJECT

public:
    HandBackPage(Document& document, Launcher& launcher);

private:
    void buildFooter();
    std::optional<Item> selectedItem() const;
    void showReport();
    void draftFeedback();
    void toggleApproval();
    /// On the short path, what goes out is frozen first, so that late work cannot move it.
    void handOut(const std::function<void()>& proceed);
    void writeSheets(const QString& path);

    Launcher& m_launcher;
    TableView* m_table;
    QTabBar* m_kind;
    ReportView* m_view;
};

} // namespace pairmark::ui
