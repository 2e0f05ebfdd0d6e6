#include "core/intake/VerdictImport.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/Documents.h"
#include "core/intake/Incoming.h"
#include "core/intake/Table.h"
#include "core/project/Comparisons.h"
#include "core/project/Features.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"

#include <QFileInfo>
#include <QHash>

namespace pairmark {
namespace {

std::optional<char> codeOf(const QString& cell)
{
    if (cell.isEmpty()) {
        return verdictCode::notCited;
    }
    const char code = cell.size() == 1 ? cell.front().toUpper().toLatin1() : '\0';
    const bool isValid =
        code == verdictCode::first || code == verdictCode::second || code == verdictCode::notAsked;
    return isValid ? std::optional(code) : std::nullopt;
}

bool isWinner(std::optional<char> code)
{
    return code == verdictCode::first || code == verdictCode::second;
}

/// Marks the row's winners as answers to a named question, with margins if `clearWins` is filled.
void markAsNamed(std::string& codes, const QStringList& features, const QString& clearWins)
{
    const auto fenced = [](const QString& names) {
        return clearWinsSeparator.toString() + foldedName(names) + clearWinsSeparator.toString();
    };
    for (qsizetype index = 0; char& code : codes) {
        const bool firstWins = code == verdictCode::first;
        const bool isClear = fenced(clearWins).contains(fenced(features[index++]));
        if (isWinner(code)) {
            code = verdictCode::ofNamed(clearWins.isEmpty()
                                            ? stats::winnerVerdict(firstWins, false)
                                            : stats::marginVerdict(firstWins, isClear));
        }
    }
}

std::vector<int> featureColumns(const Table& table, int firstColumn, int secondColumn,
                                QStringList& ignored)
{
    if (table.header.size() > limits::verdictColumns) {
        throw inputError(Tr::tr("%1 has more than the limit of %2 columns.")
                             .arg(shownPath(table.path), QString::number(limits::verdictColumns)));
    }
    std::vector<int> columns;
    for (int column = 0; column < table.header.size(); ++column) {
        const QString& name = table.header[column];
        const auto namesWinner = [&](const TableRow& row) {
            return isWinner(codeOf(row.cells[column]));
        };
        const auto isCode = [&](const TableRow& row) {
            return codeOf(row.cells[column]).has_value();
        };
        if (column == firstColumn || column == secondColumn || foldedName(name) == askedByNameColumn
            || foldedName(name) == clearWinsColumn) {
            continue;
        }
        // Remarks, row numbers and the empty columns that spreadsheets leave are not features.
        if (std::ranges::none_of(table.rows, namesWinner) && foldedName(name) != u"overall"
            && (name.isEmpty() || !std::ranges::all_of(table.rows, isCode))) {
            ignored.append(name);
            continue;
        }
        if (name.isEmpty() || (isReservedName(name) && foldedName(name) != u"overall")) {
            throw inputError(
                Tr::tr("Column %1 of %2 needs another name: a feature cannot be called “%3”.")
                    .arg(QString::number(column + 1), shownPath(table.path), name));
        }
        columns.push_back(table.requireColumn(name));
    }
    if (columns.empty()) {
        throw inputError(Tr::tr("%1 has no column of verdicts, whose cells are A, B, ? or empty.")
                             .arg(shownPath(table.path)));
    }
    return columns;
}

QByteArray signatureOf(const VerdictTable& table)
{
    QByteArray contents = foldedName(table.features.join(u',')).toUtf8();
    for (const auto& [first, second, verdicts, citations] : table.rows) {
        contents.append('\0')
            .append(first.toUtf8())
            .append('\0')
            .append(second.toUtf8())
            .append('\0')
            .append(verdicts.c_str());
        for (const Citation& citation : citations) {
            contents.append(citation.name.toUtf8()).append(citation.firstWins ? '\1' : '\2');
        }
    }
    return sha256(contents);
}

std::vector<Question::NamedFeature> admitFeatures(Project& project, const VerdictTable& table)
{
    const std::vector<Feature> known = readFeatures(project);
    std::vector<Question::NamedFeature> named;
    for (const QString& name : table.features) {
        const Feature* found = findFeature(known, name);
        const FeatureId id =
            found ? found->id
                  : addFeature(project, {.origin = Feature::Origin::Imported, .name = name});
        // A judge that never stayed silent was evidently not free to.
        const bool isForced =
            id == FeatureId::Overall || std::ranges::none_of(table.rows, [&](const auto& row) {
                return row.verdicts[named.size()] == verdictCode::notCited;
            });
        named.push_back({id, isForced});
    }
    return named;
}

void admitRows(Project& project, const VerdictTable& table, QuestionId question)
{
    QHash<QString, ItemId> ids;
    for (const Item& item : readItems(project)) {
        ids.insert(item.identifier, item.id);
    }
    const auto idOf = [&](const QString& identifier) {
        ItemId& id = ids[identifier];
        return id = id == ItemId{} ? addItem(project, {.identifier = identifier}) : id;
    };
    for (const auto& [first, second, verdicts, citations] : table.rows) {
        const ComparisonId id = addComparison(project,
                                              {.question = question,
                                               .first = idOf(first),
                                               .second = idOf(second),
                                               .verdicts = verdicts},
                                              false);
        addCitations(project, id, citations);
    }
}

std::optional<VerdictTable::Row> openRowOf(const Json& json)
{
    const auto identifier = [&](const char* path) {
        const Json& value = valueAt(json, path);
        return (value.is_number_integer() ? jsonText(value) : stringAt(json, path))
            .trimmed()
            .normalized(QString::NormalizationForm_C);
    };
    const std::optional<char> overall = codeOf(stringAt(json, "/overall"));
    VerdictTable::Row row{
        identifier("/first"), identifier("/second"),
        std::string(1, isWinner(overall) ? overall.value_or(0) : verdictCode::notAsked)};
    bool isValid = overall && valueAt(json, "/criteria").is_array() && !row.first.isEmpty()
                   && !row.second.isEmpty() && row.first != row.second;
    for (const Json& criterion : valueAt(json, "/criteria")) {
        const std::optional<char> stronger = codeOf(stringAt(criterion, "/stronger"));
        row.citations.push_back({stringAt(criterion, "/name").simplified().left(100),
                                 stringAt(criterion, "/description").simplified().left(300),
                                 stronger == verdictCode::first});
        isValid = isValid && isWinner(stronger) && !row.citations.back().name.isEmpty();
    }
    return isValid ? std::optional(row) : std::nullopt;
}

/// Nothing if the file is some other kind of table.
std::optional<VerdictTable> readOpenComparisons(const QString& path, const QString& encoding)
try {
    const SourceFile file = SourceFile::onDisk(path);
    const QString text = file.suffix().contains(u"json")
                             ? textOf(file.read(limits::tableBytes), encoding)
                             : QString();
    if (!text.contains(u"\"criteria\"")) {
        return std::nullopt;
    }
    VerdictTable table{.path = path, .isOpen = true, .features = {u"overall"_s}};
    for (int number = 0; const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (const auto row = openRowOf(parseJson(line.toUtf8()).value_or(Json()))) {
            table.rows.push_back(*row);
        } else if (!line.trimmed().isEmpty()) {
            throw Unreadable(Tr::tr("line %1 is not an object with “first”, “second” and "
                                    "“criteria”, each with a “name” and “stronger” A or B")
                                 .arg(number));
        }
    }
    return table;
} catch (const Unreadable& problem) {
    throw inputError(problem.about(shownPath(path)));
}

} // namespace

VerdictTable readVerdictTable(const QString& path, const QString& encoding, Monitor& monitor)
{
    if (std::optional<VerdictTable> open = readOpenComparisons(path, encoding)) {
        return *std::move(open);
    }
    const Table table = readTable(
        SourceFile::onDisk(path), {.encoding = encoding},
        [](const QString& name) { return name == u"first" || name == u"second"; }, monitor);
    const int firstColumn = table.requireColumn(u"first"_s);
    const int secondColumn = table.requireColumn(u"second"_s);
    const int namedColumn = table.findColumn(askedByNameColumn.toString());
    const int clearColumn = table.findColumn(clearWinsColumn.toString());
    VerdictTable result{.path = path};
    const std::vector<int> columns =
        featureColumns(table, firstColumn, secondColumn, result.ignoredColumns);
    result.ignoredColumns.removeAll(QString());
    for (const int column : columns) {
        result.features.append(table.header[column].simplified());
    }
    for (const TableRow& row : table.rows) {
        VerdictTable::Row read{row.cells[firstColumn].normalized(QString::NormalizationForm_C),
                               row.cells[secondColumn].normalized(QString::NormalizationForm_C)};
        if (read.first.isEmpty() || read.second.isEmpty() || read.first == read.second) {
            throw table.errorAt(row, Tr::tr("“first” and “second” must name two different items"));
        }
        for (const int column : columns) {
            const std::optional<char> code = codeOf(row.cells[column]);
            if (!code) {
                throw table.errorAt(row,
                                    Tr::tr("“%1” under “%2” is not A, B, ? or empty")
                                        .arg(row.cells[column].left(40), table.header[column]));
            }
            read.verdicts.push_back(*code);
        }
        if (const QString clearWins = row.cells.value(clearColumn);
            !clearWins.isEmpty() || foldedName(row.cells.value(namedColumn)) == u"yes") {
            markAsNamed(read.verdicts, result.features, clearWins);
        }
        result.rows.push_back(std::move(read));
    }
    return result;
}

VerdictAdmission admitVerdicts(Project& project, const VerdictTable& table)
{
    auto outcome = VerdictAdmission::Added;
    project.transact([&] {
        const QByteArray signature = signatureOf(table);
        const std::optional<QuestionId> same = findQuestion(project, signature);
        const TextId source = storeText(project, sourceOf(SourceFile::onDisk(table.path).fullPath));
        for (const Question& earlier : readQuestions(project)) {
            if (earlier.isInUse && earlier.id != same && earlier.context == source) {
                setInUse(project, earlier.id, false);
                outcome = VerdictAdmission::Replaced;
            } else if (earlier.isInUse && earlier.id == same
                       && outcome == VerdictAdmission::Added) {
                outcome = VerdictAdmission::Unchanged;
            }
        }
        if (same) {
            setInUse(project, *same, true);
            return;
        }
        const Question question{
            .judge = storeJudge(project, {Judge::Kind::Imported, QFileInfo(table.path).fileName()}),
            .context = source,
            .isOpen = table.isOpen,
            .features = admitFeatures(project, table)};
        admitRows(project, table, storeQuestion(project, question, signature));
    });
    return outcome;
}

} // namespace pairmark
