#pragma once

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QMap>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <atomic>

/// Lets GoogleTest print Qt's strings.
inline void PrintTo(const QString& text, std::ostream* out) // NOLINT(readability-identifier-naming)
{
    *out << '"' << text.toStdString() << '"';
}

namespace pairmark::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Words = std::vector<std::string>;
/// A CSV row, by column name.
using Record = std::map<std::string, std::string>;

std::vector<Record> recordsIn(const std::string& csv);
Words columnOf(const std::vector<Record>& records, const std::string& name);

/// The message of the Error that `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);

/// A scratch folder that is also the working directory, and the command line to use in it.
class Workspace : public testing::Test {
protected:
    struct Output {
        int code = 0;
        std::string out;
        std::string err;
    };

    Workspace();
    ~Workspace() override;

    static void write(const std::string& name, const std::string& contents);
    static std::string read(const std::string& name);
    static bool exists(const std::string& name);
    /// Writes the sample's first letters as text files.
    static void writeLetters(const std::string& folder, int count, int seed = 1);

    Output cli(const Words& arguments);
    /// Expects success, and returns standard output.
    std::string ok(const Words& arguments);
    /// Expects failure, and returns the last line of standard error.
    std::string refusal(const Words& arguments);
    std::vector<Record> table(const std::string& name, const std::string& project = "p.pairmark");

    std::atomic<bool> interrupted = false;

private:
    QTemporaryDir m_folder;
    QString m_previousFolder;
};

} // namespace pairmark::test
