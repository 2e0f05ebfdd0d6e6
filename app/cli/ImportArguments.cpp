#include "app/cli/ImportArguments.h"

#include "core/intake/Sources.h"

namespace pairmark::cli {

void ImportArguments::declare(const Command& command, int minPaths)
{
    command.arguments("PATH", m_paths,
                      Tr::tr("Folders, or files: %1").arg(importableSuffixes().join(u", ")),
                      minPaths);
    command.option("--id-column", "C", m_idColumn,
                   Tr::tr("The table's column of ids (default: found if clear)"));
    command.option("--text-column", "C", m_textColumn,
                   Tr::tr("The table's column of texts (default: found if clear)"));
    command.option("--name-column", "C", m_nameColumn,
                   Tr::tr("The table's column of writers' names (default: found if clear)"));
    command.option("--encoding", "E", m_encoding, Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.flag("--replace", m_replace,
                 Tr::tr("Let these texts replace others that have the same ids"));
}

ImportOptions ImportArguments::options() const
{
    return {.idColumn = m_idColumn.value_or(QString()),
            .textColumn = m_textColumn.value_or(QString()),
            .nameColumn = m_nameColumn.value_or(QString()),
            .encoding = m_encoding.value_or(QString()),
            .replace = m_replace};
}

} // namespace pairmark::cli
