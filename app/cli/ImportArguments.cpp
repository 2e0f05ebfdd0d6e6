#include "app/cli/ImportArguments.h"

#include "core/formats/Documents.h"
#include "core/items/import/Import.h"
#include "core/items/import/Sources.h"

#include <QFile>

namespace pairmark::cli {

namespace {

QString readStandardInput(const QString& encoding)
{
    QFile input;
    QByteArray bytes;
    for (bool hasMore = input.open(stdin, QIODevice::ReadOnly);
         hasMore && bytes.size() <= limits::tableBytes;) {
        const QByteArray part = input.read(1 << 20);
        bytes += part;
        hasMore = !part.isEmpty();
    }
    try {
        return bytes.size() > limits::tableBytes ? throw Unreadable::tooLarge(limits::tableBytes)
                                                 : textOf(bytes, encoding);
    } catch (const Unreadable& problem) {
        throw inputError(problem.about(Tr::tr("Standard input")));
    }
}

} // namespace

void ImportArguments::declare(const Command& command, int minPaths)
{
    command.arguments(
        "PATH", m_paths,
        Tr::tr("Folders, - for standard input, or files: %1").arg(importableSuffixes().join(u", ")),
        minPaths);
    command.option("--id-column", "C", m_idColumn,
                   Tr::tr("The table's column of ids (default: found if clear)"));
    command.option("--text-column", "C", m_textColumn,
                   Tr::tr("The table's column of texts, or several with commas between them "
                          "(default: found if clear)"));
    command.option("--name-column", "C", m_nameColumn,
                   Tr::tr("The table's column of writers' names (default: found if clear)"));
    command.option("--sheet", "S", m_sheet,
                   Tr::tr("The workbook's sheet (default: found if clear)"));
    command.option(
        "--split", "HOW", m_split,
        Tr::tr("Cut a PDF into items: bookmarks, \"every 2\" or ranges such as 1-2,3,4-6"));
    command.flag("--keep-names", m_keepsNames,
                 Tr::tr("Let the judge see names and contact details"));
    command.option("--encoding", "E", m_encoding, Tr::tr("Such as windows-1252 (default UTF-8)"));
    command.flag("--replace", m_replace,
                 Tr::tr("Let these texts replace others that have the same ids"));
}

ImportOptions ImportArguments::options() const
{
    return {.idColumn = m_idColumn.value_or(QString()),
            .textColumn = m_textColumn.value_or(QString()),
            .nameColumn = m_nameColumn.value_or(QString()),
            .sheet = m_sheet.value_or(QString()),
            .encoding = m_encoding.value_or(QString()),
            .split = m_split.value_or(QString()),
            .keepsNames = m_keepsNames,
            .replace = m_replace};
}

Intake ImportArguments::read(const QString& project, Console& console) const
{
    const ImportOptions chosen = withEarlierImports(project, options());
    return m_paths == QStringList{u"-"_s}
               ? readPasted(readStandardInput(chosen.encoding), chosen, console)
               : readSources(m_paths, chosen, console);
}

} // namespace pairmark::cli
