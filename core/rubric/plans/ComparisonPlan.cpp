#include "core/rubric/plans/ComparisonPlan.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/stats/plans/PairPlan.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <ranges>

namespace pairmark {
namespace {

QuestionId storePart(const Pipeline& pipeline, const History& history,
                     const ComparisonPlan::Part& part, TextId task, int perItem)
{
    Project& project = pipeline.project();
    const bool isOpen = part.features.empty();
    const auto promptFor = [&](std::size_t size) {
        return isOpen ? prompts::openComparison() : prompts::ranking(part.features, int(size));
    };
    Request shared = pipeline.draft(promptFor(2));

    shared.passages.push_back({u"TASK"_s, task, true});
    Question question{.judge = shared.judge, .context = task, .isOpen = isOpen};
    if (isOpen) {
        question.features.push_back({FeatureId::Overall});
    } else {
        shared.passages.push_back(
            {u"FEATURES"_s, storeText(project, prompts::featureList(part.features)), true});
    }
    QString signature =
        u"%1 %2 %3"_s.arg(qint64(shared.judge)).arg(qint64(task)).arg(shared.prompt);
    for (const Feature& feature : part.features) {
        question.features.push_back({.feature = feature.id, .words = bindingWords(feature)});
        signature += u" %1 %2"_s.arg(QString::number(qint64(feature.id)), bindingWords(feature));
    }
    const QuestionId questionId = storeQuestion(project, question, sha256(signature.toUtf8()));

    setPerItem(project, questionId, perItem);

    ProgressMeter meter(pipeline.monitor(), Tr::tr("Planning comparisons"),
                        std::ssize(part.lineups));
    std::map<std::size_t, TextId> schemas;
    for (const stats::Lineup& lineup : part.lineups) {
        Request request = shared;
        TextId& schema = schemas[lineup.size()];
        request.schema = schema =
            schema == TextId{} ? pipeline.draft(promptFor(lineup.size())).schema : schema;
        const auto [low, high] = std::ranges::minmax(lineup);
        if (const auto context = history.contexts.find({low, high});
            context != history.contexts.end() && lineup.size() == 2) {
            request.passages.push_back({u"CONTEXT"_s, context->second});
        }
        Comparison comparison{.question = questionId};
        // A request belongs to one comparison, and items that came in pairs may share their texts.
        QString occasion = QString::number(qint64(questionId));
        for (const auto& [place, index] : std::views::enumerate(lineup)) {
            const Item& item = history.items[index];
            request.passages.push_back(
                {prompts::placeLabel(int(place)), item.judgedText().value_or(TextId{})});
            comparison.readings.push_back({item.id});
            occasion += u' ' + QString::number(qint64(item.id));
        }
        comparison.request = storeRequest(project, request, occasion);
        addComparison(project, comparison, true);
        meter.step();
    }
    return questionId;
}

Amount amountOf(const ComparisonPlan& plan, bool isOpen)
{
    Amount amount;
    for (const auto& [features, lineups] : plan.parts) {
        for (const stats::Lineup& lineup : lineups) {
            amount += features.empty() == isOpen ? Amount{1, std::ssize(lineup)} : Amount();
        }
    }
    return amount;
}

} // namespace

void ComparisonPlan::add(std::vector<Feature> features, std::vector<stats::Lineup> lineups)
{
    if (!lineups.empty()) {
        parts.push_back({std::move(features), std::move(lineups)});
    }
}

void ComparisonPlan::add(std::vector<Feature> features, const std::vector<stats::Pair>& pairs)
{
    add(std::move(features), pairs | std::views::transform([](stats::Pair pair) {
                                 return stats::Lineup{pair.first, pair.second};
                             }) | std::ranges::to<std::vector>());
}

Amount ComparisonPlan::open() const
{
    return amountOf(*this, true);
}

Amount ComparisonPlan::named() const
{
    return amountOf(*this, false);
}

ComparisonPlan plainPlan(const History& history, const Settings& settings)
{
    ComparisonPlan plan;
    const auto missingFrom = [&](const std::vector<stats::Pair>& existing) {
        return stats::planPairs(int(history.items.size()), settings.perItem, existing,
                                settings.seed);
    };
    if (settings.plan.discovers) {
        plan.add({}, missingFrom(history.pairsOn(FeatureId::Overall)));
    }

    // Features that lack the same pairs can share their calls.
    std::map<std::vector<stats::Pair>, std::vector<Feature>> addedByHistory;
    for (const Feature& feature : ownFeatures(history)) {
        addedByHistory[history.pairsOn(feature.id)].push_back(feature);
    }
    for (const auto& [existing, features] : addedByHistory) {
        plan.add(features, missingFrom(existing));
    }
    return plan;
}

void adoptPlan(const Pipeline& pipeline, const History& history, const ComparisonPlan& plan,
               const Settings& settings)
{
    Project& project = pipeline.project();
    recordWork(project, [&] {
        const TextId taskId = storeText(project, settings.task);
        for (const Question& question : readQuestions(project)) {
            if (const Judge judge = readJudge(project, question.judge); judge.takesRequests()) {
                setInUse(project, question.id,
                         judge == pipeline.judge() && question.context == taskId);
            }
        }
        for (const QuestionId id : history.withdrawn) {
            withdrawUnanswered(project, id);
            setPerItem(project, id, settings.perItem);
        }
        for (const QuestionId id : history.oversized) {
            withdrawUnanswered(project, id, history.rankingSize);
        }
        for (const ComparisonPlan::Part& part : plan.parts) {
            storePart(pipeline, history, part, taskId, settings.perItem);
        }
    });
}

QuestionId storeAside(const Pipeline& pipeline, const History& history,
                      const ComparisonPlan::Part& part, const Settings& settings)
{
    Project& project = pipeline.project();
    QuestionId question{};
    recordWork(project, [&] {
        question = storePart(pipeline, history, part, storeText(project, settings.task), 0);
        setInUse(project, question, false);
    });
    return question;
}

} // namespace pairmark
