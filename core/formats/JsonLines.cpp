#include "core/formats/JsonLines.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/Extract.h"

#include <QHash>

namespace pairmark {
namespace {

/// Listens to the parser, because a parsed value has lost the spelling of an id such as 1.99E+11.
class Flattener final : public Json::json_sax_t {
public:
    explicit Flattener(ProgressMeter& meter)
        : m_meter(meter)
    {}

    std::vector<TableRow> rows = std::vector<TableRow>(1);
    int line = 0; ///< 0 for one array, whose objects are numbered instead.

    bool null() override { return !m_keys.isEmpty(); }
    bool boolean(bool value) override { return add(value ? u"true"_s : u"false"_s); }
    bool number_integer(number_integer_t value) override { return add(QString::number(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(QString::number(value)); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override
    {
        // The parser has put in the locale's decimal mark.
        return add(QString::fromStdString(spelling).replace(u',', u'.'));
    }
    bool string(string_t& value) override
    {
        return add(withPlainLineEnds(QString::fromStdString(value)).trimmed());
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

    bool start_object(std::size_t /*size*/) override
    {
        if (m_keys.isEmpty()) {
            rows.push_back({line > 0 ? line : int(rows.size())});
            m_meter.step();
        }
        m_keys.emplaceBack();
        if (m_keys.size() > limits::markupDepth) {
            throw Unreadable::tooDeep();
        }
        return true;
    }

    bool key(string_t& name) override
    {
        m_keys.back() = QString::fromStdString(name).trimmed().left(200);
        return true;
    }

    bool end_object() override
    {
        m_keys.removeLast();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override
    {
        return false;
    }

private:
    bool add(const QString& value)
    {
        if (m_keys.isEmpty()) {
            return false;
        }
        const QString name = m_keys.join(u'.');
        QStringList& header = rows.front().cells;
        if (!m_columns.contains(name)) {
            m_columns.insert(name, header.size());
            header.append(name);
        }
        if (header.size() > limits::tableColumns) {
            throw Unreadable::tooWide();
        }
        QStringList& cells = rows.back().cells;
        cells.resize(std::max(cells.size(), m_columns[name] + 1));
        QString& cell = cells[m_columns[name]];
        cell += cell.isEmpty() ? value : u", "_s + value;
        return true;
    }

    ProgressMeter& m_meter;
    QStringList m_keys; ///< Of the objects that are open.
    QHash<QString, qsizetype> m_columns;
};

} // namespace

std::vector<TableRow> readJsonLines(const QByteArray& utf8, ProgressMeter& meter)
{
    Flattener flattener(meter);
    const bool isArray = utf8.left(1000).trimmed().startsWith('[');
    if (isArray && !Json::sax_parse(utf8.begin(), utf8.end(), &flattener)) {
        throw Unreadable(Tr::tr("it is not a JSON array of objects"));
    }
    for (qsizetype start = 0; !isArray && start < utf8.size();) {
        const qsizetype end = std::find(utf8.begin() + start, utf8.end(), '\n') - utf8.begin();
        const QByteArrayView line = QByteArrayView(utf8).sliced(start, end - start).trimmed();
        ++flattener.line;
        if (!line.isEmpty() && !Json::sax_parse(line.begin(), line.end(), &flattener)) {
            throw Unreadable(Tr::tr("line %1 is not a JSON object").arg(flattener.line));
        }
        start = end + 1;
    }
    std::erase_if(flattener.rows, [](const TableRow& row) { return row.isEmpty(); });
    return std::move(flattener.rows);
}

} // namespace pairmark
