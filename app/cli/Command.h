#pragma once

#include "app/cli/Console.h"
#include "core/base/Tr.h"
#include "core/store/Ids.h"

#include <functional>
#include <memory>
#include <optional>

namespace CLI {
class App;
}

namespace pairmark::cli {

/// Declares one subcommand's arguments, in Qt's types. It also keeps the parser's header, which is
/// slow to compile, out of every command's file.
class Command {
public:
    using Action = std::function<void(Console&)>;
    using ProjectAction = std::function<void(Project&, Console&)>;

    /// What parsing comes to.
    struct Call {
        Action action; ///< Of the innermost command that was named.
        QString project;
    };

    Command(CLI::App& app, Call& call)
        : m_app(app)
        , m_call(call)
    {}

    Command subcommand(const char* name, const QString& summary) const;
    void explain(const QString& footer) const;

    /// Declares the argument PROJECT, and returns where it will be.
    const QString& project() const;
    void argument(const char* name, QString& value, const QString& help,
                  const QStringList& choices = {}) const;
    void arguments(const char* name, QStringList& values, const QString& help, int atLeast = 1,
                   int atMost = -1) const;
    void option(const char* names, const char* placeholder, std::optional<QString>& value,
                const QString& help) const;
    void option(const char* names, const char* placeholder, std::optional<int>& value,
                const QString& help) const;
    void option(const char* names, const char* placeholder, std::optional<double>& value,
                const QString& help) const;
    void flag(const char* names, bool& value, const QString& help) const;

    void onRun(Action action) const;
    /// For an action on PROJECT.
    void onRead(ProjectAction action) const;
    void onChange(ProjectAction action) const;

private:
    CLI::App& m_app;
    Call& m_call;
};

// Each has its own file, or shares one with its near twin.
void addAudit(const Command& program);
void addCompare(const Command& program);
void addDecide(const Command& program);
void addDemo(const Command& program);
void addDownloadModel(const Command& program);
void addExport(const Command& program);
void addFeatures(const Command& program);
void addFeedback(const Command& program);
void addFit(const Command& program);
void addFreeze(const Command& program);
void addGradebook(const Command& program);
void addGroup(const Command& program);
void addImport(const Command& program);
void addImportPairs(const Command& program);
void addImportVerdicts(const Command& program);
void addImprove(const Command& program);
void addItems(const Command& program);
void addJob(const Command& program);
void addLevels(const Command& program);
void addMarks(const Command& program);
void addModels(const Command& program);
void addOutcomes(const Command& program);
void addPanel(const Command& program);
void addPrices(const Command& program);
void addReport(const Command& program);
void addRequests(const Command& program);
void addReview(const Command& program);
void addRun(const Command& program);
void addScore(const Command& program);
void addSettle(const Command& program);
void addShortlist(const Command& program);
void addStatus(const Command& program);
void addTestJudge(const Command& program);
void addTraits(const Command& program);
void addUndoAndRedo(const Command& program);
void addVersus(const Command& program);
void addWhy(const Command& program);

} // namespace pairmark::cli
