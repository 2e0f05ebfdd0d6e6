#pragma once

namespace pairmark {

/// The exported tables of marks and of overrides.
void registerMarkTables();

} // namespace pairmark
