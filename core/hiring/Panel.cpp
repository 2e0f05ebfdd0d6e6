#include "core/hiring/Panel.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/TableWriter.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/Quotations.h"
#include "core/items/blinding/Blinding.h"
#include "core/items/import/Table.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Exports.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace pairmark {
namespace {

constexpr std::size_t maxPackSize = 200;
constexpr double topRating = 5;

/// The alias's number, and a check by which a sheet of another project or text is told apart.
QString codeOf(Project& project, const Item& item)
{
    const QByteArray digest =
        sha256(project.identity().toUtf8() + QByteArray::number(qint64(item.id)) + '/'
               + QByteArray::number(qint64(item.text.value_or(TextId{}))));
    return u"C%1-%2"_s.arg(aliasNumberOf(item.id))
        .arg(QString::fromLatin1(digest.first(2).toHex()).toUpper());
}

std::vector<std::size_t> usualPack(const Selection& selection)
{
    std::set<std::size_t> items;
    for (const Shortlist::Candidate& each : selection.shortlist.candidates) {
        if (each.isListed) {
            items.insert(each.item);
        }
    }
    for (const auto& [id, decision] : selection.casework.decisions) {
        const auto item = std::size_t(indexOfItem(selection.results.items, id));
        decision.disposition == Disposition::Reject || selection.results.items[item].isLeftOut
            ? void(items.erase(item))
            : void(items.insert(item));
    }
    return {std::from_range, items};
}

void addApplication(Report& report, Project& project, const Item& item, const Claims& claims,
                    const std::vector<const FittedFeature*>& criteria)
{
    QString text = readText(project, item.blindedText.value_or(TextId{}));
    if (!readDetails(project, item.id).isBlind) {
        text = blinded(text, {.name = item.name, .labels = {item.identifier}});
    }
    const auto checked = [&](const QString& quote) {
        return findQuotation(quote, text)
            .transform([](const QString& found) { return Tr::tr("“%1”").arg(found); })
            .value_or(QString());
    };
    Report::Grid evidence;
    for (const auto& [index, mustHave] : std::views::enumerate(claims.mustHaves())) {
        const Claim& claim = claims.on(item.id, index);
        evidence.rows.append({Tr::tr("%1: %2").arg(mustHave.name, answerText(claim.answer())),
                              checked(claim.corrected ? QString() : claim.quote)});
    }

    for (const FittedFeature* fitted : criteria) {
        if (const QString quote = checked(readCriterionQuote(project, item, fitted->feature));
            !quote.isEmpty()) {
            evidence.rows.append({fitted->feature.name, quote});
        }
    }
    if (!evidence.rows.isEmpty()) {
        report.add(evidence);
    }
    for (const QString& paragraph : text.split(u"\n\n"_s, Qt::SkipEmptyParts)) {
        report.say(paragraph);
    }
}

/// Nothing for an empty cell.
std::optional<double> ratingIn(const TableRow& row, const Table& table, const QString& heading)
{
    static const QRegularExpression outOfFive(uR"(\s*/\s*5$)"_s);
    const QString cell = row.cells.value(table.findColumn(heading));
    const double rating = readNumber(QString(cell).remove(outOfFive)).value_or(0);
    if (!cell.isEmpty() && (rating < 1 || rating > topRating)) {
        throw table.errorAt(row, Tr::tr("“%1” is not a rating from 1 to 5").arg(excerpt(cell, 40)));
    }
    return cell.isEmpty() ? std::nullopt : std::optional(rating);
}

/// Ratings under a heading that is no criterion's, as after a renaming, must not just go missing.
void requireKnownColumns(const Table& table, const std::vector<Feature>& features)
{
    for (const auto& [column, heading] : std::views::enumerate(table.header)) {
        const bool isKnown = findFeature(features, heading) != nullptr
                             || foldedName(heading) == u"code" || foldedName(heading) == u"note";
        if (!isKnown && std::ranges::any_of(table.rows, [column](const TableRow& row) {
                return readNumber(row.cells[column].section(u'/', 0, 0)).has_value();
            })) {
            throw inputError(Tr::tr("The sheet has numbers under “%1”, which is no criterion of "
                                    "this project; rename that column or delete it.")
                                 .arg(heading));
        }
    }
}

/// Without an overall rating, it is the mean of the others.
std::map<FeatureId, double> ratingsIn(const TableRow& row, const Table& table,
                                      const std::vector<Feature>& features)
{
    std::map<FeatureId, double> ratings;
    double sum = 0;
    for (const Feature& feature : features) {
        if (const std::optional<double> rating = ratingIn(row, table, feature.name)) {
            sum += ratings[feature.id] = *rating;
        }
    }
    if (!ratings.empty()) {
        ratings.try_emplace(FeatureId::Overall, sum / double(ratings.size()));
    }
    return ratings;
}

} // namespace

