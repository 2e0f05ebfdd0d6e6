#include "core/formats/office/XlsxWriter.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QRegularExpression>

#include <xlsxwriter.h>

#include <cmath>

namespace pairmark {
namespace {

const QString fileName = u"table.xlsx"_s;

Error scratchFailure()
{
    return {Error::Kind::Storage, Tr::tr("Cannot write to the folder for temporary files.")};
}

} // namespace

XlsxWriter::XlsxWriter()
    : m_workbook(workbook_new(m_folder.filePath(fileName).toUtf8().constData()), lxw_workbook_free)
{
    if (!m_folder.isValid() || !m_workbook) {
        throw scratchFailure();
    }
    m_sheet = workbook_add_worksheet(m_workbook.get(), nullptr);
    m_headerFormat = workbook_add_format(m_workbook.get());
    format_set_bold(m_headerFormat);
    worksheet_freeze_panes(m_sheet, 1, 1);
}

TableWriter& XlsxWriter::text(const QString& cell)
{
    // Excel would read "_x0041_" as "A".
    static const QRegularExpression escapeStart(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    const QByteArray utf8 = QString(cell).replace(escapeStart, u"_x005F_"_s).toUtf8();
    if (m_row == 0) {
        worksheet_set_column(m_sheet, m_column, m_column,
                             std::clamp(double(cell.size()) + 3, 14.0, 40.0), nullptr);
    }
    advance(worksheet_write_string(m_sheet, m_row, m_column, utf8.constData(),
                                   m_row == 0 ? m_headerFormat : nullptr));
    return *this;
}

TableWriter& XlsxWriter::number(double cell, int decimals)
{
    const double rounded = QByteArray::number(cell, 'f', decimals).toDouble();
    advance(std::isnan(cell) ? LXW_NO_ERROR
                             : worksheet_write_number(m_sheet, m_row, m_column, rounded, nullptr));
    return *this;
}

void XlsxWriter::endRow()
{
    ++m_row;
    m_column = 0;
}

void XlsxWriter::advance(int status)
{
    if (status == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
        throw inputError(Tr::tr("Row %L1 has a text longer than the 32,767 characters that Excel "
                                "allows in a cell; export it as CSV.")
                             .arg(m_row + 1));
    }
    if (status != LXW_NO_ERROR) {
        throw inputError(Tr::tr("The table is larger than Excel allows; export it as CSV."));
    }
    ++m_column;
}

QByteArray XlsxWriter::finish()
{
    if (workbook_close(m_workbook.release()) != LXW_NO_ERROR) {
        throw scratchFailure();
    }
    return readFile(m_folder.filePath(fileName));
}

} // namespace pairmark
