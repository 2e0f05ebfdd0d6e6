#pragma once

#include "ui/Document.h"

#include <QTabWidget>

class QLabel;

namespace pairmark::ui {

class CitationsPane;
class CorrelationMap;
class ScoreChart;

/// One feature's scores and citations, and how all the features go together.
class FeaturePane final : public QTabWidget {
    Q_OBJECT

public:
    explicit FeaturePane(Document& document);

    void showFeature(const FittedFeature& fitted);
    void showCitations(bool isShown);

signals:
    void itemOpened(const QString& identifier);

private:
    Document& m_document;
    QLabel* m_description;
    ScoreChart* m_chart;
    CitationsPane* m_citations;
    CorrelationMap* m_map;
};

} // namespace pairmark::ui
