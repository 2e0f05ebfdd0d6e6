#pragma once

#include "ui/common/Page.h"

namespace pairmark::ui {

class FeaturePane;
class Launcher;
class RubricActions;
class RubricModel;
class TableView;

class RubricPage final : public Page {
    Q_OBJECT

public:
    RubricPage(Document& document, Launcher& launcher);

    /// The estimator, the threshold and the citations are for an analyst.
    void showTools(bool showsAll);

private:
    QWidget* buildList();
    QLayout* buildEditing();
    QLayout* buildSuggestion();
    void restoreSelection();
    void showSelected();

    RubricModel* m_model;
    TableView* m_table;
    FeaturePane* m_pane;
    RubricActions* m_actions;
    QList<QWidget*> m_analysts;
    Feature m_shown{.id = FeatureId::Overall};
};

} // namespace pairmark::ui
