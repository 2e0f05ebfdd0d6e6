#include "core/marks/gradebook/Layouts.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

using Rows = QList<QStringList>;

QRegularExpression whole(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

/// In the order of the patterns.
std::vector<int> columnsLike(const QStringList& header, const QStringList& patterns)
{
    std::vector<int> columns;
    for (const QString& pattern : patterns) {
        if (const qsizetype column = header.indexOf(whole(pattern)); column >= 0) {
            columns.push_back(int(column));
        }
    }
    return columns;
}

/// The pattern captures the title, and may capture the maximum.
std::vector<GradebookLayout::Assignment> assignmentsLike(const QStringList& header,
                                                         const QString& pattern)
{
    std::vector<GradebookLayout::Assignment> assignments;
    for (int column = 0; column < header.size(); ++column) {
        if (const QRegularExpressionMatch match = whole(pattern).match(header[column]);
            match.hasMatch()) {
            assignments.push_back({column, match.captured(1).trimmed(), match.captured(2)});
        }
    }
    return assignments;
}

std::optional<GradebookLayout> canvas(const Rows& rows)
{
    GradebookLayout layout{
        .platform = u"Canvas"_s,
        .idColumns = columnsLike(rows[0], {u"ID"_s, u"SIS User ID"_s, u"SIS Login ID"_s}),
        .nameColumns = columnsLike(rows[0], {u"Student"_s, u"LastName"_s, u"FirstName"_s}),
        .assignments = assignmentsLike(rows[0], uR"((.+) \(\d+\))"_s)};
    if (layout.nameColumns.empty() || columnsLike(rows[0], {u"ID"_s}).empty()) {
        return std::nullopt;
    }
    // The row of "Points Possible" is the one without an id that has numbers.
    for (const QStringList& row : rows) {
        for (GradebookLayout::Assignment& assignment : layout.assignments) {
            const QString cell = row.value(assignment.column);
            assignment.maximum = row.value(layout.idColumns[0]).isEmpty() && readNumber(cell)
                                     ? cell
                                     : assignment.maximum;
        }
    }
    return layout;
}

std::optional<GradebookLayout> blackboard(const Rows& rows)
{
    GradebookLayout layout{
        .platform = u"Blackboard"_s,
        .idColumns = columnsLike(rows[0], {u"Username"_s, u"Student ID"_s}),
        .nameColumns = columnsLike(rows[0], {u"First Name"_s, u"Last Name"_s}),
        .assignments = assignmentsLike(rows[0], uR"((.+)\[[^\]\d]*(\d[\d.,]*)[^\]]*\] ?\|\d+)"_s)};
    // Its own totals are worked out, and other kinds of column hold no points.
    const QRegularExpression other(
        uR"(: up to |\d (Percentage|Letter|Text|Complete/Incomplete)\])"_s);
    std::erase_if(layout.assignments,
                  [&](const auto& each) { return rows[0][each.column].contains(other); });
    return layout.assignments.empty() ? std::nullopt : std::optional(layout);
}

std::optional<GradebookLayout> brightspace(const Rows& rows)
{
    GradebookLayout layout{
        .platform = u"Brightspace"_s,
        .idColumns = columnsLike(rows[0], {u"OrgDefinedId"_s, u"Username"_s, u"Email"_s}),
        .nameColumns = columnsLike(rows[0], {u"First Name"_s, u"Last Name"_s}),
        .assignments = assignmentsLike(
            rows[0], uR"((.+) Points Grade(?: <.*?MaxPoints:([\d.,]+).*>| <.*>)?)"_s)};
    return layout.assignments.empty() ? std::nullopt : std::optional(layout);
}

/// Its headings are translated, so it is known by its first column: "Participant 123".
std::optional<GradebookLayout> moodleWorksheet(const Rows& rows)
{
    const QRegularExpression participant = whole(uR"(\D+\d+)"_s);
    const std::vector<int> grade =
        columnsLike(rows[0], {u"Grade|Note|Calificación|Bewertung|Valutazione|Nota|Cijfer"_s});
    if (grade.empty() || rows.size() < 2 || !rows[1].value(0).contains(participant)) {
        return std::nullopt;
    }
    return GradebookLayout{
        .platform = u"Moodle"_s,
        .idColumns = {0},
        .nameColumns = columnsLike(
            rows[0],
            {u"Full name|Nom complet|(Nombre|Nome) completo|Vollständiger Name|Volledige naam"_s}),
        .assignments = {{grade[0], rows[0][grade[0]], rows[1].value(grade[0] + 1)}},
        .isWorksheet = true,
        .lockColumn = grade[0] + 2};
}

std::optional<GradebookLayout> moodleGradebook(const Rows& rows)
{
    GradebookLayout layout{
        .platform = u"Moodle"_s,
        .idColumns = columnsLike(rows[0], {u"ID number"_s, u"Email address"_s, u"Username"_s}),
        .nameColumns = columnsLike(rows[0], {u"First name"_s, u"Last name|Surname"_s}),
        .assignments = assignmentsLike(rows[0], uR"((?!.* total \()(?:\w+: )?(.+) \(Real\))"_s)};
    return layout.assignments.empty() ? std::nullopt : std::optional(layout);
}

} // namespace

std::optional<GradebookLayout> recogniseGradebook(const QList<QStringList>& rows)
{
    for (const auto recognise :
         {blackboard, brightspace, moodleGradebook, canvas, moodleWorksheet}) {
        if (auto layout = rows.isEmpty() ? std::nullopt : recognise(rows);
            layout && !layout->idColumns.empty() && !layout->assignments.empty()) {
            return layout;
        }
    }
    return std::nullopt;
}

} // namespace pairmark
