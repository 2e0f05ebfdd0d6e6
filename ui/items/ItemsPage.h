#pragma once

#include "ui/common/Page.h"

class QCheckBox;
class QHBoxLayout;
class QPushButton;

namespace pairmark::ui {

class TableView;
class Importer;
class ItemPane;
class PeopleBar;

class ItemsPage final : public Page {
    Q_OBJECT

public:
    ItemsPage(Document& document, Importer& importer);

private:
    void addImportButtons(Importer& importer, QHBoxLayout& layout);
    std::vector<Item> selectedItems() const;
    /// With whoever the only selected one may be.
    std::vector<Item> itemsToMatch() const;
    void showSelection();

    void toggleLeftOut();
    void askForName();
    void erase();
    void offerBlinding();

    TableView* m_table;
    ItemPane* m_pane;
    ItemPane* m_otherPane;
    PeopleBar* m_people;
    QCheckBox* m_onlyFlagged;
    QPushButton* m_leaveOut;
    QPushButton* m_name;
    QPushButton* m_erase;
    QPushButton* m_blind;
};

} // namespace pairmark::ui
