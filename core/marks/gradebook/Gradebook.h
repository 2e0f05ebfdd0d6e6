#pragma once

#include "core/marks/Marks.h"
#include "core/report/Report.h"

namespace pairmark {

struct GradebookOptions {
    QString column;        ///< The assignment. It may be left out if there is only one.
    QString encoding;      ///< Empty: UTF-8, or what a byte-order mark says.
    bool replaces = false; ///< Whether a mark replaces a different grade that is already there.
    std::optional<double> outOf; ///< The assignment's maximum, for a file that does not say.
};

struct FilledGradebook {
    QByteArray bytes; ///< The file as it was, but for the cells that the preview lists.
    int changes = 0;
    Report preview;
};

/// The titles of the assignments in a gradebook that Canvas, Moodle, Blackboard, Brightspace or
/// Google Classroom exported.
QStringList gradebookColumns(const QString& path, const QString& encoding);

/// Rows are matched by id, never by name. A student without a mark keeps their cell as it is. Where
/// the file has a column of comments, an empty cell beside a mark gets the item's.
FilledGradebook fillGradebook(const QString& path, const GradebookOptions& options,
                              Project& project, const std::vector<Item>& items, const Marks& marks,
                              const std::map<ItemId, QString>& comments);

} // namespace pairmark
