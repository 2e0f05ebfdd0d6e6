#include "app/cli/Command.h"

#include "core/base/Text.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <CLI/CLI.hpp>

namespace pairmark::cli {
namespace {

/// Adds an option whose word goes through `convert`, which reports whether it could read it.
template <typename T, typename Convert>
void addOption(CLI::App& app, const char* names, const char* placeholder, std::optional<T>& value,
               const QString& help, Convert convert)
{
    const auto store = [&value, names, convert](const std::string& word) {
        bool isValid = true;
        value = convert(QString::fromStdString(word), &isValid);
        if (!isValid) {
            const QString problem = std::is_integral_v<T>
                                        ? Tr::tr("%1 needs a whole number, not “%2”")
                                        : Tr::tr("%1 needs a number such as 0.5, not “%2”");
            throw CLI::ValidationError(
                problem.arg(QString::fromUtf8(names), QString::fromStdString(word)).toStdString());
        }
    };
    app.add_option_function<std::string>(names, store, help.toStdString())->type_name(placeholder);
}

} // namespace

Command Command::subcommand(const char* name, const QString& summary) const
{
    m_app.require_subcommand(0, 1);
    return {*m_app.add_subcommand(name, summary.toStdString())->footer(""), m_call};
}

void Command::explain(const QString& footer) const
{
    m_app.footer(footer.toStdString());
}

const QString& Command::project() const
{
    argument("PROJECT", m_call.project, Tr::tr("The project file, such as class.pairmark"));
    return m_call.project;
}

void Command::argument(const char* name, QString& value, const QString& help,
                       const QStringList& choices) const
{
    const auto store = [&value, name, choices](const std::string& word) {
        value = QString::fromStdString(word);
        if (!choices.isEmpty() && !choices.contains(value)) {
            throw CLI::ValidationError(Tr::tr("%1 must be one of %2")
                                           .arg(QString::fromUtf8(name), choices.join(u", "))
                                           .toStdString());
        }
    };
    m_app.add_option_function<std::string>(name, store, help.toStdString())
        ->required()
        ->type_name("");
}

void Command::arguments(const char* name, QStringList& values, const QString& help, int atLeast,
                        int atMost) const
{
    const auto store = [&values](const CLI::results_t& words) {
        std::ranges::transform(words, std::back_inserter(values), &QString::fromStdString);
        return true;
    };
    m_app.add_option(name, store, help.toStdString())
        ->required(atLeast > 0)
        ->expected(std::max(atLeast, 1), atMost)
        ->allow_extra_args(atMost < 0)
        ->type_name("");
}

void Command::option(const char* names, const char* placeholder, std::optional<QString>& value,
                     const QString& help) const
{
    addOption(m_app, names, placeholder, value, help,
              [](const QString& word, bool*) { return word; });
}

void Command::option(const char* names, const char* placeholder, std::optional<int>& value,
                     const QString& help) const
{
    addOption(m_app, names, placeholder, value, help,
              [](const QString& word, bool* isValid) { return word.toInt(isValid); });
}

void Command::option(const char* names, const char* placeholder, std::optional<double>& value,
                     const QString& help) const
{
    addOption(m_app, names, placeholder, value, help, [](const QString& word, bool* isValid) {
        *isValid = readNumber(word).has_value();
        return readNumber(word).value_or(0);
    });
}

void Command::flag(const char* names, bool& value, const QString& help) const
{
    m_app.add_flag_callback(names, [&value] { value = true; }, help.toStdString());
}

void Command::onRun(Action action) const
{
    // The parser calls a subcommand's callback before its parent's.
    m_app.callback([&chosen = m_call.action, action = std::move(action)] {
        chosen = chosen ? chosen : action;
    });
}

void Command::onRead(ProjectAction action) const
{
    onRun([&path = m_call.project, action = std::move(action)](Console& console) {
        Project project(path, Project::Access::Read);
        action(project, console);
    });
}

void Command::onChange(ProjectAction action) const
{
    onRun([&path = m_call.project, action = std::move(action)](Console& console) {
        workOn(path, Project::Access::Write, console,
               [&](Project& project) { action(project, console); });
    });
}

} // namespace pairmark::cli
