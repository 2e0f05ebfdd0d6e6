#pragma once

#include "ui/common/Page.h"

class QCheckBox;
class QHBoxLayout;
class QPushButton;

namespace pairmark::ui {

class TableView;
class Importer;
class ItemPane;

class ItemsPage final : public Page {
    Q_OBJECT

public:
    ItemsPage(Document& document, Importer& importer);

private:
    void addImportButtons(Importer& importer, QHBoxLayout& layout);
    std::vector<Item> selectedItems() const;
    void showSelection();

    void toggleLeftOut();
    void askForName();
    void erase();

    TableView* m_table;
    ItemPane* m_pane;
    QCheckBox* m_onlyFlagged;
    QPushButton* m_leaveOut;
    QPushButton* m_name;
    QPushButton* m_erase;
};

} // namespace pairmark::ui
