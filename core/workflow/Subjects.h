#pragma once

namespace pairmark::workflow {

/// Does what setUpApplication() does, and has every subject register its parts. Each program calls
/// this once, before it opens a project.
void setUp();

} // namespace pairmark::workflow
