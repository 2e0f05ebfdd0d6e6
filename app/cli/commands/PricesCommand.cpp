#include "app/cli/Command.h"
#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/judge/Prices.h"

namespace pairmark::cli {

void addPrices(const Command& program)
{
    struct Arguments {
        QString model;
        std::optional<double> input;
        std::optional<double> output;
        std::optional<double> cached;
    };
    const auto given = std::make_shared<Arguments>();
    const Command command =
        program.subcommand("prices", Tr::tr("Show the price table, or change it"));
    command.explain(
        Tr::tr("Prices are US dollars per million tokens, and hold for all your projects."));
    command.onRun([](Console& console) {
        CsvWriter csv;
        csv.texts({u"model"_s, u"input"_s, u"cached"_s, u"output"_s}).endRow();
        const QMap<QString, Price> table = priceTable();
        for (const auto& [model, price] : table.asKeyValueRange()) {
            csv.text(model)
                .number(price.input, 3)
                .number(price.cachedInput, 3)
                .number(price.output, 3)
                .endRow();
        }
        console.write(csv.utf8());
    });

    const Command set = command.subcommand("set", Tr::tr("Add a model's price, or change it"));
    set.argument("MODEL", given->model, Tr::tr("Its name, as given to --model"));
    set.option("--input", "USD", given->input, Tr::tr("For a million tokens sent"));
    set.option("--output", "USD", given->output, Tr::tr("For a million tokens of answer"));
    set.option("--cached", "USD", given->cached,
               Tr::tr("For a million tokens read from the provider's cache"));
    set.onRun([given](Console&) {
        if (!given->input || !given->output) {
            throw inputError(Tr::tr("A price needs both --input and --output."));
        }
        setPrice(given->model, given->input.value_or(0), given->output.value_or(0), given->cached);
    });
}

} // namespace pairmark::cli
