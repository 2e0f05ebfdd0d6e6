#pragma once

#include "app/cli/Command.h"
#include "core/hiring/Selection.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/scores/Results.h"
#include "core/store/Exports.h"

namespace pairmark::cli {

void declareOutput(const Command& command, std::optional<QString>& output);
/// The option --by, for what is recorded under a person's name.
void declareActor(const Command& command, std::optional<QString>& name);

/// The options that say which shortlist is meant.
class ShortlistOptions {
public:
    void declare(const Command& command);
    ShortlistChoice choice(Project& project) const;

private:
    std::optional<int> m_size;
    bool m_needsMustHaves = false;
};

/// Saves them, or with no output prints the report.
void deliver(const Findings& findings, const std::optional<QString>& output, const Project& project,
             Console& console);

// Tables for people, each with the caveats on its scores.

/// Of the live fit. It also says if the project's frozen scale has been left behind.
void printRubric(Project& project, const Results& results, Console& console);
void printFeature(Project& project, const Feature& feature, Console& console);
void printItems(const Results& results, const std::vector<std::size_t>& items, Console& console);
void printMatch(const Results& results, std::size_t one, std::size_t other, Console& console);

/// Sets the version that freezing again would make beside the scale in use, if they differ.
void printNextVersion(Project& project, Console& console, const QString& name = {});

} // namespace pairmark::cli
