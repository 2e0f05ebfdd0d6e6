#include "app/cli/Reports.h"
#include "app/cli/SettingsOptions.h"
#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/traits/TraitModels.h"
#include "core/traits/TraitSteps.h"

#include <ranges>

namespace pairmark::cli {
namespace {

struct TraitsArguments {
    QStringList words;
    std::optional<QString> output;
    std::optional<QString> stage;
    SettingsOptions options;

    std::vector<int> numbers() const
    {
        return words | std::views::transform([](const QString& word) { return word.toInt(); })
               | std::ranges::to<std::vector>();
    }
};
using GivenTraits = std::shared_ptr<TraitsArguments>;
using Step = std::function<void(Project&, const Access&, Console&)>;

void onStep(const Command& command, const GivenTraits& given, const Step& step)
{
    given->options.declareJudge(command);
    given->options.declareDelivery(command);
    command.onChange([=](Project& project, Console& console) {
        given->options.saveTo(project);
        step(project, given->options.access(project), console);
    });
}

/// The options of `find`. Each that is given is remembered in the project.
class FindOptions {
public:
    void declare(const Command& find)
    {
        const auto add = [&]<typename T>(const char* name, const char* placeholder,
                                         T TraitSettings::* field, const QString& help) {
            const auto value = std::make_shared<std::optional<T>>();
            if constexpr (std::is_arithmetic_v<T>) {
                find.option(name, placeholder, *value,
                            Tr::tr("%1 (default %2)").arg(help).arg(TraitSettings().*field));
            } else {
                find.option(name, placeholder, *value, help);
            }
            m_changes.emplace_back([=](TraitSettings& settings) {
                settings.*field = value->value_or(settings.*field);
            });
        };
        add("--scorer", "MODEL", &TraitSettings::scorer,
            Tr::tr("Measures perplexity: a GGUF file, or a model on a server such as vLLM"));
        add("--scorer-endpoint", "URL", &TraitSettings::scorerEndpoint,
            Tr::tr("That server, if not the judge's; its key is PAIRMARK_SCORER_KEY"));
        add("--embedder", "MODEL", &TraitSettings::embedder,
            Tr::tr("A GGUF file, or an embedding model at the judge's endpoint"));
        add("--count", "N", &TraitSettings::wanted, Tr::tr("The most traits to select"));
        add("--where", "COLUMN=VALUE", &TraitSettings::where,
            Tr::tr("Find them on just these items; \"\" for all"));
        add("--top", "K", &TraitSettings::top,
            Tr::tr("Find them on just the shortlist of K; 0 for all"));
        add("--sample", "N", &TraitSettings::sampleSize,
            Tr::tr("Find them on at most this many items"));
        add("--contrasts", "N", &TraitSettings::contrasts,
            Tr::tr("Other texts to set each one against"));
        add("--proposals", "N", &TraitSettings::proposals, Tr::tr("Traits to propose for each"));
        add("--candidates", "N", &TraitSettings::candidates,
            Tr::tr("Proposals to keep and check; 0 for one for each item"));
        add("--per-call", "N", &TraitSettings::perCall, Tr::tr("Traits to check in one call"));
        add("--min-share", "S", &TraitSettings::minShare,
            Tr::tr("Drop those true of fewer of the items"));
        add("--words", "N", &TraitSettings::scoredWords, Tr::tr("How much of each text is scored"));
        find.option("--search", "fast|exhaustive", m_search,
                    Tr::tr("Race the candidates (default), or try all on every text"));
    }

