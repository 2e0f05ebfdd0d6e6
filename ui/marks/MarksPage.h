#pragma once

#include "ui/common/Page.h"

class QLineEdit;
class QTableView;

namespace pairmark::ui {

class MarksPage final : public Page {
    Q_OBJECT

public:
    explicit MarksPage(Document& document);

private:
    void buildFooter();
    std::optional<Item> selectedItem() const;
    void selectSuggestion();
    void giveMark();

    QTableView* m_table;
    QLineEdit* m_mark;
};

} // namespace pairmark::ui
