#pragma once

#include "ui/Document.h"

#include <QWidget>

class QListWidget;
class QMenu;

namespace pairmark::ui {

/// What the judge cited under one feature, and the means to regroup it.
class CitationsPane final : public QWidget {
    Q_OBJECT

public:
    explicit CitationsPane(Document& document);

    /// For the overall score, it shows the citations that belong to no feature.
    void showFeature(const Feature& feature);

private:
    std::vector<Wording> selected() const;
    void fillTargets(QMenu& menu);
    void moveTo(const QString& target, bool flips);
    void split();

    Document& m_document;
    Feature m_feature;
    std::vector<Wording> m_wordings;
    QListWidget* m_list;
};

} // namespace pairmark::ui
