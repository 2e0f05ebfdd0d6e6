#include "app/cli/Outline.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace pairmark::cli {

namespace {

using Parameter = Outline::Parameter;

/// Those that its help or its placeholder lists, and nothing else.
QStringList choicesOf(const Parameter& parameter)
{
    static const QRegularExpression list(uR"(^[a-z-]+((, |\|)[a-z-]+)+$)"_s);
    static const QRegularExpression separator(uR"(, |\|)"_s);
    const QString& listed = parameter.isOption() ? parameter.value : parameter.help;
    return listed.contains(list) ? listed.split(separator) : QStringList();
}

/// How far the words typed so far have got.
struct Position {
    const Outline* command;
    std::size_t arguments = 0;
    const Parameter* openOption = nullptr;

    void take(const QString& word)
    {
        if (std::exchange(openOption, nullptr) != nullptr) {
            return;
        }
        const auto option = std::ranges::find_if(command->parameters, [&](const Parameter& each) {
            return each.isOption() && each.names.contains(word);
        });
        const auto subcommand = std::ranges::find(command->subcommands, word, &Outline::name);
        if (option != command->parameters.end()) {
            openOption = option->value.isEmpty() ? nullptr : &*option;
        } else if (subcommand != command->subcommands.end()) {
            *this = {&*subcommand};
        } else if (!word.startsWith(u'-')) {
            ++arguments;
        }
    }
};

} // namespace

QStringList completionsAfter(const Outline& program, const QStringList& words, bool wantsOption)
{
    Position position{&program};
    std::ranges::for_each(words, [&](const QString& word) { position.take(word); });
    if (position.openOption) {
        return choicesOf(*position.openOption);
    }

    QStringList options{u"--help"_s};
    std::vector<const Parameter*> arguments;
    for (const Parameter& parameter : position.command->parameters) {
        parameter.isOption() ? options.append(parameter.names) : arguments.push_back(&parameter);
    }
    if (wantsOption) {
        return options;
    }
    if (position.arguments < arguments.size()) {
        return choicesOf(*arguments[position.arguments]);
    }
    return position.command->subcommands | std::views::transform(&Outline::name)
           | std::ranges::to<QStringList>();
}

} // namespace pairmark::cli
