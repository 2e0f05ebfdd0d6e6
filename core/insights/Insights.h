#pragma once

#include "core/base/Monitor.h"
#include "core/judge/Access.h"
#include "core/store/Exports.h"

namespace pairmark {

/// Of every judge that has answered for the project's task, whether or not the scores rest on it.
Findings auditJudges(Project& project, Monitor& monitor);

/// Another model at the judge's endpoint, asked about pairs that the judge has seen.
struct SecondOpinion {
    QString model;
    int pairs = 200; ///< In all, so that asking again buys only what is missing.
};

QString previewSecondOpinion(Project& project, const SecondOpinion& opinion, Monitor& monitor);
/// The answers are for the audit, and leave the scores as they are.
void askSecondOpinion(Project& project, const SecondOpinion& opinion, const Access& access,
                      Monitor& monitor);

/// How well the rubric foretells a metadata column or, with none, which of a pair was preferred.
Findings explainOutcome(Project& project, const QString& column, Monitor& monitor);

} // namespace pairmark
