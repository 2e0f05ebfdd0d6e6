#pragma once

#include "core/base/TableWriter.h"
#include "core/project/Citations.h"
#include "core/results/marks/Marks.h"
#include "core/stats/Evidence.h"

/// The exported tables. Scripts rely on their columns, which docs/tables.md lists, so
/// headers are not translated.
namespace pairmark::tables {

/// The cell of the column "flags".
QString flagsOf(const Results& results, std::size_t item);

void scores(const Results& results, TableWriter& table);
void longScores(const Results& results, TableWriter& table);
void rubric(const Results& results, const std::vector<Wording>& wordings,
            const std::vector<Feature>& features, TableWriter& table);
void correlations(const Results& results, TableWriter& table);
void citations(const std::vector<Wording>& wordings, const std::vector<Feature>& features,
               TableWriter& table);
void positionBiases(const Results& results, TableWriter& table);
void verdicts(const std::vector<Item>& items, const std::vector<Feature>& features,
              const stats::Evidence& evidence, TableWriter& table);
void items(Project& project, TableWriter& table);
void marks(const Results& results, const Marks& marks, TableWriter& table);
void overrides(Project& project, TableWriter& table);
void failures(Project& project, TableWriter& table);

} // namespace pairmark::tables
