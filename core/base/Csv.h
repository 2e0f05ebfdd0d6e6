#pragma once

#include <QStringList>

#include <vector>

namespace pairmark {

struct CsvRow {
    int number = 0; ///< As a spreadsheet would show it: from 1, with empty rows counted.
    QStringList cells;
};

struct CsvRows {
    std::vector<CsvRow> rows; ///< Those with something in them, with each cell trimmed.
    int brokenRow = 0;        ///< The row at which unbalanced quotes ended the parse, or 0.
};

CsvRows parseCsv(QByteArrayView utf8, char separator);

/// Builds a CSV table in which text stays text: a cell that a spreadsheet would run as a formula
/// gets a leading apostrophe, which parseCsv() takes off again.
class CsvWriter {
public:
    CsvWriter& text(const QString& cell);
    CsvWriter& texts(const QStringList& cells);
    /// NaN, for "unknown", leaves the cell empty.
    CsvWriter& number(double cell, int decimals = 0);
    void endRow();

    const QByteArray& utf8() const { return m_utf8; }

private:
    void append(const QByteArray& cell);

    QByteArray m_utf8;
    bool m_rowStarted = false;
};

} // namespace pairmark
