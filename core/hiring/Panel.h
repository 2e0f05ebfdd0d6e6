#pragma once

#include "core/hiring/Selection.h"
#include "core/report/Report.h"

namespace pairmark {

/// Several people rate a few candidates blind, and are set beside each other and the judge.

/// Writes the texts with their evidence, under codes and with no score, and a sheet to fill in.
/// With no items, it takes those who are listed and not rejected, and any who were advanced or
/// held. Returns what to tell the user.
QString exportPack(Project& project, const ShortlistChoice& choice, const QStringList& items,
                   const QString& folder, Monitor& monitor);

/// Takes one member's sheet back. A row replaces their earlier ratings of that candidate.
QString importRatings(Project& project, const QString& path, const QString& member,
                      Monitor& monitor);

struct Rating {
    ItemId item{};
    QString member;
    FeatureId feature{};
    double value = 0; ///< From 1 to 5.
    QString note;
};

std::vector<Rating> readRatings(Project& project);
/// How many overall ratings there were of people who have since been erased.
int countErasedRatings(Project& project);
void writeRatings(Project& project, TableWriter& table);

} // namespace pairmark
