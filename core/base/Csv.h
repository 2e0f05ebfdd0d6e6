#pragma once

#include "core/base/TableRow.h"
#include "core/base/TableWriter.h"

#include <functional>

namespace pairmark {

struct CsvRows {
    std::vector<TableRow> rows; ///< With each cell trimmed.
    int brokenRow = 0;          ///< The row at which unbalanced quotes ended the parse, or 0.
};

/// Every so often, `onProgress` is told how many rows have been read. It may throw.
CsvRows parseCsv(QByteArrayView utf8, char separator,
                 const std::function<void(qint64)>& onProgress = {});

/// Builds a CSV table in which text stays text: a cell that a spreadsheet would run as a formula
/// gets a leading apostrophe, which parseCsv() takes off again.
class CsvWriter final : public TableWriter {
public:
    explicit CsvWriter(char separator = ',')
        : m_separator(separator)
    {}

    TableWriter& text(const QString& cell) override;
    TableWriter& number(double cell, int decimals) override;
    void endRow() override;

    const QByteArray& utf8() const { return m_utf8; }

private:
    void append(const QByteArray& cell);

    char m_separator;
    QByteArray m_utf8;
    bool m_rowStarted = false;
};

} // namespace pairmark
