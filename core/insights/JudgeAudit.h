#pragma once

#include "core/base/TableWriter.h"
#include "core/report/Report.h"
#include "core/rubric/scores/Results.h"
#include "core/stats/Attribution.h"

namespace pairmark {

struct JudgeAudit {
    std::vector<Feature> features; ///< The overall score first.
    std::vector<Judge> judges;
    stats::Evidence evidence;
    std::vector<stats::Attribution> attributions; ///< One for each judge.
    QString liveNote; ///< That it is not about the frozen scale, if there is one.
};

Report auditReport(const JudgeAudit& audit, const Results& results, const QString& task);

namespace tables {
void audit(const JudgeAudit& audit, TableWriter& table);
}

} // namespace pairmark
