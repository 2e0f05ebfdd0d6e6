#pragma once

#include <QStringList>

namespace pairmark {

/// Takes a table cell by cell, whatever file it is to become.
class TableWriter {
public:
    TableWriter() = default;
    virtual ~TableWriter() = default;
    Q_DISABLE_COPY_MOVE(TableWriter)

    virtual TableWriter& text(const QString& cell) = 0;
    /// NaN, for "unknown", leaves the cell empty.
    virtual TableWriter& number(double cell, int decimals) = 0;
    virtual void endRow() = 0;

    TableWriter& count(double cell) { return number(cell, 0); }
    TableWriter& yesNo(bool cell)
    {
        return text(cell ? QStringLiteral("yes") : QStringLiteral("no"));
    }
    TableWriter& texts(const QStringList& cells)
    {
        for (const QString& cell : cells) {
            text(cell);
        }
        return *this;
    }
};

} // namespace pairmark
