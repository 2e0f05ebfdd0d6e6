#pragma once

#include "ui/common/Page.h"

class QLabel;
class QTabWidget;
class QTableView;

namespace pairmark::ui {

class CitationsPane;
class Launcher;
class RubricActions;
class RubricModel;
class ScoreChart;

class RubricPage final : public Page {
    Q_OBJECT

public:
    RubricPage(Document& document, Launcher& launcher);

private:
    QLayout* buildPanes();
    QLayout* buildEditing();
    QLayout* buildSuggestion();
    void restoreSelection();
    void showSelected();
    /// Without the overall score, which cannot be edited.
    std::vector<Feature> selectedFeatures() const;

    RubricModel* m_model;
    QTableView* m_table;
    QLabel* m_featureTitle;
    QLabel* m_featureDescription;
    ScoreChart* m_chart;
    CitationsPane* m_citations;
    QTabWidget* m_tabs;
    RubricActions* m_actions;
    FeatureId m_shown = FeatureId::Overall;
};

} // namespace pairmark::ui
