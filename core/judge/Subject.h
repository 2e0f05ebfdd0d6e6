#pragma once

namespace pairmark {

void registerJudge();

} // namespace pairmark
