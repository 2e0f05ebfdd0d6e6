#pragma once

#include "core/base/CsvEditor.h"

#include <optional>

namespace pairmark {

/// What the rows and columns of a learning platform's gradebook are.
struct GradebookLayout {
    struct Assignment {
        int column = 0;
        QString title;
        QString maximum; ///< As written. Empty if the file does not say.
    };

    QString platform;

    std::vector<int>
        idColumns; ///< The first is the one that the platform's downloads are named by.
    std::vector<int> nameColumns;
    std::vector<Assignment> assignments;
    /// A Moodle worksheet numbers its participants afresh for each assignment.
    bool isWorksheet = false;
    int lockColumn = -1; ///< Says whether the grade can be changed.

    bool isLocked(const QStringList& row) const;
    /// The one for feedback on that assignment, or -1.
    int commentColumnOf(const QStringList& header, int gradeColumn) const;
};

/// Nothing unless the rows are from Canvas, Moodle, Blackboard, Brightspace or Google Classroom.
std::optional<GradebookLayout> recogniseGradebook(const QList<QStringList>& rows);

} // namespace pairmark