QString exportPack(Project& project, const ShortlistChoice& choice, const QStringList& items,
                   const QString& folder, Monitor& monitor)
{
    const Selection selection = readSelection(project, choice, monitor);
    const Results& results = selection.results;
    // By their checks, so that the order says nothing of scores or names.
    std::map<std::pair<QString, QString>, const Item*> pack;
    for (const std::size_t index :
         items.isEmpty() ? usualPack(selection) : findItems(results.items, items)) {
        if (const Item& item = results.items[index]; item.blindedText) {
            const QString code = codeOf(project, item);
            pack[{code.section(u'-', 1), code}] = &item;
        }
    }
    if (pack.empty() || pack.size() > maxPackSize) {
        throw inputError(
            Tr::tr("A pack holds 1 to %1 candidates with a text, and this would have %L2.")
                .arg(maxPackSize)
                .arg(pack.size()));
    }

    Report report{Tr::tr("Applications to rate"), subtitleFor(selection.task)};
    report.say(Tr::tr(
        "In rating-sheet.csv, rate each from 1 (weak) to 5 (strong): overall, on each criterion, "
        "or both. A language model chose the quotations, so read the whole application."));
    QStringList header{u"code"_s, u"overall"_s};
    for (const FittedFeature* fitted : results.rubric()) {
        report.say(fitted->feature.description, fitted->feature.name + u':');
        header.append(fitted->feature.name);
    }
    for (const auto& [key, item] : pack) {
        report.add(Report::Heading{key.second, true});
        addApplication(report, project, *item, selection.casework.claims, results.rubric());
    }
    const QString sheet = QDir(folder).filePath(u"rating-sheet.csv"_s);
    if (QFile::exists(sheet)) {
        throw inputError(
            Tr::tr("%1 is already there, and may have been filled in; choose another folder.")
                .arg(shownPath(sheet)));
    }
    makeFolder(folder);
    saveReport(report, QDir(folder).filePath(u"applications.pdf"_s));
    saveTable(sheet, project, [&](TableWriter& table) {
        table.texts(header).text(u"note"_s).endRow();
        for (const auto& key : pack | std::views::keys) {
            table.text(key.second).texts(QStringList(header.size())).endRow();
        }
    });
    monitor.notice(Tr::tr("A text can still suggest its writer's age or sex in its own words, as "
                          "by a career break or a year."));
    return Tr::tr("%Ln application(s) without names or scores are in applications.pdf, and the "
                  "sheet for each member is rating-sheet.csv, both in %1.",
                  nullptr, int(pack.size()))
        .arg(shownPath(folder));
}

QString importRatings(Project& project, const QString& path, const QString& member,
                      Monitor& monitor)
{
    if (member.trimmed().isEmpty()) {
        throw inputError(Tr::tr("Say who filled in the sheet."));
    }
    const Table table = readTable(
        SourceFile::onDisk(path), {}, [](const QString& name) { return name == u"code"; }, monitor);
    const int codes = table.requireColumn(u"code"_s);
    const std::vector<Item> items = readItems(project);
    const std::vector<Feature> features = readFeatures(project);
    requireKnownColumns(table, features);
    const std::vector<Rating> earlier = readRatings(project);
    const auto same = std::ranges::find(earlier, foldedName(member),
                                        [](const Rating& each) { return foldedName(each.member); });
    const QString name = same == earlier.end() ? member.simplified() : same->member;

    int count = 0;
    perform(project, Tr::tr("take the ratings of %1").arg(name), [&] {
        QHash<QString, int> rowOfCode;
        for (const TableRow& row : table.rows) {
            const QString code = row.cells[codes].toUpper();
            const QString note = row.cells.value(table.findColumn(u"note"_s));
            const std::map<FeatureId, double> ratings = ratingsIn(row, table, features);
            if (ratings.empty() && note.isEmpty()) {
                continue;
            }
            table.claimId(code, row, rowOfCode);
            const auto item =
                std::ranges::find(items, code.section(u'-', 0, 0).mid(1).toLongLong(),
                                  [](const Item& each) { return aliasNumberOf(each.id); });
            if (item == items.end() || codeOf(project, *item) != code) {
                throw table.errorAt(
                    row, Tr::tr("“%1” is not the code of an application that this project has now")
                             .arg(code));
            }
            if (ratings.empty()) {
                throw table.errorAt(row, Tr::tr("there is a note but no rating"));
            }
            Query(project, "DELETE FROM panel_ratings WHERE (item, text, member) = (?, ?, ?)",
                  item->id, item->text, name)
                .run();
            for (const auto& [feature, rating] : ratings) {
                Query(project, "INSERT INTO panel_ratings VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                      item->id, item->text, name, feature, rating,
                      feature == FeatureId::Overall ? note : QString())
                    .run();
            }
            ++count;
        }
        if (count == 0) {
            throw inputError(Tr::tr("%1 has no ratings in it yet.").arg(shownPath(path)));
        }
    });
    return Tr::tr("Took the ratings of %Ln candidate(s) by %1.", nullptr, count).arg(name);
}

std::vector<Rating> readRatings(Project& project)
{
    std::vector<Rating> ratings;
    for (Query row(project,
                   R"(
        SELECT item, member, feature, rating, note FROM panel_ratings AS r
        JOIN items ON items.id = item AND items.text = r.text ORDER BY r.id)");
         row.next();) {
        auto& [item, member, feature, value, note] = ratings.emplace_back();
        row.into(item, member, feature, value, note);
    }
    return ratings;
}

int countErasedRatings(Project& project)
{
    return Query(project, "SELECT sum(count) FROM erased_ratings").first<int>().value_or(0);
}

void writeRatings(Project& project, TableWriter& table)
{
    table.texts(u"item,name,member,feature,rating,note"_s.split(u',')).endRow();
    Query row(project, R"(
        SELECT identifier, items.name, member, features.name, rating, note FROM panel_ratings AS r
        JOIN items ON items.id = item AND items.text = r.text
        JOIN features ON features.id = feature ORDER BY r.id)");
    while (row.next()) {
        table.texts(
            {row.get<QString>(0), row.get<QString>(1), row.get<QString>(2), row.get<QString>(3)});
        table.number(row.get<double>(4), 2).text(row.get<QString>(5)).endRow();
    }
}

} // namespace pairmark
