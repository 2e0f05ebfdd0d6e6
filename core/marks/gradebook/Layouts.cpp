#include "core/marks/gradebook/Layouts.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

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
    const QRegularExpression other(uR"(: up to |\d (Letter|Text|Complete/Incomplete)\])"_s);
    std::erase_if(layout.assignments,
                  [&](const auto& each) { return rows[0][each.column].contains(other); });
    for (GradebookLayout::Assignment& each : layout.assignments) {
        each.maximum = rows[0][each.column].contains(u" Percentage]") ? u"100"_s : each.maximum;
    }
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

std::optional<GradebookLayout> classroom(const Rows& rows)
{
    const auto top = rows | std::views::take(4);
    const auto points = std::ranges::find(
        top, u"points"_s, [](const QStringList& row) { return foldedName(row.value(0)); });
    GradebookLayout layout{.platform = u"Google Classroom"_s,
                           .idColumns = columnsLike(rows[0], {u"Email Address"_s}),
                           .nameColumns = columnsLike(rows[0], {u"First Name"_s, u"Last Name"_s})};
    for (int column = 0; column < rows[0].size() && points != top.end(); ++column) {
        if (!rows[0][column].isEmpty() && readNumber(points->value(column))) {
            layout.assignments.push_back({column, rows[0][column], points->value(column)});
        }
    }
    return layout;
}

// In Moodle's most used languages.
const QString wordsForNo =
    u"no|non|nein|nee|não|nie|ne|nej|nei|ei|nem|nu|ez|hayır|tidak|không|нет|ні|όχι|לא|لا|否|いいえ|아니오"_s;
const QString wordsForYes =
    u"yes|oui|ja|s[iíì]m?|tak|[aá]no|da|kyllä|igen|bai|evet|ya|có|да|так|ναι|כן|نعم|是|はい|예"_s;

/// Its headings are translated, so it is known by its cells: "Participant 123" first, and the same
/// maximum on every row beside the grade.
std::optional<GradebookLayout> moodleWorksheet(const Rows& rows)
{
    const QRegularExpression participant = whole(uR"(\D+\d+)"_s);
    auto people = rows | std::views::drop(1) | std::views::filter([&](const QStringList& row) {
                      return row.value(0).contains(participant);
                  });
    if (rows.size() < 2 || !rows[1].value(0).contains(participant)) {
        return std::nullopt;
    }
    const auto cellsOf = [&](int column) {
        QSet<QString> cells;
        std::ranges::for_each(people,
                              [&](const QStringList& row) { cells.insert(row.value(column)); });
        return cells;
    };
    const QRegularExpression yesOrNo = whole(wordsForYes + u'|' + wordsForNo);
    const auto saysYesOrNo = [&](int column) {
        return std::ranges::all_of(cellsOf(column),
                                   [&](const QString& cell) { return cell.contains(yesOrNo); });
    };
    // A marking workflow puts its state, and the marker, before that column.
    const auto lockAfter = [&](int grade) {
        const auto columns = std::views::iota(grade + 2, grade + 5);
        const auto lock = std::ranges::find_if(columns, saysYesOrNo);
        return lock == columns.end() ? -1 : *lock;
    };

    std::vector<int> grade =
        columnsLike(rows[0], {u"Grade|Note|Calificación|Bewertung|Valutazione|Nota|Cijfer"_s});
    // From the right, because everyone may have the same grade too.
    for (auto maximum = int(std::min<qsizetype>(rows[0].size(), 20)) - 2;
         maximum > 2 && grade.empty(); --maximum) {
        if (readNumber(rows[1].value(maximum)) && cellsOf(maximum).size() == 1
            && lockAfter(maximum - 1) >= 0) {
            grade = {maximum - 1};
        }
    }
    if (grade.empty()) {
        return std::nullopt;
    }
    // Blind marking leaves the names out, and the status then comes second.
    const bool hasNames = grade[0] > 2 && 2 * cellsOf(1).size() > std::ranges::distance(people);
    return GradebookLayout{
        .platform = u"Moodle"_s,
        .idColumns = {0},
        .nameColumns =
            hasNames
                ? std::vector{1}
                : columnsLike(
                      rows[0],
                      {u"Full name|Nom complet|(Nombre|Nome) completo|Vollständiger Name|Volledige naam"_s}),
        .assignments = {{grade[0], rows[0][grade[0]], rows[1].value(grade[0] + 1)}},
        .isWorksheet = true,
        .lockColumn = lockAfter(grade[0])};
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

bool GradebookLayout::isLocked(const QStringList& row) const
{
    static const QRegularExpression no = whole(wordsForNo);
    return row.value(lockColumn).contains(no);
}

int GradebookLayout::commentColumnOf(const QStringList& header, int gradeColumn) const
{
    static const QRegularExpression moodle =
        whole(u".*(feedback|comment|komment|comentario|retroalimentaci).*"_s);
    static const QRegularExpression learner = whole(u"Feedback to Learner"_s);
    if (isWorksheet) {
        return header.back().contains(moodle) ? int(header.size()) - 1 : -1;
    }
    // Blackboard has the grader's own notes, and their format, in between.
    return header.value(gradeColumn + 3).contains(learner) ? gradeColumn + 3 : -1;
}

std::optional<GradebookLayout> recogniseGradebook(const QList<QStringList>& rows)
{
    for (const auto recognise :
         {blackboard, brightspace, moodleGradebook, canvas, classroom, moodleWorksheet}) {
        if (auto layout = rows.isEmpty() ? std::nullopt : recognise(rows);
            layout && !layout->idColumns.empty() && !layout->assignments.empty()) {
            return layout;
        }
    }
    return std::nullopt;
}

} // namespace pairmark
