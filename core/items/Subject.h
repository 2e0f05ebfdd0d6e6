#pragma once

namespace pairmark {

void registerItems();

} // namespace pairmark
