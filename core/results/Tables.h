#pragma once

#include "core/project/Results.h"
#include "core/stats/Evidence.h"

/// The exported tables, as UTF-8 CSV. Scripts rely on their columns, which docs/tables.md lists, so
/// headers are not translated.
namespace pairmark::tables {

QByteArray scores(const Results& results);
QByteArray longScores(const Results& results);
QByteArray rubric(const Results& results);
QByteArray positionBiases(const Results& results);
QByteArray verdicts(const std::vector<Item>& items, const std::vector<Feature>& features,
                    const stats::Evidence& evidence);
QByteArray items(Project& project);
QByteArray failures(Project& project);

} // namespace pairmark::tables
