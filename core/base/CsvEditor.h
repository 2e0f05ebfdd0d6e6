#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace pairmark {

/// Changes cells of somebody else's CSV file, and keeps every other byte of it: the encoding, the
/// quotation marks and the line ends.
class CsvEditor {
public:
    /// Nothing if the bytes are not text. If they are not CSV with this separator, it has no rows.
    static std::optional<CsvEditor> open(const QByteArray& bytes, const QString& encoding,
                                         char separator);

    char separator() const { return m_separator; }
    /// As they were, with each cell trimmed. Empty rows, and titles above the header, are left out.
    const QList<QStringList>& rows() const { return m_rows; }
    void set(qsizetype row, qsizetype column, const QString& text);
    QByteArray bytes() const;

private:
    struct Span {
        qsizetype start = 0;
        qsizetype end = 0;
    };

    void parse();

    QByteArray m_encoding;
    QByteArray m_utf8;
    char m_separator = ',';
    QList<QStringList> m_rows;
    QList<QList<Span>> m_spans;
    std::map<qsizetype, std::pair<qsizetype, QByteArray>>
        m_edits; ///< By start: the end, and the new bytes.
};

} // namespace pairmark
