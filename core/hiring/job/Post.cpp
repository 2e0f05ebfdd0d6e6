#include "core/hiring/job/Post.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/formats/Documents.h"
#include "core/items/import/SourceFiles.h"
#include "core/rubric/Settings.h"
#include "core/rubric/features/FeatureEdits.h"
#include "core/scale/Borrowing.h"
#include "core/store/Operation.h"
#include "core/store/Query.h"

namespace pairmark {
namespace {

constexpr qsizetype maxJobLength = 20'000;
/// The task goes with every comparison.
constexpr qsizetype maxTaskFromJob = 1200;
constexpr std::size_t maxMustHaves = 20;
constexpr qsizetype maxMustHaveName = 80;
constexpr qsizetype maxMustHaveWords = 1000;

/// Empty if it may join the others.
QString objectionTo(const MustHave& wanted, const std::vector<MustHave>& others,
                    const std::vector<Feature>& features)
{
    if (foldedName(wanted.name).isEmpty() || wanted.name.size() > maxMustHaveName
        || wanted.description.size() > maxMustHaveWords) {
        return Tr::tr("A must-have needs a name of at most %1 characters, and a description of at "
                      "most %L2.")
            .arg(maxMustHaveName)
            .arg(maxMustHaveWords);
    }
    // A feature may have been discovered under the name since.
    if (findMustHave(others, wanted.name) != nullptr) {
        return {};
    }
    if (findFeature(features, wanted.name) != nullptr) {
        return Tr::tr("There already is a feature called “%1”.").arg(wanted.name);
    }
    return others.size() >= maxMustHaves
               ? Tr::tr("That is more than the limit of %1 must-haves.").arg(maxMustHaves)
               : QString();
}

void storeMustHave(Project& project, const MustHave& mustHave)
{
    Query(project, R"(
        INSERT INTO must_haves VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET name = ?2, description = ?3, approved_by = ?4, approved_at = ?5,
                                  is_turned_down = ?6)",
          mustHave.id, mustHave.name, mustHave.description, mustHave.approval.by,
          mustHave.approval.time, mustHave.isTurnedDown)
        .run();
}

/// With no approval, they are withdrawn.
void setApprovals(Project& project, const QStringList& names, const Approval& approval)
{
    requireJob(project);
    if (names.isEmpty()) {
        throw inputError(Tr::tr("No proposal is waiting for approval."));
    }
    const std::vector<MustHave> mustHaves = readMustHaves(project);
    for (const QString& name : names) {
        const MustHave* found = findMustHave(mustHaves, name);
        if (found == nullptr) {
            chooseFeatures(project, {name},
                           approval.isGiven() ? Feature::Choice::Keep : Feature::Choice::Drop,
                           approval.by);
        } else if (!found->approval.isGiven() || !approval.isGiven()) {
            storeMustHave(project, {found->id, found->name, found->description, approval,
                                    !approval.isGiven()});
        }
    }
}

} // namespace

std::vector<MustHave> readMustHaves(Project& project)
{
    std::vector<MustHave> all;
    for (Query row(project, "SELECT * FROM must_haves ORDER BY id"); row.next();) {
        auto& [id, name, description, approval, isTurnedDown] = all.emplace_back();
        row.into(id, name, description, approval.by, approval.time, isTurnedDown);
    }
    return all;
}

std::vector<MustHave> readApprovedMustHaves(Project& project)
{
    std::vector<MustHave> all = readMustHaves(project);
    std::erase_if(all, [](const MustHave& each) { return !each.approval.isGiven(); });
    return all;
}

const MustHave* findMustHave(const std::vector<MustHave>& mustHaves, const QString& name)
{
    const auto found = std::ranges::find(
        mustHaves, foldedName(name), [](const MustHave& each) { return foldedName(each.name); });
    return found == mustHaves.end() ? nullptr : &*found;
}

