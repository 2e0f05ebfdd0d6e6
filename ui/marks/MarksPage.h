#pragma once

#include "ui/common/Page.h"

class QLineEdit;

namespace pairmark::ui {

class LevelPicker;
class TableView;

class MarksPage final : public Page {
    Q_OBJECT

public:
    explicit MarksPage(Document& document);

private:
    QWidget* buildLists();
    void buildFooter();
    std::optional<Item> selectedItem() const;
    void selectSuggestion();
    void giveMark();
    void giveLevel(const QString& criterion, const QString& level);
    void showLevels();

    TableView* m_table;
    QLineEdit* m_mark;
    LevelPicker* m_picker;
};

} // namespace pairmark::ui
