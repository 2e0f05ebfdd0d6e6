#pragma once

#include "app/cli/Command.h"
#include "core/intake/Incoming.h"

#include <QStringList>

namespace pairmark::cli {

/// What `import` and `score` are told about their files.
class ImportArguments {
public:
    void declare(const Command& command, int minPaths);

    const QStringList& paths() const { return m_paths; }
    ImportOptions options() const;

private:
    QStringList m_paths;
    std::optional<QString> m_idColumn;
    std::optional<QString> m_textColumn;
    std::optional<QString> m_nameColumn;
    std::optional<QString> m_encoding;
    bool m_replace = false;
};

} // namespace pairmark::cli
