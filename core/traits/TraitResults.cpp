#include "core/traits/TraitResults.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/rubric/scores/Explanations.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QLocale>

namespace pairmark {

double TraitResults::prevalence(std::size_t trait) const
{
    const std::vector<qint8>& column = checks[trait];
    const auto checked = std::ssize(column) - std::ranges::count(column, notRead);
    return checked > 0 ? double(std::ranges::count(column, 1)) / double(checked) : stats::unknown;
}

std::vector<double> TraitResults::curve() const
{
    std::vector<double> values;
    if (selection) {
        values.push_back(selection->baseline);
    }
    for (const Trait& trait : traits) {
        if (selection && trait.perplexity) {
            values.push_back(*trait.perplexity);
        }
    }
    return values;
}

double TraitResults::gain(std::size_t trait) const
{
    const std::vector<double> values = curve();
    return trait + 1 < values.size() ? values[trait] - values[trait + 1] : stats::unknown;
}

std::vector<std::size_t> TraitResults::itemsWith(const std::vector<int>& wanted,
                                                 std::size_t itemCount) const
{
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < itemCount; ++item) {
        if (std::ranges::all_of(wanted,
                                [&](int trait) { return checks.at(trait).at(item) == 1; })) {
            items.push_back(item);
        }
    }
    return items;
}

QString TraitResults::summary() const
{
    if (!selection) {
        return Tr::tr("No traits have been selected yet.");
    }
    const QLocale locale;
    return Tr::tr("Selected from %1 candidates on %2 items. With them, the mean perplexity of “%3” "
                  "falls from %4 to %5; that took %6 scored tokens.")
        .arg(locale.toString(selection->candidates), locale.toString(selection->items),
             selection->scorer, decimalText(curve().front(), 2), decimalText(curve().back(), 2),
             locale.toString(selection->scoredTokens));
}

QStringList TraitResults::headings()
{
    return {Tr::tr("No."), Tr::tr("Trait"), Tr::tr("True of"), Tr::tr("Gain")};
}

QString TraitResults::cell(std::size_t trait, Column column) const
{
    switch (column) {
    case Column::Number:
        return QString::number(trait + 1);
    case Column::Statement:
        return traits[trait].statement;
    case Column::Prevalence:
        return std::isnan(prevalence(trait)) ? Tr::tr("not checked")
                                             : percentText(prevalence(trait));
    case Column::Gain:
        break;
    }
    return std::isnan(gain(trait)) ? Tr::tr("added by you") : decimalText(gain(trait), 2);
}

TraitResults readTraitResults(Project& project, const std::vector<Item>& items, Trait::Stage stage)
{
    TraitResults results;
    snapshot(project, [&] {
        results = {readTraitSelection(project), readTraits(project, stage)};
        for (const Trait& trait : results.traits) {
            results.checks.push_back(readValues(project, trait.id, Reading::Check, items));
        }
    });
    return results;
}

Report traitsReport(const TraitResults& results)
{
    Report report{Tr::tr("Traits"), results.summary()};
    Report::Grid grid{TraitResults::headings()};
    for (std::size_t trait = 0; trait < results.traits.size(); ++trait) {
        QStringList& row = grid.rows.emplace_back();
        for (int column = 0; column < grid.header.size(); ++column) {
            row.append(results.cell(trait, TraitResults::Column(column)));
        }
    }
    if (!grid.rows.isEmpty()) {
        report.add(grid);
        report.note(Tr::tr("A trait's gain is how far it lowers the perplexity: how much it helps "
                           "to foretell the texts, beyond the traits above it."));
    }
    return report;
}

void tables::traits(const TraitResults& results, TableWriter& table)
{
    table.texts(u"number,trait,prevalence,gain,perplexity"_s.split(u',')).endRow();
    for (std::size_t index = 0; const Trait& trait : results.traits) {
        table.count(double(index + 1))
            .text(trait.statement)
            .number(results.prevalence(index), 4)
            .number(results.gain(index), 4);
        table.number(trait.perplexity.value_or(stats::unknown), 4).endRow();
        ++index;
    }
}

void tables::traitGrid(const TraitResults& results, const std::vector<Item>& items,
                       const std::vector<std::size_t>& rows, TableWriter& table)
{
    table.text(u"item"_s).text(u"name"_s);
    for (const Trait& trait : results.traits) {
        table.text(trait.statement);
    }
    table.endRow();
    for (const std::size_t item : rows) {
        table.text(items[item].identifier).text(items[item].name);
        for (const std::vector<qint8>& column : results.checks) {
            table.count(column[item] == notRead ? stats::unknown : column[item]);
        }
        table.endRow();
    }
}

} // namespace pairmark
