#include "core/rubric/ComparisonPlan.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/project/Batches.h"
#include "core/project/Comparisons.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"
#include "core/rubric/Prompts.h"
#include "core/stats/PairPlan.h"

#include <map>

namespace pairmark {
namespace {

/// The pairs that the judge has been, or will be, asked about.
struct History {
    std::map<FeatureId, std::vector<stats::Pair>> pairsByFeature;
    qint64 unanswered = 0;
    std::vector<QuestionId> withdrawn;
};

bool isAskedByName(const Feature& feature)
{
    return feature.origin == Feature::Origin::Added && feature.choice != Feature::Choice::Drop
           && !feature.mergedInto;
}

bool isOutdated(const Question& question, const std::vector<Feature>& features, int perItem)
{
    const auto isWanted = [&](const Question::NamedFeature& named) {
        const auto feature = std::ranges::find(features, named.feature, &Feature::id);
        return feature != features.end() && isAskedByName(*feature);
    };
    return question.perItem > perItem
           || (!question.isOpen && std::ranges::none_of(question.features, isWanted));
}

History readHistory(Project& project, const std::vector<Item>& items, const Judge& judge,
                    const Settings& settings)
{
    History history;
    const std::vector<Feature> features = readFeatures(project);
    const bool mayWithdraw = readOpenBatches(project).empty(); // What is in a batch is paid for.
    std::map<QuestionId, Question> questions;
    for (const Question& question : readQuestions(project)) {
        if (readJudge(project, question.judge) == judge
            && readText(project, question.context) == settings.task) {
            questions.emplace(question.id, question);
            if (mayWithdraw && isOutdated(question, features, settings.perItem)) {
                history.withdrawn.push_back(question.id);
            }
        }
    }
    forEachCurrentComparison(project, [&](const Comparison& comparison) {
        const auto question = questions.find(comparison.question);
        if (question == questions.end()
            || (!comparison.verdicts
                && std::ranges::count(history.withdrawn, comparison.question) > 0)) {
            return;
        }
        history.unanswered += comparison.verdicts ? 0 : 1;
        for (const auto& named : question->second.features) {
            history.pairsByFeature[named.feature].push_back(
                {indexOfItem(items, comparison.first), indexOfItem(items, comparison.second)});
        }
    });
    return history;
}

void storePart(const Pipeline& pipeline, const ComparisonPlan& plan,
               const ComparisonPlan::Part& part, TextId task)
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
        question.features.push_back({feature.id});
        signature += u" %1"_s.arg(qint64(feature.id));
    }
    const QuestionId questionId = storeQuestion(project, question, sha256(signature.toUtf8()));

    setPerItem(project, questionId, plan.perItem);

    ProgressMeter meter(pipeline.monitor(), Tr::tr("Planning comparisons"), std::ssize(part.pairs));
    for (const stats::Pair pair : part.pairs) {
        const Item& first = plan.items[pair.first];
        const Item& second = plan.items[pair.second];
        Request request = shared;
        request.passages.push_back({u"A"_s, first.judgedText().value_or(TextId{})});
        request.passages.push_back({u"B"_s, second.judgedText().value_or(TextId{})});
        // Two items may have the same text, and each still needs verdicts of its own.
        const QString occasion =
            u"%1 %2 %3"_s.arg(qint64(questionId)).arg(qint64(first.id)).arg(qint64(second.id));
        addComparison(project, {.question = questionId,
                                .first = first.id,
                                .second = second.id,
                                .request = storeRequest(project, request, occasion)});
        meter.step();
    }
}

} // namespace

qint64 ComparisonPlan::calls() const
{
    qint64 total = unanswered;
    for (const Part& part : parts) {
        total += std::ssize(part.pairs);
    }
    return total;
}

ComparisonPlan planComparisons(Project& project, const Settings& settings, const Judge& judge)
{
    ComparisonPlan plan{.items = readItems(project)};
    std::erase_if(plan.items, [](const Item& item) { return !item.judgedText(); });
    History history = readHistory(project, plan.items, judge, settings);
    plan.unanswered = history.unanswered;
    plan.withdrawn = history.withdrawn;
    plan.perItem = settings.perItem;

    const auto addPart = [&](const std::vector<Feature>& features,
                             const std::vector<stats::Pair>& existing) {
        auto pairs =
            stats::planPairs(int(plan.items.size()), settings.perItem, existing, settings.seed);
        if (!pairs.empty()) {
            plan.parts.push_back({features, std::move(pairs)});
        }
    };
    // Every open comparison, and no other, names the overall winner.
    addPart({}, history.pairsByFeature[FeatureId::Overall]);

    // Features that lack the same pairs can share their calls.
    std::map<std::vector<stats::Pair>, std::vector<Feature>> addedByHistory;
    for (const Feature& feature : readFeatures(project)) {
        if (isAskedByName(feature)) {
            addedByHistory[history.pairsByFeature[feature.id]].push_back(feature);
        }
    }
    for (const auto& [existing, features] : addedByHistory) {
        addPart(features, existing);
    }
    return plan;
}

void adoptPlan(const Pipeline& pipeline, const ComparisonPlan& plan, const QString& task)
{
    Project& project = pipeline.project();
    project.transact([&] {
        const TextId taskId = storeText(project, task);
        for (const Question& question : readQuestions(project)) {
            if (const Judge judge = readJudge(project, question.judge);
                judge.kind != Judge::Kind::Imported) {
                setInUse(project, question.id,
                         judge == pipeline.judge() && question.context == taskId);
            }
        }
        for (const QuestionId id : plan.withdrawn) {
            withdrawUnanswered(project, id);
            setPerItem(project, id, plan.perItem);
        }
        for (const ComparisonPlan::Part& part : plan.parts) {
            storePart(pipeline, plan, part, taskId);
        }
    });
}

} // namespace pairmark
