#include "core/items/import/ColumnNames.h"

#include "core/items/import/Table.h"

#include <QRegularExpression>

namespace pairmark {

bool isTextName(const QString& folded)
{
    static const QRegularExpression names(
        u"^(full ?)?(text|essay|(cover ?)?letter|response|answer|submission|content|body)( ?text)?$"_s);
    return names.match(folded).hasMatch();
}

bool isIdName(const QString& folded)
{
    static const QRegularExpression names(
        u"^(item|identifier|(.*[ -]|student|user|essay|text)?id)$"_s);
    return names.match(folded).hasMatch();
}

bool isWriterName(const QString& folded)
{
    static const QRegularExpression names(
        uR"(^((full|first|last|given|family|middle|preferred) ?|sur|fore)?name( ?\(.*\))?$|^name of (the )?%1$)"
        uR"(|\b(your|recipient|%1)('?s)?\b.*name\b)"
        uR"(|^(%1|(nom|nombre) completo?|nom|prénom|nombre|apellidos?|vorname|nachname)$)"_s.arg(
            u"(student|pupil|learner|candidate|applicant|author|writer)"));
    return names.match(folded).hasMatch() && !folded.contains(u"user")
           && !folded.contains(u"teacher") && !folded.contains(u"school");
}

bool isSurname(const QString& folded)
{
    static const QRegularExpression names(u"(last|family) ?name|surname|^nom$|apellido|nachname"_s);
    return folded.contains(names);
}

QString writerIn(const TableRow& row, const Table& table, const std::vector<int>& columns)
{
    const auto holds = [](const QString& whole, const QString& part) {
        const QStringList words = whole.split(u' ');
        return std::ranges::all_of(part.split(u' ', Qt::SkipEmptyParts),
                                   [&](const QString& word) { return words.contains(word); });
    };
    QString name;
    for (const int column : columns) {
        const QString cell = row.cells[column].simplified();
        if (holds(cell, name)) {
            name = cell;
        } else if (!holds(name, cell)) {
            name = (table.meaningOf(column).startsWith(u"preferred") ? u"%1 (%2)"_s : u"%1 %2"_s)
                       .arg(name, cell);
        }
    }
    return name;
}

bool startsWithHeader(const QString& text)
{
    constexpr qsizetype titleLines = 5;
    const QStringList lines = text.left(5000).remove(u'"').split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype line = 0; line < std::min(titleLines, lines.size() - 1); ++line) {
        const QStringList cells = lines[line].split(u'\t');
        const auto namesWriter = [](const QString& name) {
            return isIdName(name) || isWriterName(name);
        };
        if (std::ranges::any_of(cells, isTextName, foldedName)
            && std::ranges::any_of(cells, namesWriter, foldedName)) {
            return true;
        }
    }
    return false;
}

} // namespace pairmark
