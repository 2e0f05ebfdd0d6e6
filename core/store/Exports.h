#pragma once

#include "core/base/TableWriter.h"
#include "core/report/Report.h"
#include "core/store/Ids.h"

#include <functional>

namespace pairmark {

/// A table that can be exported, and is the same whichever scores are in use. Scripts rely on the
/// columns, which docs/tables.md lists, so headers are not translated.
struct PlainTable {
    QString name;
    const char* title = nullptr; ///< For the window's menu, untranslated. None if it has a button.
    void (*write)(Project&, TableWriter&) = nullptr;
};

/// Throws if writing to `path` would destroy a project.
void requireNotAProject(const QString& path, const Project& project);

using TableFiller = std::function<void(TableWriter&)>;

/// What was found, for a person and for a script.
struct Findings {
    Report report;
    TableFiller fill;
};

/// An Excel workbook if the path ends in ".xlsx", and otherwise CSV.
void saveTable(const QString& path, const Project& project, const TableFiller& fill);

/// The report if the path ends in ".pdf" or ".html", and otherwise the table.
void saveFindings(const Findings& findings, const QString& path, const Project& project);

} // namespace pairmark
