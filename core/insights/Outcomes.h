#pragma once

#include "core/base/TableWriter.h"
#include "core/items/Items.h"
#include "core/report/Report.h"
#include "core/stats/Regression.h"

namespace pairmark {

/// Something known about the items, or about pairs of them, that features might foretell.
struct KnownOutcome {
    enum class Kind { Number, YesNo, Preference };

    QString name;
    Kind kind = Kind::Number;
    struct Case {
        std::size_t item = 0;
        std::optional<std::size_t> rival; ///< The one that it was preferred to.
        double value = 1;
        int group = 0; ///< Cases that share a context or a text are held out together.
    };
    std::vector<Case> cases;
};

/// A metadata column of numbers, or of yes and no. With no name, the pairs that were imported.
KnownOutcome readOutcome(Project& project, const std::vector<Item>& items, const QString& column);

/// A feature, as far as a model of an outcome is concerned.
struct Predictor {
    QString name;
    std::vector<stats::Estimate> values; ///< One for each item.
};

stats::Observations observationsOf(const KnownOutcome& outcome,
                                   const std::vector<Predictor>& predictors);

struct OutcomeModel {
    KnownOutcome outcome; ///< With just the cases that were used.
    int skipped = 0;      ///< Cases that lack a value of some predictor.
    QStringList predictors;
    stats::Regression regression;
    stats::Estimate skill;       ///< As stats::crossValidate() gives it.
    stats::Estimate lengthSkill; ///< Unknown if some item has no text.
    double guessSkill = 0;       ///< Of always giving the same answer.
};

OutcomeModel modelOutcome(KnownOutcome outcome, const std::vector<Item>& items,
                          const std::vector<Predictor>& predictors);

/// The model's accuracy beside the baselines', and its weights.
void addOutcomeModel(Report& report, const OutcomeModel& model);

namespace tables {
void outcomeModel(const OutcomeModel& model, TableWriter& table);
}

} // namespace pairmark
