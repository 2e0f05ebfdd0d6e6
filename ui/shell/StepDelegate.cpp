#include "ui/shell/StepDelegate.h"

#include "core/base/Tr.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace pairmark::ui {

namespace {

bool isOnThePath(const QModelIndex& index)
{
    return index.data(StepDelegate::numberRole).toInt() > 0;
}

void drawBadge(QPainter& painter, const QRectF& area, const QModelIndex& index, const QColor& ink,
               const QColor& paper)
{
    const bool isNext = index.data(StepDelegate::isNextRole).toBool();
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(isNext ? QBrush(ink) : Qt::NoBrush);
    if (!isOnThePath(index)) {
        painter.drawEllipse(area.center(), 3.5, 3.5);
        return;
    }
    painter.drawEllipse(area);
    painter.setPen(isNext ? paper : ink);
    painter.drawText(area, Qt::AlignCenter,
                     index.data(StepDelegate::isDoneRole).toBool()
                         ? u"✓"_s
                         : index.data(StepDelegate::numberRole).toString());
}

} // namespace

void StepDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QPalette& colors = option.palette;
    const QColor paper = (isSelected ? colors.highlight() : colors.base()).color();
    const auto ink = [&](const QColor& usual) {
        return isSelected ? colors.highlightedText().color() : usual;
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors.text(), 1.5)
                                                                  : Qt::NoPen);
    painter->setBrush(paper);
    painter->drawRoundedRect(option.rect.adjusted(6, 1, -6, -1), 5, 5);

    const double side = option.fontMetrics.height() + 6;
    const QRectF badge(option.rect.left() + 14, QRectF(option.rect).center().y() - side / 2, side,
                       side);
    drawBadge(*painter, badge, index, ink(dataColor(colors)), paper);

    const QString standing = index.data(standingRole).toString();
    const QRect words = option.rect.adjusted(int(badge.right()) + 9, 5, -8, -5);
    const auto write = [&](const QString& text, Qt::Alignment where, const QColor& color) {
        painter->setPen(ink(color));
        painter->drawText(words, int(where),
                          option.fontMetrics.elidedText(text, Qt::ElideRight, words.width()));
    };
    write(index.data().toString(), standing.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
          colors.text().color());
    write(standing, Qt::AlignBottom, colors.placeholderText().color());
    painter->restore();
}

QSize StepDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int lines = isOnThePath(index) || !index.data(standingRole).toString().isEmpty() ? 2 : 1;
    return {0, lines * option.fontMetrics.height() + 14};
}

} // namespace pairmark::ui
