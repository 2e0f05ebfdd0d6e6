#pragma once

#include "core/base/TableWriter.h"

#include <QTemporaryDir>

#include <memory>

struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;

namespace pairmark {

/// Builds a workbook of one sheet, whose first row is its header. Cells are typed, so text is never
/// a formula and an id keeps its zeros.
class XlsxWriter final : public TableWriter {
public:
    XlsxWriter();

    TableWriter& text(const QString& cell) override;
    TableWriter& number(double cell, int decimals) override;
    void endRow() override;

    /// The file's contents. Nothing can be added afterwards.
    QByteArray finish();

private:
    void advance(int status);

    QTemporaryDir m_folder; ///< The library can write only to a file.
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> m_workbook;
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_headerFormat = nullptr;
    quint32 m_row = 0;
    quint16 m_column = 0;
};

} // namespace pairmark
