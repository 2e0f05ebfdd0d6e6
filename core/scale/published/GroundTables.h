#pragma once

namespace pairmark {

/// The tables of what the scores were made from: the rubric, the verdicts, the rankings and the
/// citations.
void registerGroundTables();

} // namespace pairmark
