#pragma once

#include "core/base/TableWriter.h"
#include "core/report/Report.h"
#include "core/traits/Traits.h"

namespace pairmark {

struct TraitResults {
    std::optional<TraitSelection> selection;
    std::vector<Trait> traits;
    std::vector<std::vector<qint8>> checks; ///< [trait][item]

    /// Of the items that have been checked. NaN if none has.
    double prevalence(std::size_t trait) const;
    /// The fall in mean perplexity that it brought. NaN for one that was not selected.
    double gain(std::size_t trait) const;
    /// The mean perplexity with no trait, and then after each selected one.
    std::vector<double> curve() const;
    /// Those of which all these traits hold.
    std::vector<std::size_t> itemsWith(const std::vector<int>& wanted, std::size_t itemCount) const;
    /// How they were selected, in a sentence.
    QString summary() const;

    enum class Column { Number, Statement, Prevalence, Gain };
    static QStringList headings();
    QString cell(std::size_t trait, Column column) const;
};

TraitResults readTraitResults(Project& project, const std::vector<Item>& items,
                              Trait::Stage stage = Trait::Stage::Listed);

Report traitsReport(const TraitResults& results);

namespace tables {
void traits(const TraitResults& results, TableWriter& table);
/// The rows are indices into `items`.
void traitGrid(const TraitResults& results, const std::vector<Item>& items,
               const std::vector<std::size_t>& rows, TableWriter& table);
} // namespace tables

} // namespace pairmark
