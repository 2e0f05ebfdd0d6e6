#pragma once

#include "core/marks/Marks.h"

#include <QScrollArea>

class QButtonGroup;

namespace pairmark::ui {

/// The rubric beside a text, with a button for each level.
class LevelPicker final : public QScrollArea {
    Q_OBJECT

public:
    LevelPicker();

    /// With no cells, nothing can be picked.
    void showLevels(const Criteria& criteria, const std::vector<LevelCell>& cells);

signals:
    /// An empty level takes the user's back.
    void picked(const QString& criterion, const QString& level);

private:
    void build(const Criteria& criteria);

    Criteria m_criteria;
    QList<QButtonGroup*> m_groups;
};

} // namespace pairmark::ui
