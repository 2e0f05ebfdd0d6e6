#pragma once

namespace pairmark {

void registerTraits();

} // namespace pairmark
