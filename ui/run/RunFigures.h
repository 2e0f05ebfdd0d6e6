#pragma once

#include "core/base/Monitor.h"
#include "core/items/Preview.h"

#include <QWidget>

#include <array>

class QLabel;

namespace pairmark::ui {

/// A run's size, cost and time in large type: as foreseen, and then as they go.
class RunFigures final : public QWidget {
    Q_OBJECT

public:
    RunFigures();

    void showPreview(const Preview& preview, bool isBatch);
    void showProgress(const Progress& progress);

private:
    struct Figure {
        QLabel* caption;
        QLabel* value;
    };

    void setFigure(int index, const QString& caption, const QString& value);

    std::array<Figure, 3> m_figures{};
};

} // namespace pairmark::ui
