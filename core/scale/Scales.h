#pragma once

#include "core/rubric/scores/Results.h"
#include "core/scale/Encounter.h"
#include "core/scale/ScaleQuestion.h"
#include "core/stats/Drift.h"

#include <QStringList>

#include <map>

namespace pairmark {

enum class ScaleId : qint64 {};

/// A frozen fit: all that is needed to score a late item as the first ones were scored.
struct Scale {
    struct Anchor {
        TextId text{};                       ///< As the judge is to see it now.
        std::vector<stats::Estimate> scores; ///< In the order of Results::scored().
        int position = 0;                    ///< Among all that were frozen.
    };

    ScaleId id{};
    QString name;
    Results summary;            ///< With no items.
    std::optional<Judge> judge; ///< Nothing if no model had been chosen.
    QString task;
    ScaleQuestion question;
    QString frozenAt; ///< ISO 8601, in UTC.
    /// Without those whose items have since been left out, given another text or erased.
    std::vector<Anchor> anchors;
    bool isWaiting = false; ///< A borrowed scale is not in use until the items are scored on it.
    bool hasNamedAnchors = false; ///< Whether it was borrowed from a project that keeps names.
};

/// It becomes the one in use, unless it is waiting.
ScaleId storeScale(Project& project, const Scale& scale);
/// The one with this name, or with none the one in use.
std::optional<Scale> readScale(Project& project, const QString& name = {});
/// The one that is waiting, or else the one in use.
std::optional<Scale> readScaleToScoreOn(Project& project);

void adoptWaitingScale(Project& project);
/// Answers that were paid for stay, and serve again if the scale is borrowed again.
void dropWaitingScale(Project& project);

/// Oldest first.
QStringList readScaleNames(Project& project);

/// What a scale was made from, in the coding of Grounds.h.
void storeGrounds(Project& project, ScaleId scale, const QString& json);
std::optional<QByteArray> readStoredGrounds(Project& project, ScaleId scale);

struct Placement {
    std::vector<stats::Estimate> scores; ///< In the order of Results::scored().
    bool isLate = false;
    stats::Doubts doubts;
    std::vector<Encounter> record;
};

void storePlacement(Project& project, ScaleId scale, const Item& item, const Placement& placement);
/// Every item, with its scores on the scale if it has any for its present text.
Results readFrozenResults(Project& project, const Scale& scale);
std::vector<Encounter> readRecord(Project& project, const Scale& scale, const Item& item);
/// The records of the items that were scored late on the scale, for their present texts.
std::map<ItemId, std::vector<Encounter>> readLateRecords(Project& project, const Scale& scale);

bool hasFrozenScores(Project& project, ItemId item);

struct StoredTrial {
    RequestId request{};
    std::vector<qint64> shown; ///< For each place, an anchor's position or minus a late item's id.
};

void storeTrial(Project& project, ScaleId scale, const Item& item, const StoredTrial& trial);
void removeTrial(Project& project, RequestId request);

/// Those about the item's present text, oldest first.
std::vector<StoredTrial> readTrials(Project& project, ScaleId scale, const Item& item);

void storeDriftCheck(Project& project, ScaleId scale, const stats::Drift& drift);
int countDriftChecks(Project& project, ScaleId scale);
/// Whether the judge passed a check in the last day, and nothing has been scored since: the check
/// belongs to a run that was interrupted.
bool hasFreshDriftCheck(Project& project, ScaleId scale);

/// Each text that a model has been given to compare, with its item.
std::vector<std::pair<ItemId, TextId>> readSentTexts(Project& project);

} // namespace pairmark
