#include "core/rubric/import/OpenComparisons.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/Documents.h"
#include "core/items/import/Incoming.h"
#include "core/items/import/SourceFiles.h"
#include "core/rubric/verdicts/Comparisons.h"

namespace pairmark {
namespace {

std::optional<VerdictTable::Row> openRowOf(const Json& json)
{
    const auto identifier = [&](const char* path) {
        const Json& value = valueAt(json, path);
        return (value.is_number_integer() ? jsonText(value) : stringAt(json, path))
            .trimmed()
            .normalized(QString::NormalizationForm_C);
    };
    const std::optional<char> overall = verdictCodeOf(stringAt(json, "/overall"));
    VerdictTable::Row row{
        {identifier("/first"), identifier("/second")},
        std::string(1, isWinner(overall) ? overall.value_or(0) : verdictCode::notAsked)};
    bool isValid = overall && valueAt(json, "/criteria").is_array()
                   && !row.shown.contains(QString()) && row.shown.front() != row.shown.back();
    for (const Json& criterion : valueAt(json, "/criteria")) {
        const std::optional<char> stronger = verdictCodeOf(stringAt(criterion, "/stronger"));
        row.citations.push_back({stringAt(criterion, "/name").simplified().left(100),
                                 stringAt(criterion, "/description").simplified().left(300),
                                 stronger == verdictCode::first});
        isValid = isValid && isWinner(stronger) && !row.citations.back().name.isEmpty();
    }
    return isValid ? std::optional(row) : std::nullopt;
}

} // namespace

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

} // namespace pairmark
