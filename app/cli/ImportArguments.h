#pragma once

#include "app/cli/Command.h"
#include "core/items/import/Incoming.h"

#include <QStringList>

namespace pairmark::cli {

/// What `import` and `score` are told about their files.
class ImportArguments {
public:
    void declare(const Command& command, int minPaths);

    bool hasPaths() const { return !m_paths.isEmpty(); }
    /// Returns a sentence that says what changed.
    ImportOptions options() const;
    Intake read(const QString& project, Console& console) const;

private:
    QStringList m_paths;
    std::optional<QString> m_idColumn;
    std::optional<QString> m_textColumn;
    std::optional<QString> m_nameColumn;
    std::optional<QString> m_encoding;
    std::optional<QString> m_sheet;
    std::optional<QString> m_split;
    bool m_keepsNames = false;
    bool m_replace = false;
};

} // namespace pairmark::cli
