#pragma once

namespace pairmark {

void registerScale();

} // namespace pairmark
