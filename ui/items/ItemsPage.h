#pragma once

#include "ui/common/Page.h"

class QCheckBox;
class QPushButton;
class QTableView;

namespace pairmark::ui {

class Importer;
class ItemPane;

class ItemsPage final : public Page {
    Q_OBJECT

public:
    ItemsPage(Document& document, Importer& importer);

private:
    void addImportButtons(Importer& importer);
    std::vector<Item> selectedItems() const;
    void showSelection();
    void filter();
    void toggleLeftOut();
    void askForName();
    void erase();

    QTableView* m_table;
    ItemPane* m_pane;
    QCheckBox* m_onlyFlagged;
    QPushButton* m_leaveOut;
    QPushButton* m_name;
    QPushButton* m_erase;
    int m_currentRow = 0; ///< In the view, so that an edit does not lose the user's place.
};

} // namespace pairmark::ui