std::vector<Feature> readApprovedCriteria(Project& project)
{
    std::vector<Feature> all = readFeatures(project);
    std::erase_if(all,
                  [](const Feature& each) { return !each.approval.isGiven() || each.mergedInto; });
    return all;
}

QString descriptionIn(const QString& path)
try {
    const SourceFile file = SourceFile::onDisk(path);
    return readDocument(file.read(maxDocumentBytes(file.suffix())), file.suffix(), {}).text;
} catch (const Unreadable& unreadable) {
    throw inputError(Tr::tr("Cannot read %1: %2.").arg(shownPath(path), unreadable.message()));
}

void describeJob(Project& project, const QString& description)
{
    const QString words = description.trimmed();
    if (words.isEmpty() || words.size() > maxJobLength) {
        throw inputError(Tr::tr("The job's description must have between 1 and %L1 characters.")
                             .arg(maxJobLength));
    }
    if (words == readJobDescription(project)) {
        return;
    }
    if (const std::optional<Scale> scale = readScale(project); scale && scale->summary.isBorrowed) {
        requireApprovedForJob(*scale);
    }
    perform(project, Tr::tr("describe the job"), [&] {
        storeJobDescription(project, words);
        if (Settings settings = readSettings(project); settings.task.isEmpty()) {
            settings.task = u"Applications for this post: "_s + excerpt(words, maxTaskFromJob);
            writeSettings(project, settings);
        }
    });
}

void requireJob(Project& project)
{
    if (readJobDescription(project).isEmpty()) {
        throw inputError(Tr::tr("Give the job's description first."));
    }
}

void addMustHave(Project& project, const QString& name, const QString& description,
                 const QString& by)
{
    requireJob(project);
    const std::vector<MustHave> others = readMustHaves(project);
    MustHave own{.name = name.simplified(),
                 .description = description.simplified(),
                 .approval = Approval::now(by)};
    if (const QString objection = objectionTo(own, others, readFeatures(project));
        !objection.isEmpty()) {
        throw inputError(objection);
    }
    perform(project, Tr::tr("add %1").arg(own.name), [&] {
        if (const MustHave* same = findMustHave(others, name)) {
            own.id = same->id;
            // Answers are about the words that were asked.
            if (same->description != own.description) {
                Query(project, "DELETE FROM must_have_answers WHERE must_have = ?", own.id).run();
                Query(project, "DELETE FROM must_have_corrections WHERE must_have = ?", own.id)
                    .run();
            }
        }
        storeMustHave(project, own);
    });
}

int addProposedMustHaves(Project& project, const std::vector<MustHave>& proposals)
{
    int count = 0;
    for (const MustHave& proposal : proposals) {
        const std::vector<MustHave> others = readMustHaves(project);
        if (findMustHave(others, proposal.name) == nullptr
            && objectionTo(proposal, others, readFeatures(project)).isEmpty()) {
            storeMustHave(project, proposal);
            ++count;
        }
    }
    return count;
}

void approveForJob(Project& project, const QStringList& names, const QString& by)
{
    perform(project, Tr::tr("approve %1").arg(names.join(u", ")),
            [&] { setApprovals(project, names, Approval::now(by)); });
}

void withdrawFromJob(Project& project, const QStringList& names)
{
    perform(project, Tr::tr("drop %1").arg(names.join(u", ")),
            [&] { setApprovals(project, names, {}); });
}

QStringList openProposals(const std::vector<MustHave>& mustHaves,
                          const std::vector<Feature>& features)
{
    QStringList names;
    for (const MustHave& each : mustHaves) {
        if (!each.approval.isGiven() && !each.isTurnedDown) {
            names.append(each.name);
        }
    }
    for (const Feature& each : features) {
        if (each.origin == Feature::Origin::Added && each.choice == Feature::Choice::Auto
            && !each.mergedInto && each.protectedAttribute.isEmpty()) {
            names.append(each.name);
        }
    }
    return names;
}

} // namespace pairmark
