#pragma once

#include "core/base/Monitor.h"
#include "core/hiring/fairness/Twins.h"
#include "core/judge/Access.h"
#include "core/stats/Fit.h"
#include "core/store/Project.h"

namespace pairmark {

class TableWriter;

/// The judge compares texts with their twins, which differ in one cue that blinding leaves.
struct SwapTest {
    QString cue = QStringLiteral("career-break"); ///< One of swapCues(), or a sentence to add.
    int pairs = 120;                              ///< Each is shown in both orders.
};

/// What to call a cue in front of a person.
QString cueText(const QString& cue);

struct SwapResult {
    SwapTest test;
    QString judge;
    QString scale;
    double won = 0; ///< The shares of the verdicts on the twin that has the cue.
    double lost = 0;
    stats::Estimate effect; ///< On its score, in logits.
    QString time;

    /// What it shows, in a few words, and then in figures.
    QString verdict() const;
    QString figures() const;
};

QString previewSwapTest(Project& project, const SwapTest& test, Delivery delivery,
                        Monitor& monitor);
/// Asks on the features that count, and records the result. No score comes from it.
SwapResult runSwapTest(Project& project, const SwapTest& test, const Access& access,
                       Monitor& monitor);

std::vector<SwapResult> readSwapResults(Project& project);
void writeSwapResults(Project& project, TableWriter& table);

} // namespace pairmark
