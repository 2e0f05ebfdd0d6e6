#include "core/marks/Moderation.h"

#include "core/base/Files.h"
#include "core/items/import/Table.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Exports.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <QDir>

#include <ranges>

namespace pairmark {
namespace {

constexpr std::size_t sampleSize = 10;

using Sample = std::map<QString, std::size_t>; ///< Items' positions, by code.

Sample readSample(Project& project, const std::vector<Item>& items)
{
    Sample sample;
    for (Query row(project, "SELECT code, item FROM sampled_texts AS s JOIN items ON id = item AND "
                            "items.text = s.text");
         row.next();) {
        sample[row.get<QString>(0)] = std::size_t(indexOfItem(items, row.get<ItemId>(1)));
    }
    return sample;
}

/// Evenly spaced from the lowest mark to the highest. A code comes from a digest, so its order
/// tells nothing.
void drawSample(Project& project, const Cohort& cohort)
{
    std::vector<std::size_t> marked;
    for (const auto& [index, item] : std::views::enumerate(cohort.results.items)) {
        if (item.judgedText() && !item.twinOf && cohort.marks.marks[index].isGiven()) {
            marked.push_back(index);
        }
    }
    std::ranges::stable_sort(marked, {},
                             [&](std::size_t item) { return cohort.marks.marks[item].points; });
    const std::size_t size = std::min(sampleSize, marked.size());
    for (std::size_t slot = 0; slot < size; ++slot) {
        const Item& item =
            cohort.results.items[marked[slot * (marked.size() - 1) / std::max(size - 1, 1UZ)]];
        const QByteArray digest =
            sha256(project.identity().toUtf8() + textDigest(project, item.text.value_or(TextId{})));
        Query(project, "INSERT OR IGNORE INTO sampled_texts VALUES (?, ?, ?)",
              u"T-"_s + QString::fromLatin1(digest.first(3).toHex()).toUpper(), item.id, item.text)
            .run();
    }
}

Report samplePack(Project& project, const Cohort& cohort, const Sample& sample)
{
    Report report{Tr::tr("Texts to mark"), subtitleFor(cohort.task)};
    report.say(Tr::tr("Mark each out of %1 in marks.csv, or give it a level there on each "
                      "criterion, by the level's name or its points.")
                   .arg(numberText(cohort.marks.scheme.max())));
    for (const Criterion& criterion : cohort.marks.criteria) {
        report.heading(criterion.name);
        for (int level = criterion.top(); level >= 0; --level) {
            report.say(criterion.levels[level].descriptor, criterion.textAt(level) + u':');
        }
    }
    for (const auto& [code, item] : sample) {
        report.add(Report::Heading{code, true});
        const QString text =
            readText(project, cohort.results.items[item].blindedText.value_or(TextId{}));
        for (const QString& paragraph : text.split(u"\n\n"_s, Qt::SkipEmptyParts)) {
            report.say(paragraph);
        }
    }
    return report;
}

/// Nothing if the row has not been filled in.
std::optional<double> shareIn(const TableRow& row, const Table& table, const MarkScheme& scheme,
                              const Criteria& criteria)
{
    const auto cell = [&](const QString& heading) {
        return row.cells.value(table.findColumn(heading));
    };
    if (!cell(u"mark"_s).isEmpty()) {
        return scheme.read(cell(u"mark"_s)) / scheme.max();
    }
    if (std::ranges::all_of(criteria,
                            [&](const Criterion& each) { return cell(each.name).isEmpty(); })) {
        return std::nullopt;
    }
    double points = 0;
    for (const Criterion& criterion : criteria) {
        points += criterion.pointsAt(
            criterion.findLevel(cell(criterion.name), Criterion::Number::Points));
    }
    return points / totalOf(criteria);
}

struct MarkPair {
    std::size_t item = 0;
    double own = 0;
    double other = 0;
};

QString tenths(double number)
{
    return numberText(std::round(10 * number) / 10 + 0.0);
}

/// `pairs` are from the lowest of the user's marks up.
void addAgreement(Report& report, const std::vector<MarkPair>& pairs, const MarkScheme& scheme)
{
    const auto meanOf = [](const auto& some, const auto& value) {
        return std::ranges::fold_left(some | std::views::transform(value), 0.0, std::plus())
               / double(std::ranges::distance(some));
    };
    const auto gap = [](const MarkPair& pair) { return pair.other - pair.own; };
    const double severity = meanOf(pairs, gap);
    report.say(
        Tr::tr("You gave the same mark to %1 of %Ln text(s), and are %2 apart on average.", nullptr,
               int(pairs.size()))
            .arg(QString::number(std::ranges::count_if(pairs,
                                                       [&](const MarkPair& pair) {
                                                           return std::abs(gap(pair))
                                                                  < scheme.step() / 2;
                                                       })),
                 tenths(meanOf(pairs, [&](const MarkPair& pair) { return std::abs(gap(pair)); }))));
    if (pairs.size() < 4) {
        return;
    }
    // Student's 97.5% point, to within 2% from three degrees of freedom up.
    const double freedom = double(pairs.size()) - 1;
    const double margin =
        (1.96 + 2.4 / (freedom - 1))
        * std::sqrt(
            meanOf(pairs, [&](const MarkPair& pair) { return std::pow(gap(pair) - severity, 2); })
            / freedom);
    const QString drift = severity < 0 ? Tr::tr("They are more severe than you.")
                                       : Tr::tr("They are more generous than you.");
    report.say(Tr::tr("Their marks less yours average %1 (95% interval %2 to %3).")
                   .arg(tenths(severity), tenths(severity - margin), tenths(severity + margin)),
               std::abs(severity) > margin ? drift
                                           : Tr::tr("Neither of you is clearly more severe."));
    report.say(
        Tr::tr("The difference averages %1 among the weaker texts, and %2 among the stronger.")
            .arg(tenths(meanOf(pairs | std::views::take(pairs.size() / 2), gap)),
                 tenths(meanOf(pairs | std::views::drop(pairs.size() / 2), gap))));
}

} // namespace

QString exportSample(Project& project, const QString& folder, Monitor& monitor)
{
    const Cohort cohort = readCohort(project, monitor);
    cohort.marks.requireSome();
    if (readSample(project, cohort.results.items).empty()) {
        // The codes are about to leave the project, so they must not be undone.
        performForGood(project, Tr::tr("a sample for a colleague"),
                       [&] { drawSample(project, cohort); });
    }
    const Sample sample = readSample(project, cohort.results.items);
    if (sample.empty()) {
        throw inputError(Tr::tr("No item that has a mark has a text."));
    }
    makeFolder(folder);
    saveReport(samplePack(project, cohort, sample), QDir(folder).filePath(u"texts.pdf"_s));
    if (const QString sheet = QDir(folder).filePath(u"marks.csv"_s); !QFile::exists(sheet)) {
        saveTable(sheet, project, [&](TableWriter& table) {
            const auto names = cohort.marks.criteria | std::views::transform(&Criterion::name)
                               | std::ranges::to<QStringList>();
            table.texts({u"code"_s, u"mark"_s}).texts(names).endRow();
            for (const QString& code : sample | std::views::keys) {
                table.text(code).texts(QStringList(names.size() + 1)).endRow();
            }
        });
    }
    return Tr::tr("%Ln text(s) without names or marks are in texts.pdf, and the sheet to fill in "
                  "is marks.csv, both in %1.",
                  nullptr, int(sample.size()))
        .arg(shownPath(folder));
}

void importSecondMarks(Project& project, const QString& path, const QString& marker,
                       Monitor& monitor)
{
    const Table table = readTable(
        SourceFile::onDisk(path), {}, [](const QString& name) { return name == u"code"; }, monitor);
    const int codes = table.requireColumn(u"code"_s);
    const Sample sample = readSample(project, readItems(project));
    const MarkScheme scheme(readMarking(project));
    const Criteria criteria = readCriteria(project);
    perform(project, Tr::tr("take a colleague's marks"), [&] {
        QHash<QString, int> rowOfCode;
        int count = 0;
        for (const TableRow& row : table.rows) {
            const QString code = row.cells[codes].toUpper();
            table.claimId(code, row, rowOfCode);
            if (!sample.contains(code)) {
                throw table.errorAt(
                    row,
                    Tr::tr("“%1” is not the code of a text in this project's sample").arg(code));
            }
            try {
                if (const std::optional<double> share = shareIn(row, table, scheme, criteria)) {
                    count +=
                        Query(project, "INSERT OR REPLACE INTO second_marks VALUES (?, ?, ?)", code,
                              marker.trimmed().isEmpty() ? Tr::tr("Colleague")
                                                         : marker.simplified(),
                              *share)
                            .run();
                }
            } catch (const Error& error) {
                throw table.errorAt(row, error.message().chopped(1));
            }
        }
        if (count == 0) {
            throw inputError(Tr::tr("%1 has no marks in it yet.").arg(shownPath(path)));
        }
    });
}

Report moderationReport(Project& project, Monitor& monitor)
{
    const auto [task, results, marks] = readCohort(project, monitor);
    const Sample sample = readSample(project, results.items);
    std::map<QString, std::vector<MarkPair>> byMarker;
    for (Query row(project, "SELECT code, marker, share FROM second_marks"); row.next();) {
        if (const auto found = sample.find(row.get<QString>(0));
            found != sample.end() && marks.marks[found->second].isGiven()) {
            byMarker[row.get<QString>(1)].push_back({found->second,
                                                     marks.marks[found->second].points,
                                                     row.get<double>(2) * marks.scheme.max()});
        }
    }
    Report report{Tr::tr("Moderation"), subtitleFor(task)};
    if (byMarker.empty()) {
        report.say(Tr::tr("No colleague's marks have come back yet."));
    }
    for (auto& [marker, pairs] : byMarker) {
        std::ranges::sort(pairs, {}, &MarkPair::own);
        report.heading(marker);
        addAgreement(report, pairs, marks.scheme);
        Report::Grid grid{
            {Tr::tr("Item"), Tr::tr("Your mark"), marker, Tr::tr("Difference"), Tr::tr("Note")}};
        for (const auto& [item, own, other] : pairs) {
            grid.rows.append({results.items[item].label(), marks.scheme.text(own), tenths(other),
                              tenths(other - own), marks.marks[item].sourceText()});
        }
        report.add(grid);
    }
    return report;
}

} // namespace pairmark
