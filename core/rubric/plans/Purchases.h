#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

inline constexpr int usualImprovement = 2;
inline constexpr int usualSettlement = 4;

/// More comparisons, on just these features or else for just these items.
struct Purchase {
    QStringList features;
    QStringList items;
    int perItem = 0;
};

/// What sharpen() would send, where to and at what cost.
QString previewPurchase(Project& project, const Purchase& purchase, Delivery delivery,
                        Monitor& monitor);
/// Repeating a purchase that was not finished finishes it, and buys nothing more.
Results sharpen(Project& project, const Purchase& purchase, const Access& access, Monitor& monitor);

} // namespace pairmark
