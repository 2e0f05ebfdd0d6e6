// The planted-feature experiment, on the sample's letters.
//
// usage: pairmark-planted letters FOLDER [COUNT [SEED]]
//        pairmark-planted assess|baselines PROJECT [--offline]
//
// Import the letters and run the project with pairmark-cli first. Both commands then use its judge,
// with the key in PAIRMARK_API_KEY; with --offline they queue requests for `pairmark-cli requests`.
//
// A planted feature is tracked if a found one's scores correlate with it at 0.5 or more, and named
// right if the judge also takes that one's name for it. A found feature is tied to one if it
// reaches 0.5 with one planted feature and 0.3 with no other. Its leakage is the mean size of those
// others.

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/judge/Judging.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/rubric/scores/Scoring.h"
#include "core/sample/Catalogue.h"
#include "core/sample/Letters.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"
#include "core/workflow/Subjects.h"
#include "tests/eval/planted/Baselines.h"
#include "tests/support/Worlds.h"

#include <QDir>

#include <SQLiteCpp/SQLiteCpp.h>

#include <cstdio>
#include <iostream>
#include <numeric>
#include <print>
#include <set>

namespace {

using namespace pairmark;
using test::Finding;

/// For each found feature, the planted one that the judge takes its name for, or -1.
std::vector<qsizetype> namedAs(const Pipeline& pipeline, const Finding& finding)
{
    std::vector<Feature> planted;
    for (const sample::Quality& quality : sample::catalogue().planted) {
        planted.push_back({.name = quality.name, .description = quality.description});
    }
    QStringList lines;
    for (const Feature& feature : finding.features) {
        lines.append(u"%1. %2: %3"_s.arg(QString::number(lines.size() + 1), feature.name,
                                         feature.description));
    }
    Project& project = pipeline.project();
    Request request = pipeline.draft(
        {u"baseline-naming.v1"_s, prompts::assignCitations(int(lines.size()), planted).schema});
    request.passages = {{u"TASK"_s, storeText(project, sample::catalogue().task)},
                        {u"FEATURES"_s, storeText(project, prompts::featureList(planted))},
                        {u"CITATIONS"_s, storeText(project, lines.join(u'\n'))}};
    const RequestId id = storeRequest(project, request);
    pipeline.answer(u"Checking names"_s, {id});
    pipeline.requireAnswered({id});
    std::vector<qsizetype> matches;
    for (const Json& chosen : readAnswer(project, id).value_or(Json())) {
        matches.push_back(prompts::labels(planted).indexOf(stringAt(chosen, "/0")));
    }
    return matches;
}

/// Calls, and thousands of tokens in and out. Without requests, those of Pairmark's own run.
std::array<double, 3> costOf(const Project& project, const std::vector<RequestId>& requests)
{
    SQLite::Database database(project.path().toStdString());
    SQLite::Statement query(database, "SELECT count(*), total(input_tokens), total(output_tokens) "
                                      "FROM answers JOIN requests ON requests.id = request "
                                      "WHERE iif(?1 = '[]', prompt NOT LIKE 'baseline-%', request "
                                      "IN (SELECT value FROM json_each(?1)))");
    query.bind(1, Json(requests).dump());
    query.executeStep();
    return {query.getColumn(0).getDouble(), query.getColumn(1).getDouble() / 1000,
            query.getColumn(2).getDouble() / 1000};
}

void report(const char* method, const Finding& finding, const stats::Matrix& truth,
            const Pipeline& pipeline)
{
    const std::vector<qsizetype> names = namedAs(pipeline, finding);
    std::set<qsizetype> tracked;
    std::set<qsizetype> named;
    int tied = 0;
    std::vector<double> leakages;
    for (std::size_t found = 0; found < finding.scores.size(); ++found) {
        std::vector<double> sizes;
        for (const std::vector<double>& planted : truth) {
            const double r = test::correlation(finding.scores[found], planted);
            sizes.push_back(std::isnan(r) ? 0 : std::abs(r));
        }
        const qsizetype best = std::ranges::max_element(sizes) - sizes.begin();
        if (std::exchange(sizes[best], 0) >= 0.5) {
            tracked.insert(best);
            named.insert(names[found] == best ? best : -1);
            tied += std::ranges::max(sizes) < 0.3 ? 1 : 0;
            leakages.push_back(std::reduce(sizes.begin(), sizes.end()) / double(sizes.size() - 1));
        }
    }
    named.erase(-1);
    const auto [calls, tokensIn, tokensOut] = costOf(pipeline.project(), finding.requests);
    std::println("{:34} {:5} {:7} {:5} {:4} {:7.3f} {:6.0f} {:7.0f} {:5.0f}", method,
                 finding.features.size(), tracked.size(), named.size(), tied,
                 std::reduce(leakages.begin(), leakages.end()) / double(leakages.size()), calls,
                 tokensIn, tokensOut);
}

Finding findingOf(const Results& results)
{
    Finding finding;
    for (const FittedFeature* fitted : results.rubric()) {
        finding.features.push_back(fitted->feature);
        finding.scores.push_back(test::valuesOf(fitted->scores));
    }
    return finding;
}

stats::Matrix truthOf(Project& project, const std::vector<Item>& items)
{
    stats::Matrix truth(sample::catalogue().planted.size());
    for (const Item& item : items) {
        const auto scores = sample::readLetter(readText(project, item.text.value_or(TextId{})));
        if (!scores) {
            throw inputError(u"%1 is not one of the letters."_s.arg(item.identifier));
        }
        for (auto planted = truth.begin(); const double score : *scores) {
            planted++->push_back(score);
        }
    }
    return truth;
}

void evaluate(const QStringList& arguments)
{
    Monitor monitor;
    Project project(arguments.value(2), Project::Access::Write);
    const Settings settings = readSettings(project);
    const Access access{qEnvironmentVariable("PAIRMARK_API_KEY"),
                        arguments.contains(u"--offline") ? Delivery::Offline : Delivery::Live};
    const Pipeline pipeline = openPipeline(project, settings.judge, access, monitor);
    const std::vector<Item> items = readItems(project);
    const stats::Matrix truth = truthOf(project, items);
    std::print("{} letters, {} planted features, judge: {}\n{:34} found tracked named tied "
               "leakage  calls ktok in   out\n",
               items.size(), truth.size(), qPrintable(pipeline.judge().name), "");
    if (arguments[1] == u"assess") {
        report("Pairmark", findingOf(requireResults(project, monitor)), truth, pipeline);
        for (const double lambda : {0.1, 1.0}) {
            const std::optional<Results> paper =
                scoreItems(project, {u"paper"_s, lambda, 0}, monitor);
            report(qPrintable(u"Paper's estimator, lambda %1"_s.arg(lambda)),
                   findingOf(paper.value_or(Results())), truth, pipeline);
        }
        return;
    }
    const std::array methods{"One reader, one scorer", "One reader, many scorers",
                             "Many readers, one scorer", "Many readers, many scorers"};
    for (std::size_t index = 0; index < methods.size(); ++index) {
        report(methods[index],
               test::runBaseline(pipeline, settings.task, items, index >= 2, index % 2 == 1), truth,
               pipeline);
    }
}

void writeLetters(const QStringList& arguments)
{
    const QDir folder(arguments.value(2));
    folder.mkpath(u"."_s);
    for (const sample::Letter& letter : sample::writeLetters(
             arguments.value(3, u"200"_s).toInt(), arguments.value(4, u"1"_s).toULongLong())) {
        writeFile(folder.filePath(letter.identifier + u".txt"_s), letter.text.toUtf8());
    }
    std::println("The task: {}", qPrintable(sample::catalogue().task));
}

} // namespace

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    workflow::setUp();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3 || !u"letters assess baselines"_s.split(u' ').contains(arguments[1])) {
        throw inputError(
            u"usage: pairmark-planted letters FOLDER | assess PROJECT | baselines PROJECT"_s);
    }
    arguments[1] == u"letters" ? writeLetters(arguments) : evaluate(arguments);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
