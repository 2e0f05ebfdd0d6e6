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
    void editFeedback();
    void askForWords(const Item& item, const QString& body, const QString& problem = {});
    void writeSheets();

    Launcher& m_launcher;
    TableView* m_table;
    QTabBar* m_kind;
    ReportView* m_view;
};

} // namespace pairmark::ui
