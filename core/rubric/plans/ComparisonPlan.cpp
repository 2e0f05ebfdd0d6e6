#include "core/rubric/plans/ComparisonPlan.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/rubric/Prompts.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/stats/PairPlan.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

namespace pairmark {
namespace {

QuestionId storePart(const Pipeline& pipeline, const History& history,
                     const ComparisonPlan::Part& part, TextId task, int perItem)
{
    Project& project = pipeline.project();
    const bool isOpen = part.features.empty();
    Request shared = pipeline.draft(isOpen ? prompts::openComparison()
                                           : prompts::namedComparison(part.features));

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

    ProgressMeter meter(pipeline.monitor(), Tr::tr("Planning comparisons"), std::ssize(part.pairs));
    for (const stats::Pair pair : part.pairs) {
        const Item& first = history.items[pair.first];
        const Item& second = history.items[pair.second];
        Request request = shared;
        if (const auto context = history.contexts.find(
                {std::min(pair.first, pair.second), std::max(pair.first, pair.second)});
            context != history.contexts.end()) {
            request.passages.push_back({u"CONTEXT"_s, context->second});
        }
        request.passages.push_back({u"A"_s, first.judgedText().value_or(TextId{})});
        request.passages.push_back({u"B"_s, second.judgedText().value_or(TextId{})});
        // A request belongs to one comparison, and items that came in pairs may share their texts.
        const QString occasion =
            u"%1 %2 %3"_s.arg(qint64(questionId)).arg(qint64(first.id)).arg(qint64(second.id));
        addComparison(project,
                      {.question = questionId,
                       .first = first.id,
                       .second = second.id,
                       .request = storeRequest(project, request, occasion)},
                      true);
        meter.step();
    }
    return questionId;
}

} // namespace

void ComparisonPlan::add(std::vector<Feature> features, std::vector<stats::Pair> pairs)
{
    if (!pairs.empty()) {
        parts.push_back({std::move(features), std::move(pairs)});
    }
}

qint64 ComparisonPlan::calls() const
{
    qint64 total = 0;
    for (const Part& part : parts) {
        total += std::ssize(part.pairs);
    }
    return total;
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
