#pragma once

#include "core/store/Ids.h"

#include <QString>

namespace pairmark {

/// How the teacher wants feedback to read.
struct FeedbackStyle {
    QString teacher;
    QString readingLevel;  ///< In their own words, such as "age 11". Empty: as the text suggests.
    bool compares = false; ///< Whether a sheet shows how the text stands in its class.

    bool operator==(const FeedbackStyle&) const = default;
};

FeedbackStyle readFeedbackStyle(Project& project);
void saveFeedbackStyle(Project& project, const FeedbackStyle& style);

} // namespace pairmark
