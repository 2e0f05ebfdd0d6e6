#pragma once

#include "core/base/Monitor.h"
#include "core/feedback/Inspections.h"
#include "core/marks/ReviewQueue.h"

namespace pairmark {

inline constexpr int usualReadingMinutes = 30;

/// What to read before anything goes out: writers who may be at risk, texts that the judge would
/// not inspect, and then the review queue.
std::vector<ReviewEntry> readFirst(const Results& results, const Inspections& alarms,
                                   std::vector<ReviewEntry> queue);

/// How many of the first can be read in that time. No writer at risk is ever cut off.
std::size_t countReadable(const std::vector<ReviewEntry>& list, const std::vector<Item>& items,
                          int minutes);

/// Tells the monitor if any writer may be at risk, without saying who.
void warnOfRisks(Project& project, Monitor& monitor);

/// How far the check for risk can be relied on.
QString riskCaveat(const std::vector<Item>& items, const Inspections& alarms);

} // namespace pairmark
