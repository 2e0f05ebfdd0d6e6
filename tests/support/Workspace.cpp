#include "tests/support/Workspace.h"

#include "app/cli/CommandLine.h"
#include "core/base/Csv.h"
#include "core/sample/Letters.h"

#include <QDir>
#include <QProcess>

#include <ranges>
#include <sstream>

namespace pairmark::test {

std::vector<Record> recordsIn(const std::string& csv)
{
    const std::vector<TableRow> rows =
        parseCsv(csv.starts_with("\xEF\xBB\xBF") ? csv.substr(3) : csv, ',').rows;
    std::vector<Record> records;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        EXPECT_EQ(rows[row].cells.size(), rows[0].cells.size());
        Record& record = records.emplace_back();
        for (int column = 0; column < rows[0].cells.size(); ++column) {
            record[rows[0].cells[column].toStdString()] =
                rows[row].cells.value(column).toStdString();
        }
    }
    return records;
}

Words columnOf(const std::vector<Record>& records, const std::string& name)
{
    Words cells;
    for (const Record& record : records) {
        cells.push_back(record.at(name));
    }
    return cells;
}

std::string errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

Workspace::Workspace()
    : m_previousFolder(QDir::currentPath())
{
    QDir::setCurrent(m_folder.path());
}

Workspace::~Workspace()
{
    QDir::setCurrent(m_previousFolder);
    qunsetenv("PAIRMARK_API_KEY");
}

void Workspace::write(const std::string& name, const std::string& contents)
{
    const QFileInfo file(QString::fromStdString(name));
    QDir().mkpath(file.path());
    writeFile(file.filePath(), QByteArray::fromStdString(contents));
}

std::string Workspace::read(const std::string& name)
{
    return readFile(QString::fromStdString(name)).toStdString();
}

bool Workspace::exists(const std::string& name)
{
    return QFileInfo::exists(QString::fromStdString(name));
}

void Workspace::writeLetters(const std::string& folder, int count, int seed)
{
    for (const sample::Letter& letter : sample::writeLetters(count, seed)) {
        write(folder + "/" + letter.identifier.toStdString() + ".txt", letter.text.toStdString());
    }
}

Workspace::Output Workspace::cli(const Words& arguments)
{
    const auto words =
        arguments | std::views::transform(&QString::fromStdString) | std::ranges::to<QStringList>();
    if (const QString program = qEnvironmentVariable("PAIRMARK_TESTED_CLI"); !program.isEmpty()) {
        QProcess process;
        process.start(program, words);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console(out, err, false, interrupted);
    const int code = cli::runCommandLine(words, console);
    return {code, out.str(), err.str()};
}

std::string Workspace::ok(const Words& arguments)
{
    const Output output = cli(arguments);
    EXPECT_EQ(output.code, 0) << output.err;
    return output.out;
}

std::string Workspace::refusal(const Words& arguments)
{
    const Output output = cli(arguments);
    EXPECT_NE(output.code, 0) << output.out;
    return QString::fromStdString(output.err).trimmed().section(u'\n', -1).toStdString();
}

std::vector<Record> Workspace::table(const std::string& name, const std::string& project)
{
    return recordsIn(ok({"export", project, name}));
}

} // namespace pairmark::test
