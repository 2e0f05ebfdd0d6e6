#pragma once

#include "core/base/Monitor.h"
#include "core/base/TableRow.h"
#include "core/formats/Zip.h"

namespace pairmark {

struct Sheet {
    QString name;
    std::vector<TableRow> rows;
};

/// The visible sheets that hold anything. Each cell is text: a number has all its digits and the
/// leading zeros that its format gives it, and a date is in ISO form.
std::vector<Sheet> readXlsx(const Parts& parts, ProgressMeter& meter);

} // namespace pairmark
