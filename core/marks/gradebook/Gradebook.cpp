#include "core/marks/gradebook/Gradebook.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/items/ConcernWords.h"
#include "core/marks/gradebook/Layouts.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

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
    throw inputError(Tr::tr("%1 is not a gradebook with an assignment from Canvas, Moodle, "
                            "Blackboard or Brightspace; use the file just as it was exported.")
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

/// Brightspace puts # before an id, and a spreadsheet takes away its leading zeros.
QString keyOf(const QString& id)
{
    static const QRegularExpression padding(uR"(^#?(0+(?=\d+$))?)"_s);
    return foldedName(id).remove(padding);
}

/// True if either is unknown. Canvas's downloads give "doejane".
bool mayBeSameName(const QString& one, const QString& other)
{
    static const QRegularExpression separators(uR"([^\p{L}]+)"_s);
    static const QRegularExpression accents(uR"(\p{M})"_s);
    const auto wordsOf = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_KD)
            .toCaseFolded()
            .remove(accents)
            .split(separators, Qt::SkipEmptyParts);
    };
    const QStringList own = wordsOf(one);
    const QStringList listed = wordsOf(other);
    const auto shared = std::ranges::count_if(listed, [&](const QString& word) {
        return own.size() == 1 ? own.front().contains(word) : own.contains(word);
    });
    return shared >= std::min({qsizetype(2), own.size(), listed.size()});
}

QString nameIn(const QStringList& row, const GradebookLayout& layout)
{
    QString name;
    for (const int column : layout.nameColumns) {
        name += u' ' + row.value(column);
    }
    return name.simplified();
}

/// For each row, the index of its item, or -1.
std::vector<int> matchBy(int column, const Gradebook& book,
                         const QMultiHash<QString, int>& itemsByKey)
{
    static const QRegularExpression word(uR"(^\D+)"_s);
    const QList<QStringList>& rows = book.file.rows();
    std::vector<int> matches(rows.size(), -1);
    QSet<QString> seen;
    for (auto row = qsizetype(1); row < rows.size(); ++row) {
        QString id = rows[row].value(column);
        const QString key = keyOf(book.layout.isWorksheet ? id.remove(word) : id);
        if (key.isEmpty() || !itemsByKey.contains(key)) {
            continue;
        }
        if (itemsByKey.count(key) > 1 || seen.contains(key)) {
            throw inputError(Tr::tr("The id “%1” belongs to two students or two items, so it is "
                                    "not clear whose mark is whose.")
                                 .arg(id));
        }
        seen.insert(key);
        matches[row] = itemsByKey.value(key);
    }
    return matches;
}

std::vector<int> matchRows(const Gradebook& book, Project& project, const std::vector<Item>& items)
{
    QMultiHash<QString, int> itemsByKey;
    QString platform;
    for (int index = 0; const Item& item : items) {
        if (!item.isNumbered) {
            itemsByKey.insert(keyOf(item.identifier), index);
        }
        ++index;
        platform =
            valueIn(readDetails(project, item.id).metadata, u"platform"_s).value_or(platform);
    }
    if (itemsByKey.isEmpty()) {
        throw inputError(Tr::tr(
            "The items have no ids of their own, only row numbers, which say nothing about who is "
            "who in a gradebook; import a table with a column of the students' ids."));
    }

    // A download's numbers mean something else in any other column, and could match there by
    // chance.
    std::vector<int> columns = book.layout.idColumns;
    if (QStringList{u"Canvas"_s, u"Moodle"_s, u"Blackboard"_s}.contains(platform)) {
        if (platform != book.layout.platform
            || (platform == u"Moodle" && !book.layout.isWorksheet)) {
            throw inputError(
                Tr::tr(
                    "The items' ids are from a %1 download, and this file does not have them; use "
                    "that course's gradebook or, for Moodle, the assignment's grading worksheet.")
                    .arg(platform));
        }
        columns.resize(1);
    }
    const auto candidates =
        columns
        | std::views::transform([&](int column) { return matchBy(column, book, itemsByKey); })
        | std::ranges::to<std::vector>();
    // Names only choose between the columns.
    const auto merit = [&](const std::vector<int>& matches) {
        std::pair<int, int> counts;
        for (qsizetype row = 0; const int item : matches) {
            counts.first += item >= 0
                                    && mayBeSameName(items[item].name,
                                                     nameIn(book.file.rows()[row], book.layout))
                                ? 1
                                : 0;
            counts.second += item >= 0 ? 1 : 0;
            ++row;
        }
        return counts;
    };
    std::vector<int> best = std::ranges::max(candidates, {}, merit);
    if (merit(best).second == 0) {
        throw inputError(Tr::tr("No student in the gradebook has the id of an item, such as “%1”; "
                                "marks are never matched by name.")
                             .arg(items.front().identifier));
    }
    return best;
}

/// Why a cell stays as it is, or nothing if the mark goes in.
QString reasonToKeep(const QStringList& row, const QString& present, double points,
                     const Gradebook& book, bool replaces)
{
    if (QStringList{u"no"_s, u"non"_s, u"nein"_s, u"nee"_s, u"não"_s}.contains(
            foldedName(row.value(book.layout.lockColumn)))) {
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
                              Project& project, const std::vector<Item>& items, const Marks& marks)
{
    marks.requireSome();
    Gradebook book = openGradebook(path, options.encoding);
    const auto [column, title, maximumText] = chooseAssignment(book, options.column);
    const std::vector<int> matches = matchRows(book, project, items);
    const double maximum = maximumOf(maximumText, options.outOf, book.layout);
    const bool usesComma = hasDecimalComma(maximumText)
                           || (book.file.separator() == ';' && !maximumText.contains(u'.'));

    FilledGradebook filled;
    Report::Grid changed{{Tr::tr("Student"), Tr::tr("Item"), Tr::tr("Was"), Tr::tr("Becomes")}};
    Report::Grid kept{{Tr::tr("Student"), Tr::tr("Has"), Tr::tr("Why")}};
    std::vector<bool> isMatched(items.size());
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
            cell = QString::number(points, 'g', 10).replace(u'.', usesComma ? u',' : u'.');
            reason = mayBeSameName(items[item].name, name)
                         ? reasonToKeep(row, present, points, book, options.replaces)
                         : Tr::tr("the item with this id is by %1").arg(items[item].name);
        }
        name = name.isEmpty() ? row.value(book.layout.idColumns[0]) : name;
        if (reason.isEmpty()) {
            book.file.set(index, column, cell);
            changed.rows.append({name, items[item].identifier, present, cell});
        } else if (!row.value(book.layout.idColumns[0]).isEmpty() || item >= 0) {
            kept.rows.append({name, present, reason});
        }
    }
    filled.bytes = book.file.bytes();
    filled.changes = int(changed.rows.size());

    Report& preview = filled.preview;
    preview.title = Tr::tr("%1 gradebook: %2").arg(book.layout.platform, title);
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
