#pragma once

#include <QStyledItemDelegate>

namespace pairmark::ui {

class TableModel;

/// Draws a score's 95% interval under its text, on one axis for all cells.
class ScoreDelegate final : public QStyledItemDelegate {
public:
    ScoreDelegate(const TableModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    const TableModel& m_model;
};

} // namespace pairmark::ui
