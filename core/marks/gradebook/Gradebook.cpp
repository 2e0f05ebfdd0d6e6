#include "core/marks/gradebook/Gradebook.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/items/ConcernWords.h"
#include "core/marks/gradebook/RowMatching.h"

#include <QFileInfo>

#include <ranges>

namespace pairmark {
namespace {

constexpr qint64 maxBytes = 100'000'000;

struct Gradebook {
    CsvEditor file;
    GradebookLayout layout;
};

Gradebook openGradebook(const QString& path, const QString& encoding)
{
    if (QFileInfo(path).size() > maxBytes) {
        throw inputError(
            Tr::tr("%1 is larger than a gradebook's limit of 100 MB.").arg(shownPath(path)));
    }
    const QByteArray bytes = readFile(path);
    for (const char separator : {',', ';', '\t'}) {
        std::optional<CsvEditor> file = CsvEditor::open(bytes, encoding, separator);
        if (!file) {
            throw inputError(Tr::tr("%1 is not text in the expected encoding; export the gradebook "
                                    "as CSV, or name its encoding.")
                                 .arg(shownPath(path)));
        }
        if (std::optional<GradebookLayout> layout = recogniseGradebook(file->rows())) {
            return {*std::move(file), *std::move(layout)};
        }
    }
    throw inputError(
        Tr::tr("%1 is not a gradebook with an assignment from Canvas, Moodle, "
               "Blackboard, Brightspace or Google Classroom; use the file just as it was exported.")
            .arg(shownPath(path)));
}

GradebookLayout::Assignment chooseAssignment(const Gradebook& book, const QString& wanted)
{
    QStringList headings;
    std::vector<GradebookLayout::Assignment> matches;
    for (const GradebookLayout::Assignment& each : book.layout.assignments) {
        headings.append(book.file.rows()[0][each.column]);
        if (wanted.isEmpty() || foldedName(wanted) == foldedName(each.title)
            || foldedName(wanted) == foldedName(headings.back())) {
            matches.push_back(each);
        }
    }
    if (matches.size() != 1) {
        throw inputError(Tr::tr("It is not clear which column to fill in; name one of %1.")
                             .arg(quotedList(headings)));
    }
    return matches.front();
}

/// Why a cell stays as it is, or nothing if the mark goes in.
QString reasonToKeep(const QStringList& row, const QString& present, double points,
                     const Gradebook& book, bool replaces)
{
    if (book.layout.isLocked(row)) {
        return Tr::tr("locked");
    }
    if (present.isEmpty() || present == u"-" || present.startsWith(u"Needs ")
        || present == u"In Progress") {
        return {};
    }
    const std::optional<double> grade = readNumber(present);
    if (grade && std::abs(*grade - points) < 0.005) {
        return Tr::tr("already there");
    }
    // Such as "EX", for excused.
    return grade && replaces ? QString() : Tr::tr("has another grade, which is kept");
}

/// Never guessed, because 15 out of 20 would pass for 15 out of 100.
double maximumOf(const QString& written, std::optional<double> given, const GradebookLayout& layout)
{
    const double stated = readNumber(written).value_or(0);
    if (layout.isWorksheet && stated <= 0) {
        throw inputError(Tr::tr(
            "This assignment is graded on a scale of words, and only points can be filled in."));
    }
    if (stated > 0 && given.value_or(stated) != stated) {
        throw inputError(
            Tr::tr("The file says that the assignment is out of %1.").arg(numberText(stated)));
    }
    const double maximum = given.value_or(stated);
    if (!std::isfinite(maximum) || maximum <= 0) {
        throw inputError(Tr::tr("The file does not say what the assignment is out of; enter that "
                                "number under “Out of”, or give it with --out-of."));
    }
    return maximum;
}

QChar decimalPointOf(const Gradebook& book, const QString& maximum)
{
    return hasDecimalComma(maximum) || (book.file.separator() == ';' && !maximum.contains(u'.'))
               ? u','
               : u'.';
}

Report::Grid marksWithoutRow(const std::vector<Item>& items, const Marks& marks,
                             const std::vector<bool>& isMatched)
{
    Report::Grid missing{{Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Mark")}};
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (!isMatched[item] && marks.marks[item].isGiven()) {
            missing.rows.append({items[item].identifier, items[item].name,
                                 marks.scheme.text(marks.marks[item].points)});
        }
    }
    return missing;
}

Report::Grid flaggedMarks(const std::vector<Item>& items, const Marks& marks)
{
    Report::Grid flagged{{Tr::tr("Item"), Tr::tr("Name"), Tr::tr("Mark"), Tr::tr("Flags")}};
    for (const auto& [item, mark] : std::views::zip(items, marks.marks)) {
        if (mark.isGiven() && !item.flags.empty()) {
            flagged.rows.append(
                {item.identifier, item.name, marks.scheme.text(mark.points), flagLabels(item)});
        }
    }
    return flagged;
}

/// Returns how many, or -1 if the file has no column for them. Both platforms read it as HTML.
int addComments(Gradebook& book, int gradeColumn, const std::map<qsizetype, ItemId>& rows,
                const std::map<ItemId, QString>& comments)
{
    const int column = book.layout.commentColumnOf(book.file.rows()[0], gradeColumn);
    int count = 0;
    for (const auto& [row, item] : rows) {
        const QStringList& cells = book.file.rows()[row];
        if (column >= 0 && column < cells.size() && cells[column].isEmpty()
            && comments.contains(item)) {
            book.file.set(
                row, column,
                u"<p>%1</p>"_s.arg(comments.at(item).toHtmlEscaped().replace(u'\n', u"<br>"_s)));
            ++count;
        }
    }
    return column < 0 ? -1 : count;
}

void addSection(Report& preview, const QString& heading, const Report::Grid& grid)
{
    if (!grid.rows.isEmpty()) {
        preview.heading(heading);
        preview.add(grid);
    }
}

} // namespace

QStringList gradebookColumns(const QString& path, const QString& encoding)
{
    const Gradebook book = openGradebook(path, encoding);
    QStringList headings;
    for (const GradebookLayout::Assignment& each : book.layout.assignments) {
        headings.append(book.file.rows()[0][each.column]);
    }
    return headings;
}

FilledGradebook fillGradebook(const QString& path, const GradebookOptions& options,
                              Project& project, const std::vector<Item>& items, const Marks& marks,
                              const std::map<ItemId, QString>& comments)
{
    marks.requireSome();
    Gradebook book = openGradebook(path, options.encoding);
    const auto [column, title, maximumText] = chooseAssignment(book, options.column);
    const auto [matches, isByGroup] = matchRows(book.file.rows(), book.layout, project, items);
    const double maximum = maximumOf(maximumText, options.outOf, book.layout);
    const QChar point = decimalPointOf(book, maximumText);

    FilledGradebook filled;
    Report::Grid changed{{Tr::tr("Student"), Tr::tr("Item"), Tr::tr("Was"), Tr::tr("Becomes")}};
    Report::Grid kept{{Tr::tr("Student"), Tr::tr("Has"), Tr::tr("Why")}};
    std::vector<bool> isMatched(items.size());
    std::map<qsizetype, ItemId> marked; // The rows that have their items' marks.
    for (auto index = qsizetype(1); index < book.file.rows().size(); ++index) {
        const QStringList& row = book.file.rows()[index];
        QString name = nameIn(row, book.layout);
        const int item = matches[index];
        const QString present = row.value(column);
        QString reason = item < 0 ? Tr::tr("no item has this id") : Tr::tr("the item has no mark");
        QString cell;
        if (item >= 0 && marks.marks[item].isGiven()) {
            isMatched[item] = true;
            const double points =
                std::round(marks.marks[item].points * maximum / marks.scheme.max() * 100) / 100;
            cell = QString::number(points, 'g', 10).replace(u'.', point);
            reason = isByGroup || mayBeSameName(items[item].name, name)
                         ? reasonToKeep(row, present, points, book, options.replaces)
                         : Tr::tr("the item with this id is by %1").arg(items[item].name);
        }
        if (reason.isEmpty() || reason == Tr::tr("already there")) {
            marked[index] = items[item].id;
        }
        name = name.isEmpty() ? row.value(book.layout.idColumns[0]) : name;
        if (reason.isEmpty()) {
            book.file.set(index, column, cell);
            changed.rows.append({name, items[item].identifier, present, cell});
        } else if (!row.value(book.layout.idColumns[0]).isEmpty() || item >= 0) {
            kept.rows.append({name, present, reason});
        }
    }
    const int commented = addComments(book, column, marked, comments);
    filled.bytes = book.file.bytes();
    filled.changes = int(changed.rows.size());

    Report& preview = filled.preview;
    preview.title = Tr::tr("%1 gradebook: %2").arg(book.layout.platform, title);
    if (commented >= 0) {
        preview.say(Tr::tr("%Ln comment(s) to fill in, from the feedback that you have approved.",
                           nullptr, commented));
    }
    preview.say(Tr::tr("%Ln grade(s) to fill in. No other cell changes.", nullptr, filled.changes));
    if (maximum != marks.scheme.max()) {
        preview.say(
            Tr::tr(
                "The marks are out of %1 and the assignment is out of %2, so they are converted.")
                .arg(numberText(marks.scheme.max()), numberText(maximum)));
    }
    addSection(preview, Tr::tr("Marks of flagged items"), flaggedMarks(items, marks));
    addSection(preview, Tr::tr("Marks that have no row in the gradebook"),
               marksWithoutRow(items, marks, isMatched));
    addSection(preview, Tr::tr("Left as they are"), kept);
    addSection(preview, Tr::tr("Changes"), changed);
    return filled;
}

} // namespace pairmark
