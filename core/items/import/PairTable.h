#pragma once

#include "core/items/import/Admission.h"

namespace pairmark {

/// The headings of a table of pairs. Those that are empty are found by their usual names.
struct PairColumns {
    QString preferred;
    QString rejected;
    QString context;
};

struct TextPair {
    QString identifier;
    QString preferred;
    QString rejected;
    QString context;
};

/// A row that repeats another, lacks a text or has the same one twice is counted in `skipped`.
std::vector<TextPair> readPairTable(const QString& path, const PairColumns& columns,
                                    const ImportOptions& options, int& skipped, Monitor& monitor);

/// Each pair becomes the items ID-a and ID-b, in an order that says nothing of which was preferred.
Admission admitPairs(Project& project, const QString& path, const std::vector<TextPair>& pairs,
                     const ImportOptions& options, Monitor& monitor);

} // namespace pairmark
