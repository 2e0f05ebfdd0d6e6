#pragma once

#include "core/base/Monitor.h"
#include "core/store/Ids.h"

#include <QString>

#include <vector>

namespace pairmark {

/// A mark or feedback of the user's that is no longer in force, because they or a new text have
/// replaced it.
struct EarlierWork {
    enum class Kind { Feedback, Mark, Override };

    Kind kind = Kind::Feedback;
    QString title;  ///< What it was, and when.
    QString value;  ///< As it would be typed.
    QString reason; ///< An override's.
};

/// Feedback, then marks; of each, the latest first.
std::vector<EarlierWork> readEarlierWork(Project& project, const QString& item);

/// Puts the one with this number, from 1, in force for the item's present text. Returns a sentence.
QString restoreEarlierWork(Project& project, const QString& item, int number, Monitor& monitor);

} // namespace pairmark
