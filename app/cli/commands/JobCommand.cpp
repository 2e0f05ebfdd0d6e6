#include "app/cli/Command.h"
#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/base/Error.h"
#include "core/base/Tr.h"
#include "core/hiring/fairness/SwapTest.h"
#include "core/hiring/job/Evidence.h"
#include "core/hiring/job/Proposing.h"
#include "core/hiring/job/Requirements.h"

namespace pairmark::cli {
namespace {

struct JobArguments {
    QString path;
    QString item;
    QString name;
    QString words;
    QStringList names;
    std::optional<QString> by;
    std::optional<int> pairs;
    SettingsOptions options;

    QString actor() const { return by.value_or(QString()); }
};

using GivenJob = std::shared_ptr<JobArguments>;

void printJob(Project& project, Console& console)
{
    requireJob(project);
    QList<QStringList> rows{Requirement::headings()};
    for (const Requirement& each : requirementsOf(readMustHaves(project), readFeatures(project))) {
        rows.append(each.cells());
    }
    console.print(aligned(rows).join(u'\n'));
}

void addJobWords(const Command& job, const GivenJob& given)
{
    const Command describe = job.subcommand(
        "describe", Tr::tr("Give the job's description; features then need approval"));
    describe.argument("FILE", given->path, Tr::tr("A document of any kind that can be imported"));
    describe.onChange([given](Project& project, Console& console) {
        describeJob(project, descriptionIn(given->path));
        console.print(Tr::tr("From now on, a feature counts only once it is approved."));
    });

    const Command propose =
        job.subcommand("propose", Tr::tr("Have the judge propose must-haves and criteria from it"));
    given->options.declareJudge(propose);
    given->options.declareDelivery(propose);
    propose.onChange([given](Project& project, Console& console) {
        given->options.saveTo(project);
        console.notice(proposeForJob(project, given->options.access(project), console));
        printJob(project, console);
    });

    const Command require =
        job.subcommand("require", Tr::tr("Add or reword a must-have of your own"));
    require.argument("NAME", given->name, Tr::tr("Such as “Forklift licence”"));
    require.argument("DESCRIPTION", given->words, Tr::tr("What exactly would meet it"));
    declareActor(require, given->by);
    require.onChange([given](Project& project, Console& console) {
        addMustHave(project, given->name, given->words, given->actor());
        printJob(project, console);
    });
}

void addJobApprovals(const Command& job, const GivenJob& given)
{
    const Command approve =
        job.subcommand("approve", Tr::tr("Approve must-haves and features as related to the job"));
    approve.arguments("NAME", given->names,
                      Tr::tr("Their names (default: all that were proposed from the description)"),
                      0);
    declareActor(approve, given->by);
    approve.onChange([given](Project& project, Console& console) {
        approveForJob(project,
                      given->names.isEmpty()
                          ? openProposals(readMustHaves(project), readFeatures(project))
                          : given->names,
                      given->actor());
        printJob(project, console);
    });

    const Command drop = job.subcommand("drop", Tr::tr("Turn them down, or take an approval back"));
    drop.arguments("NAME", given->names, Tr::tr("Their names"));
    drop.onChange([given](Project& project, Console& console) {
        withdrawFromJob(project, given->names);
        printJob(project, console);
    });
}

void addJobChecks(const Command& job, const GivenJob& given)
{
    const Command correct =
        job.subcommand("correct", Tr::tr("Say yourself whether a candidate meets a must-have"));
    correct.argument("ITEM", given->item, Tr::tr("An item's identifier or name"));
    correct.argument("NAME", given->name, Tr::tr("The must-have's name"));
    correct.argument("ANSWER", given->words, u"met, not-met, not-stated"_s);
    declareActor(correct, given->by);
    correct.onChange([given](Project& project, Console& console) {
        const Claim::Answer answer = answerNamed(given->words);
        correctClaim(project, given->item, given->name, answer, given->actor());
        console.print(Tr::tr("%1: %2").arg(given->name, answerText(answer)));
    });

    const Command swap = job.subcommand(
        "swap-test", Tr::tr("Measure how one cue, such as a career break, sways the judge"));
    swap.arguments(
        "CUE", given->names,
        Tr::tr("%1, or a sentence to add (default: the first)").arg(swapCues().join(u", ")), 0, 1);
    swap.option("--pairs", "N", given->pairs,
                Tr::tr("How many, each in both orders (default %1)").arg(SwapTest().pairs));
    given->options.declareJudge(swap);
    given->options.declareDelivery(swap);
    swap.onChange([given](Project& project, Console& console) {
        given->options.saveTo(project);
        const SwapTest test{given->names.value(0, SwapTest().cue),
                            given->pairs.value_or(SwapTest().pairs)};
        const SwapResult result =
            runSwapTest(project, test, given->options.access(project), console);
        console.print(result.verdict() + u'\n' + result.figures());
    });
}

} // namespace

void addJob(const Command& program)
{
    const auto given = std::make_shared<JobArguments>();
    const Command job =
        program.subcommand("job", Tr::tr("Set a post's must-haves and criteria, or list them"));
    job.project();
    job.onRead(printJob);
    addJobWords(job, given);
    addJobApprovals(job, given);
    addJobChecks(job, given);
}

} // namespace pairmark::cli
