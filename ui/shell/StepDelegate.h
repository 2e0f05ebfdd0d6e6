#pragma once

#include <QStyledItemDelegate>

namespace pairmark::ui {

/// Draws a step of the sidebar: its number or a tick, its title, and where it stands.
class StepDelegate final : public QStyledItemDelegate {
public:
    static constexpr int standingRole = Qt::UserRole;
    static constexpr int isDoneRole = Qt::UserRole + 1;
    static constexpr int isNextRole = Qt::UserRole + 2;
    static constexpr int numberRole = Qt::UserRole + 3; ///< 0 for a step that is not on the path.
    static constexpr int stepRole = Qt::UserRole + 4;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace pairmark::ui