    void saveTo(Project& project) const
    {
        TraitSettings settings = readTraitSettings(project);
        TraitSettings named;
        for (const auto& change : m_changes) {
            change(settings);
            change(named);
        }
        takeChoice(settings.isExhaustive, m_search, u"exhaustive"_s, u"fast"_s);
        const bool wasApproved = areTraitModelsApproved(project);
        saveTraitSettings(project, settings);
        // Only what the user has named is approved, never a destination that the file supplied.
        if (wasApproved || traitDestinations(named) == traitDestinations(settings)) {
            approveTraitModels(project);
        }
    }

private:
    std::vector<std::function<void(TraitSettings&)>> m_changes;
    std::optional<QString> m_search;
};

void addSteps(const Command& traits, const GivenTraits& given)
{
    const Command find = traits.subcommand("find", Tr::tr("Propose, thin out, check and select"));
    const auto options = std::make_shared<FindOptions>();
    options->declare(find);
    onStep(find, given, [=](Project& project, const Access& access, Console& console) {
        options->saveTo(project);
        findTraits(project, access, console);
        deliver(traitFindings(project), {}, project, console);
    });
    onStep(traits.subcommand("check", Tr::tr("Check new items, or traits that you added")), given,
           [](Project& project, const Access& access, Console& console) {
               readListedTraits(project, Reading::Check, access, console);
               deliver(traitFindings(project), {}, project, console);
           });
    const Command prefer = traits.subcommand(
        "prefer", Tr::tr("Rate the items on the traits, model the preferences, and rank"));
    prefer.arguments(
        "COLUMN", given->words,
        Tr::tr("A metadata column of numbers, or of yes and no (default: the imported pairs)"), 0,
        1);
    declareOutput(prefer, given->output);
    onStep(prefer, given, [given](Project& project, const Access& access, Console& console) {
        requireOutcome(project, given->words.value(0));
        readListedTraits(project, Reading::Rating, access, console);
        deliver(preferenceFindings(project, given->words.value(0)), given->output, project,
                console);
    });
}

void addTraitEdits(const Command& traits, const GivenTraits& given)
{
    const auto add = [&](const char* name, const QString& summary, const char* argument,
                         const std::function<void(Project&, Console&)>& edit) {
        const Command command = traits.subcommand(name, summary);
        command.arguments(argument, given->words, {});
        command.onChange([=](Project& project, Console& console) {
            edit(project, console);
            deliver(traitFindings(project), {}, project, console);
        });
    };
    add("add", Tr::tr("List traits of your own"), "STATEMENT",
        [given](Project& project, Console&) { addOwnTraits(project, given->words); });
    add("remove", Tr::tr("Take those off the list again"), "NUMBER",
        [given](Project& project, Console&) { removeOwnTraits(project, given->numbers()); });
    add("to-rubric", Tr::tr("Add traits to the rubric, as features"), "NUMBER",
        [given](Project& project, Console& console) {
            console.notice(addTraitsToRubric(project, given->numbers()));
        });
}

void addGrid(const Command& traits, const GivenTraits& given)
{
    const Command grid =
        traits.subcommand("grid", Tr::tr("Write the table of which items have which traits"));
    grid.arguments("NUMBER", given->words, Tr::tr("Just the items that have all of these"), 0);
    grid.option("--stage", "STAGE", given->stage,
                Tr::tr("proposed, candidates or listed (default)"));
    grid.option("-o,--output", "FILE", given->output,
                Tr::tr("Write here, as a workbook if it ends in .xlsx"));
    grid.onRead([given](Project& project, Console& console) {
        const qsizetype stage =
            u"proposed candidates listed"_s.split(u' ').indexOf(given->stage.value_or(u"listed"_s));
        if (stage < 0) {
            throw inputError(Tr::tr("The stage must be proposed, candidates or listed."));
        }
        const TableFiller fill = traitGrid(project, Trait::Stage(stage), given->numbers());
        if (CsvWriter csv; given->output) {
            saveTable(*given->output, project, fill);
        } else {
            fill(csv);
            console.write(csv.utf8());
        }
    });
}

} // namespace

void addTraits(const Command& program)
{
    const auto given = std::make_shared<TraitsArguments>();
    const Command command =
        program.subcommand("traits", Tr::tr("Describe the pile by yes/no traits"));
    command.project();
    command.explain(Tr::tr("By itself, it lists the traits."));
    declareOutput(command, given->output);
    addSteps(command, given);
    addGrid(command, given);
    addTraitEdits(command, given);
    command.onRead([given](Project& project, Console& console) {
        deliver(traitFindings(project), given->output, project, console);
    });
}

} // namespace pairmark::cli
