#include "core/base/CsvEditor.h"

#include "core/base/Files.h"

#include <QScopeGuard>
#include <QStringConverter>

#include <csv.h>

namespace pairmark {

std::optional<CsvEditor> CsvEditor::open(const QByteArray& bytes, const QString& encoding,
                                         char separator)
{
    if (!decodeText(bytes, encoding)) {
        return std::nullopt;
    }
    CsvEditor editor;
    const auto marked = QStringConverter::encodingForData(bytes);
    editor.m_encoding = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    editor.m_encoding =
        marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : editor.m_encoding;
    QStringDecoder decoder(editor.m_encoding.constData(),
                           QStringConverter::Flag::ConvertInitialBom);
    editor.m_utf8 = QString(decoder(bytes)).toUtf8();
    editor.m_separator = separator;
    editor.parse();
    return editor;
}

void CsvEditor::parse()
{
    struct State {
        CsvEditor& editor;
        qsizetype start = 0;
        qsizetype position = 0;
        QStringList cells;
        QList<Span> spans;
    };
    const auto onCell = [](void* bytes, std::size_t size, void* self) {
        auto& state = *static_cast<State*>(self);
        state.cells.append(
            QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size)).trimmed());
        state.spans.append({std::exchange(state.start, state.position + 1), state.position});
    };
    const auto onRow = [](int /*terminator*/, void* self) {
        auto& [editor, start, position, cells, spans] = *static_cast<State*>(self);
        if (cells.size() - cells.count(QString()) > (editor.m_rows.isEmpty() ? 1 : 0)) {
            editor.m_rows.append(cells);
            editor.m_spans.append(spans);
        }
        cells.clear();
        spans.clear();
        start = position + 1;
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(m_separator));
    csv_set_space_func(&parser, [](unsigned char byte) { return int(byte == ' '); });

    // A byte at a time, because the parser does not say where a cell lies.
    const qsizetype begin = m_utf8.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    State state{*this, begin, begin};
    while (state.position < m_utf8.size()
           && csv_parse(&parser, m_utf8.constData() + state.position, 1, onCell, onRow, &state)
                  == 1) {
        ++state.position;
    }
    if (state.position < m_utf8.size() || csv_fini(&parser, onCell, onRow, &state) != 0) {
        m_rows.clear();
    }
}

void CsvEditor::set(qsizetype row, qsizetype column, const QString& text)
{
    const QList<Span>& spans = m_spans.at(row);
    // A row may leave out its last, empty cells.
    const qsizetype missing = std::max<qsizetype>(0, column + 1 - spans.size());
    const Span span = missing > 0 ? Span{spans.back().end, spans.back().end} : spans[column];
    QByteArray cell = text.toUtf8();
    if (m_utf8.sliced(span.start, span.end - span.start).startsWith('"')
        || cell.contains(m_separator) || cell.contains('"')) {
        cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    m_edits[span.start] = {span.end, QByteArray(missing, m_separator) + cell};
}

QByteArray CsvEditor::bytes() const
{
    QByteArray utf8;
    qsizetype done = 0;
    for (const auto& [start, edit] : m_edits) {
        utf8 += m_utf8.sliced(done, start - done) + edit.second;
        done = edit.first;
    }
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    const QString text = decoder(QByteArray(utf8 + m_utf8.sliced(done)));
    return QStringEncoder(m_encoding.constData())(text);
}

} // namespace pairmark
