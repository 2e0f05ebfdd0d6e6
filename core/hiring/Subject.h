#pragma once

namespace pairmark {

void registerHiring();

} // namespace pairmark
