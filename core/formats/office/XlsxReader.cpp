#include "core/formats/office/XlsxReader.h"

#include "core/base/Files.h"
#include "core/formats/Extract.h"
#include "core/formats/Xml.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace pairmark {
namespace {

/// A cell that is far to the right costs as much as all those before it.
constexpr qsizetype maxCells = 100'000'000;

struct NumberFormat {
    bool isDate = false;
    int minDigits = 0;

    static NumberFormat of(int id, QString code)
    {
        static const QRegularExpression literal(uR"("[^"]*"|\[[^\]]*\]|\\.|General)"_s);
        static const QRegularExpression datePart(u"[dyh]"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
        const bool isBuiltInDate =
            (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47);
        const bool isPadded = code.count(u'0') == code.size() && code.size() < 50;
        return {.isDate = code.isEmpty() ? isBuiltInDate : code.remove(literal).contains(datePart),
                .minDigits = isPadded ? int(code.size()) : 0};
    }
};

/// A string's runs, without their phonetic guides, and with escapes such as "_x000D_" undone.
QString stringIn(XmlNode string)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    QString raw = string.name() == "v" ? string.text() : string.child("t").text();
    for (const XmlNode run : string.descendants("r")) {
        raw += run.child("t").text();
    }
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(raw)) {
        text += QStringView(raw).sliced(done, match.capturedStart() - done);
        text += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return withPlainLineEnds(text + raw.sliced(done)).trimmed();
}

/// From 0, for a reference such as "AB12". -1 if it has no letters.
qsizetype columnOf(const QString& reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        column =
            letter >= u'A' && letter <= u'Z' ? 26 * column + letter.unicode() - 'A' + 1 : column;
    }
    return column - 1;
}

class XlsxReader {
public:
    XlsxReader(const Parts& parts, ProgressMeter& meter)
        : m_parts(parts)
        , m_meter(meter)
    {}

    std::vector<Sheet> read()
    {
        const XmlTree workbook(m_parts(u"xl/workbook.xml"_s));
        if (!workbook.root().child("workbook")) {
            throw Unreadable(Tr::tr("it is not an Excel workbook"));
        }
        const QString is1904 = workbook.root().descendant("workbookPr").attribute("date1904");
        m_epoch = is1904 == u"1" || is1904 == u"true" ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
        readFormats();
        for (const XmlTree strings(m_parts(u"xl/sharedStrings.xml"_s));
             const XmlNode string : strings.root().descendants("si")) {
            m_strings.append(stringIn(string));
            m_meter.checkIn();
        }

        QHash<QString, QString> paths;
        for (const XmlTree links(m_parts(u"xl/_rels/workbook.xml.rels"_s));
             const XmlNode link : links.root().descendants("Relationship")) {
            const QString target = link.attribute("Target");
            paths[link.attribute("Id")] =
                target.startsWith(u'/') ? target.sliced(1) : u"xl/"_s + target;
        }
        std::vector<Sheet> sheets;
        for (const XmlNode sheet : workbook.root().descendants("sheet")) {
            if (const QString state = sheet.attribute("state");
                state.isEmpty() || state == u"visible") {
                sheets.push_back(
                    {sheet.attribute("name"), readRows(paths.take(sheet.attribute("id")))});
            }
        }
        std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
        return sheets;
    }

private:
    void readFormats()
    {
        const XmlTree styles(m_parts(u"xl/styles.xml"_s));
        QHash<QString, QString> codes;
        for (const XmlNode format : styles.root().descendants("numFmt")) {
            codes.insert(format.attribute("numFmtId"), format.attribute("formatCode"));
        }
        for (const XmlNode style : styles.root().descendant("cellXfs").descendants("xf")) {
            const QString id = style.attribute("numFmtId");
            m_formats.append(NumberFormat::of(id.toInt(), codes.value(id)));
        }
    }

    std::vector<TableRow> readRows(const QString& path)
    {
        std::vector<TableRow> rows;
        int number = 0;
        for (const XmlTree sheet(m_parts(path));
             const XmlNode element : sheet.root().descendants("row")) {
            number = std::max(number + 1, std::min(element.attribute("r").toInt(), 1 << 24));
            TableRow row{number};
            qsizetype column = -1;
            for (const XmlNode cell : element.descendants("c")) {
                column = std::max(column + 1, columnOf(cell.attribute("r")));
                if (QString text = textOf(cell); !text.isEmpty()) {
                    row.cells.resize(std::min(column, limits::tableColumns));
                    row.cells.append(std::move(text));
                }
            }
            m_cells += row.cells.size();
            if (row.cells.size() > limits::tableColumns || m_cells > maxCells) {
                throw Unreadable::tooWide();
            }
            if (!row.cells.isEmpty()) {
                rows.push_back(std::move(row));
            }
            m_meter.step();
        }
        return rows;
    }

    QString textOf(XmlNode cell) const
    {
        const QString type = cell.attribute("t");
        const QString value = cell.child("v").text();
        if (type == u"s") {
            return value.isEmpty() ? value : m_strings.value(value.toInt());
        }
        if (type == u"inlineStr" || type == u"str") {
            return stringIn(cell.child(type == u"str" ? "v" : "is"));
        }
        if (type == u"b") {
            return value == u"1" ? u"TRUE"_s : u"FALSE"_s;
        }
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber ? formatted(number, m_formats.value(cell.attribute("s").toInt())) : value;
    }

    QString formatted(double number, NumberFormat format) const
    {
        constexpr double lastDay = 2'958'465;
        if (format.isDate && number >= 0 && number < lastDay) {
            const qint64 seconds = std::llround(number * 86'400);
            return QDateTime(m_epoch, QTime(0, 0), Qt::UTC)
                .addSecs(seconds)
                .toString(seconds % 86'400 == 0 ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss");
        }
        if (number == std::floor(number) && std::abs(number) < 1e18) {
            return QString::number(qint64(number))
                .rightJustified(number < 0 ? 0 : format.minDigits, u'0');
        }
        return QString::number(number, 'g', 15);
    }

    const Parts& m_parts;
    ProgressMeter& m_meter;
    QDate m_epoch;
    QList<NumberFormat> m_formats;
    QStringList m_strings;
    qsizetype m_cells = 0;
};

} // namespace

std::vector<Sheet> readXlsx(const Parts& parts, ProgressMeter& meter)
{
    return XlsxReader(parts, meter).read();
}

} // namespace pairmark
