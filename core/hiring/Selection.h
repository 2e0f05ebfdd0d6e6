#pragma once

#include "core/hiring/Casework.h"
#include "core/hiring/Shortlist.h"

namespace pairmark {

struct ShortlistChoice {
    int size = 10;
    bool needsMustHaves = false; ///< Whether it is drawn only from those who meet them all.
    QStringList groups;          ///< Metadata columns, for the impact ratios.
};

/// The size that the user gave to the run, or else the usual one.
int usualShortlistSize(Project& project);

/// One state of the hiring, for the reports on it.
struct Selection {
    ShortlistChoice choice;
    QString task;
    Results results;
    Casework casework;
    Shortlist shortlist;
    std::vector<Metadata> metadata; ///< One for each item.
    /// Everyone who applied, as positions among the items. What a join or a split left over is
    /// nobody.
    std::vector<std::size_t> applicants;
};

Selection readSelection(Project& project, const ShortlistChoice& choice, Monitor& monitor);

/// The identifiers of those who are too close to call. Throws if there are none.
QStringList closeCallsIn(const Selection& selection);

} // namespace pairmark
