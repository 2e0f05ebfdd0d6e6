#pragma once

#include "core/rubric/features/Features.h"

namespace pairmark {

enum class MustHaveId : qint64 {};

/// Something that the post requires, and that an application shows or does not.
struct MustHave {
    MustHaveId id{};
    QString name;
    QString description;
    Approval approval; ///< It counts only with this.
    bool isTurnedDown = false;
};

/// Proposals too, in order of id.
std::vector<MustHave> readMustHaves(Project& project);
std::vector<MustHave> readApprovedMustHaves(Project& project);
/// Null if none has this name, in any letter case.
const MustHave* findMustHave(const std::vector<MustHave>& mustHaves, const QString& name);

/// The features that somebody has approved.
std::vector<Feature> readApprovedCriteria(Project& project);

/// The words of a document of any kind that can be imported.
QString descriptionIn(const QString& path);
/// From then on, a feature counts only once it is approved. It is also the task, if there is none.
void describeJob(Project& project, const QString& description);
void requireJob(Project& project);

/// One of the user's own, which they thereby approve. It takes the place of any of that name.
void addMustHave(Project& project, const QString& name, const QString& description,
                 const QString& by);
/// Passes over those whose names are taken or unfit. Returns how many are new.
int addProposedMustHaves(Project& project, const std::vector<MustHave>& proposals);

/// Must-haves and criteria, by name. One that both have means the must-have.
void approveForJob(Project& project, const QStringList& names, const QString& by);
void withdrawFromJob(Project& project, const QStringList& names);
/// What the judge proposed from the description and nobody has yet approved or turned down, but
/// for any criterion that may reflect who an applicant is.
QStringList openProposals(const std::vector<MustHave>& mustHaves,
                          const std::vector<Feature>& features);

} // namespace pairmark
