#pragma once

#include "core/base/Monitor.h"
#include "core/base/TableWriter.h"
#include "core/rubric/scores/Results.h"

namespace pairmark {

/// As a PlainTable, for one that is about scores. It is handed them, frozen or live, and reads none
/// for itself, so that one export has one source.
struct ScoreTable {
    QString name;
    const char* title = nullptr;
    void (*write)(Project&, const Results&, TableWriter&, Monitor&) = nullptr;
    bool needsFit = true;
};

/// It must be a registered one.
const ScoreTable& scoreTableNamed(const QString& name);

/// The cell of the column "flags".
QString flagsOf(const Results& results, std::size_t item);

void registerScoreTables();

} // namespace pairmark
