#pragma once

#include "ui/common/Page.h"

class QLabel;
class QMenu;
class QTableView;

namespace pairmark::ui {

class RubricModel;
class ScoreChart;

class RubricPage final : public Page {
    Q_OBJECT

public:
    explicit RubricPage(Document& document);

private:
    QLayout* buildPanes();
    QLayout* buildEditing();
    void restoreSelection();
    void showSelected();
    /// Without the overall score, which cannot be edited.
    std::vector<Feature> selectedFeatures() const;

    void addFeature();
    void renameSelected();
    void editSelected(const std::function<void(Project&, const QStringList&)>& change);

    RubricModel* m_model;
    QTableView* m_table;
    QLabel* m_featureTitle;
    QLabel* m_featureDescription;
    ScoreChart* m_chart;
    FeatureId m_shown = FeatureId::Overall;
};

} // namespace pairmark::ui
