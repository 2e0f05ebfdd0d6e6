#pragma once

namespace pairmark {

/// Names the application and loads its translations. Both programs call this once their
/// QCoreApplication exists, so that they share the user's settings and keys.
void setUpApplication();

} // namespace pairmark
