#pragma once

namespace pairmark {

/// The tables of what the scores were made from: the rubric, the verdicts and the citations.
void registerGroundTables();

} // namespace pairmark
