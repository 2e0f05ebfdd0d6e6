#pragma once

namespace pairmark {

void registerFeedback();

} // namespace pairmark
