#include "core/store/Exports.h"

#include "core/base/Csv.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/formats/office/XlsxWriter.h"
#include "core/store/Project.h"

#include <QFileInfo>

namespace pairmark {

void requireNotAProject(const QString& path, const Project& project)
{
    if (QFileInfo(path) == QFileInfo(project.path())
        || path.endsWith(u".pairmark", Qt::CaseInsensitive)) {
        throw inputError(
            Tr::tr("%1 is a project's name; export to another file.").arg(shownPath(path)));
    }
}

void saveTable(const QString& path, const Project& project, const TableFiller& fill)
{
    requireNotAProject(path, project);
    if (path.endsWith(u".xlsx", Qt::CaseInsensitive)) {
        XlsxWriter workbook;
        fill(workbook);
        writeFile(path, workbook.finish());
        return;
    }
    CsvWriter table;
    fill(table);
    QByteArray csv = table.utf8();
    // Excel garbles accents without a byte-order mark, but simple scripts trip over one.
    if (std::ranges::any_of(std::as_const(csv), [](char byte) { return uchar(byte) > 127; })) {
        csv.prepend("\xEF\xBB\xBF");
    }
    writeFile(path, csv);
}

void saveFindings(const Findings& findings, const QString& path, const Project& project)
{
    if (isReportPath(path)) {
        saveReport(findings.report, path);
    } else {
        saveTable(path, project, findings.fill);
    }
}

} // namespace pairmark
