#pragma once

#include "core/items/import/Incoming.h"
#include "core/items/import/SourceFiles.h"
#include "core/items/lms/Schemes.h"

namespace pairmark::lms {

/// One person's latest attempt at one assignment.
struct Submission {
    struct File {
        SourceFile source;
        Label label;
    };

    IncomingItem item; ///< All but its text.
    std::vector<File> files;
};

/// Takes the files of learning platforms' downloads out of `files`, and groups them by person.
std::vector<Submission> takeSubmissions(std::vector<SourceFile>& files);

} // namespace pairmark::lms
