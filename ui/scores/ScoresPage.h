#pragma once

#include "ui/common/Page.h"

namespace pairmark::ui {

class Launcher;
class ScoresModel;
class TableView;

class ScoresPage final : public Page {
    Q_OBJECT

public:
    ScoresPage(Document& document, Launcher& launcher);

    void exportScores();

private:
    QLayout* buildFilters();
    QLayout* buildFooter(Launcher& launcher);
    QWidget* buildOtherExports();
    void explain(int row);

    ScoresModel* m_model;
    TableView* m_table;
};

} // namespace pairmark::ui
