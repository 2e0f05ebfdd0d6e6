#include "core/base/Csv.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>
#include <cmath>

namespace pairmark {
namespace {

/// Also true after any number of apostrophes, so that adding one can always be undone.
bool looksLikeFormula(QStringView cell)
{
    while (cell.startsWith(u'\'')) {
        cell = cell.sliced(1);
    }
    cell = cell.trimmed();
    // An equals sign alone is the verdict "equal", and no spreadsheet takes it for more.
    return !cell.isEmpty() && cell != u"=" && QStringView(u"=+-@").contains(cell.front());
}

struct Collector {
    CsvRows result;
    TableRow row{.number = 1};

    static void addCell(void* bytes, std::size_t size, void* self)
    {
        QString cell =
            QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size)).trimmed();
        if (cell.startsWith(u'\'') && looksLikeFormula(cell)) {
            cell.remove(0, 1);
        }
        static_cast<Collector*>(self)->row.cells.append(std::move(cell));
    }

    static void endRow(int /*terminator*/, void* self)
    {
        auto& [result, row] = *static_cast<Collector*>(self);
        TableRow finished = std::exchange(row, {.number = row.number + 1});
        if (!finished.isEmpty()) {
            result.rows.push_back(std::move(finished));
        }
    }
};

} // namespace

CsvRows parseCsv(QByteArrayView utf8, char separator, const std::function<void(qint64)>& onProgress)
{
    // Strict, because a lenient parse of an unclosed quote joins two people's essays.
    constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;
    csv_parser parser{};
    csv_init(&parser, strict);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 1 << 16);

    Collector collector;
    const auto feed = [&](qsizetype size) {
        const auto used = qsizetype(csv_parse(&parser, utf8.data(), std::size_t(size),
                                              Collector::addCell, Collector::endRow, &collector));
        utf8 = utf8.sliced(used);
        return used == size;
    };
    while (!utf8.isEmpty()) {
        if (!feed(std::min<qsizetype>(utf8.size(), 1 << 20))) {
            // A quotation mark inside an unquoted cell is no ambiguity: it is just text.
            if (!utf8.startsWith('"') || parser.quoted != 0) {
                break;
            }
            csv_set_opts(&parser, CSV_REPALL_NL);
            feed(1);
            csv_set_opts(&parser, strict);
        }
        if (onProgress) {
            onProgress(std::ssize(collector.result.rows));
        }
    }
    if (!utf8.isEmpty()
        || csv_fini(&parser, Collector::addCell, Collector::endRow, &collector) != 0) {
        collector.result.brokenRow = collector.row.number;
    }
    return std::move(collector.result);
}

TableWriter& CsvWriter::text(const QString& cell)
{
    QByteArray bytes = cell.toUtf8();
    if (looksLikeFormula(cell)) {
        bytes.prepend('\'');
    }
    // Spreadsheets in some locales split on semicolons or tabs as well.
    const auto needsQuotes = [](char c) { return std::string_view(",;\t\"\r\n").contains(c); };
    if (std::ranges::any_of(std::as_const(bytes), needsQuotes)) {
        const auto size = std::size_t(bytes.size());
        QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
        quoted.resize(qsizetype(csv_write(quoted.data(), 2 * size + 2, bytes.constData(), size)));
        bytes = quoted;
    }
    append(bytes);
    return *this;
}

TableWriter& CsvWriter::number(double cell, int decimals)
{
    append(std::isnan(cell) ? QByteArray() : QByteArray::number(cell, 'f', decimals));
    return *this;
}

void CsvWriter::endRow()
{
    m_utf8.append('\n');
    m_rowStarted = false;
}

void CsvWriter::append(const QByteArray& cell)
{
    if (std::exchange(m_rowStarted, true)) {
        m_utf8.append(m_separator);
    }
    m_utf8.append(cell);
}

} // namespace pairmark
