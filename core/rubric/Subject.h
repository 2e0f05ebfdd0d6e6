#pragma once

namespace pairmark {

void registerRubric();

} // namespace pairmark
