#pragma once

#include "ui/common/Page.h"

class QLineEdit;

namespace pairmark::ui {

class TableView;

class MarksPage final : public Page {
    Q_OBJECT

public:
    explicit MarksPage(Document& document);

private:
    void buildFooter();
    std::optional<Item> selectedItem() const;
    void selectSuggestion();
    void giveMark();

    TableView* m_table;
    QLineEdit* m_mark;
};

} // namespace pairmark::ui
