#pragma once

namespace pairmark {

void registerMarks();

} // namespace pairmark
