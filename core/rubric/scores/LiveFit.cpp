#include "core/rubric/scores/LiveFit.h"

#include "core/rubric/features/Citations.h"
#include "core/rubric/scores/ResultsCoding.h"
#include "core/rubric/scores/Scoring.h"
#include "core/rubric/scores/Standings.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Parts.h"
#include "core/store/Query.h"

namespace pairmark {

namespace {

void storeFit(Project& project, const Results& results)
{
    QByteArray doubts;
    std::ranges::transform(results.doubts, std::back_inserter(doubts), packDoubts);
    const auto storeScores = [&](const FittedFeature& fitted) {
        Query(project, "INSERT INTO fitted_scores VALUES (?1, ?2, checksum(?2))", fitted.feature.id,
              packScores(fitted.scores))
            .run();
    };
    derive(project, [&] {
        Query(project, "INSERT OR REPLACE INTO fit VALUES (1, ?1, ?2, checksum(?1, ?2))",
              packSummary(results), doubts)
            .run();
        Query(project, "DELETE FROM fitted_scores").run();
        storeScores(results.overall);
        std::ranges::for_each(results.features, storeScores);
    });
}

void discardFit(Project& project)
{
    Query(project, "DELETE FROM fit").run();
    Query(project, "DELETE FROM fitted_scores").run();
}

void fillFit(Project& project, Monitor& monitor)
{
    if (!Query(project, "SELECT 1 FROM fit").next()
        && Query(project, "SELECT 1 FROM comparisons WHERE verdicts NOT NULL").next()) {
        refit(project, monitor);
    }
}

} // namespace

std::optional<Results> readFit(Project& project)
{
    // A fit can always be made again, so one that is not whole just counts as missing.
    Query fit(project,
              "SELECT summary, doubts FROM fit WHERE checksum = checksum(summary, doubts)");
    std::optional<Results> stored =
        fit.next() ? unpackSummary(fit.get<QByteArray>(0)) : std::nullopt;
    if (!stored) {
        return std::nullopt;
    }
    Results& results = *stored;
    results.items = readItems(project);
    results.isLate.resize(results.items.size());
    std::ranges::transform(fit.get<QByteArray>(1), std::back_inserter(results.doubts),
                           unpackDoubts);

    const auto complete = [&](FittedFeature& fitted) {
        fitted.scores = unpackScores(Query(project,
                                           "SELECT scores FROM fitted_scores WHERE feature = ? AND "
                                           "checksum = checksum(scores)",
                                           fitted.feature.id)
                                         .first<QByteArray>()
                                         .value_or(QByteArray()));
        return fitted.scores.size() == results.items.size();
    };
    if (results.doubts.size() != results.items.size() || !complete(results.overall)
        || !std::ranges::all_of(results.features, complete)) {
        return std::nullopt;
    }
    return stored;
}

std::optional<Results> refit(Project& project, Monitor& monitor)
{
    std::optional<Results> results = scoreItems(project, checkedSettings(project).fit, monitor);
    if (results && project.isWritable()) {
        storeFit(project, *results);
    }
    return results;
}

std::optional<Results> currentResults(Project& project, Monitor& monitor)
{
    if (project.isWritable()) {
        catchUp(project);
    } else if (hasNewAnswers(project)) {
        monitor.notice(
            Tr::tr("Another Pairmark is at work, and its latest answers do not count yet."));
    }
    if (hasUnsortedWordings(project)) {
        monitor.notice(
            Tr::tr("Some citations have not been grouped yet, and do not count until they are."));
    }
    std::optional<Results> results;
    snapshot(project, [&] { results = readFit(project); });
    return results ? std::move(results) : refit(project, monitor);
}

Results requireResults(Project& project, Monitor& monitor)
{
    Results results = currentResults(project, monitor).value_or(Results());
    requireScores(results);
    return results;
}

void registerLiveFit()
{
    registerPart(
        Cache{{"items.id", "items.text", "items.blinded_text", "items.is_left_out", "stand_ins",
               "preferences", "features", "wordings.is_sorted", "wordings.proposals", "meanings",
               "questions.in_use", "comparisons.verdicts", "settings.estimator", "settings.lambda",
               "settings.job", "settings.min_reliability", "settings.preset_reliability"},
              discardFit,
              fillFit});
}

void registerFitInputs(Columns inputs)
{
    registerPart(Cache{std::move(inputs), discardFit});
}

} // namespace pairmark
