#include "core/stats/Random.h"
#include "core/store/Project.h"
#include "tests/support/Judging.h"

#include <QDir>
#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>
#include <ranges>

namespace pairmark::test {
namespace {

/// The project file and its surroundings at their worst.
class HardFiles : public Judging {
protected:
    /// Runs the real program, after `prepare` has run in its process.
    static Output spawn(const Words& arguments, const std::function<void()>& prepare,
                        const QStringList& environment = {})
    {
        QProcess process;
        process.setChildProcessModifier(prepare);
        process.setEnvironment(QProcess::systemEnvironment() + environment);
        const auto words = arguments | std::views::transform(&QString::fromStdString)
                           | std::ranges::to<QStringList>();
        process.start(builtProgram(PAIRMARK_CLI), words);
        EXPECT_TRUE(process.waitForFinished(120'000)) << process.errorString().toStdString();
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }
};

TEST_F(HardFiles, ACorruptedOrTruncatedProjectWorksOrIsCalledDamaged)
{
    const std::string whole =
        read(builtProgram("released/format-1/project.pairmark").toStdString());
    int refusals = 0;
    for (int seed = 0; seed < 60; ++seed) {
        stats::Random random(seed);
        std::string bytes = whole;
        for (int flip = 0; flip < 1 << (seed % 9); ++flip) {
            bytes[100 + random.below(int(bytes.size()) - 100)] = char(random.below(256));
        }
        bytes.resize(seed % 10 == 9 ? 1 + random.below(int(bytes.size())) : bytes.size());
        for (const Words& command : {Words{"status"},
                                     {"export", "marks"},
                                     {"why", "s1-3"},
                                     {"fit"},
                                     {"undo"},
                                     {"report", "s1-3"},
                                     {"audit"}}) {
            write("d.pairmark", bytes);
            Words words = command;
            words.insert(words.begin() + 1, "d.pairmark");
            const Output output = cli(words);
            EXPECT_THAT(output.err,
                        AllOf(Not(HasSubstr("unexpectedly")), Not(HasSubstr("Cannot use"))))
                << seed << ' ' << command[0];
            refusals += output.code == 0 ? 0 : 1;
        }
    }
    EXPECT_GT(refusals, 40);
}

TEST_F(HardFiles, AReadOnlyProjectOfAnEarlierFormatStillExports)
{
    const auto released = [](const char* name) {
        return read(builtProgram("released/format-1/").toStdString() + name);
    };
    write("old.pairmark", released("project.pairmark"));
    QFile::setPermissions(u"old.pairmark"_s, QFile::ReadOwner);
    const Output output = spawn({"export", "old.pairmark", "scores"},
                                [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
    EXPECT_EQ(columnOf(recordsIn(output.out), "overall"),
              columnOf(recordsIn(released("scores.csv")), "overall"));
    EXPECT_TRUE(read("old.pairmark") == released("project.pairmark"));
    EXPECT_FALSE(exists("old.pairmark.v1.backup"));
}

TEST_F(HardFiles, AReadOnlyProjectCanBeReadAndSaysWhyItCannotBeChanged)
{
    ok(command("run"));
    const std::string before = read("p.pairmark");
    QFile::setPermissions(u"p.pairmark"_s, QFile::ReadOwner);
    // The superuser may write anything, unless it gives up the right to ignore permissions.
    const auto asUser = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
    EXPECT_EQ(spawn({"export", "p.pairmark", "scores"}, asUser).out,
              ok({"export", "p.pairmark", "scores"}));
    EXPECT_THAT(spawn({"freeze", "p.pairmark"}, asUser).err, HasSubstr("is read-only"));

    const int sent = calls();
    EXPECT_THAT(spawn({"run", "p.pairmark", "--per-item", "20"}, asUser).err,
                HasSubstr("is read-only"));
    EXPECT_EQ(calls(), sent);
    EXPECT_EQ(read("p.pairmark"), before);
}

TEST_F(HardFiles, AFullDiskStopsARunWhichThenGoesOn)
{
    const rlimit room{read("p.pairmark").size() + 70'000, RLIM_INFINITY};
    const Output full =
        spawn(command("compare", {"--per-item", "20", "--concurrency", "2"}), [&room] {
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &room);
        });
    EXPECT_EQ(full.code, 1);
    EXPECT_THAT(full.err, HasSubstr("full"));
    EXPECT_GT(comparisons("answered"), 0);

    ok({"compare", "p.pairmark"});
    EXPECT_EQ(comparisons("answered"), 120);
    EXPECT_LE(calls(), 120 + 4);
}

TEST_F(HardFiles, AFullDiskLeavesAnEarlierExportAsItWas)
{
    writeLetters("more", 30, 2);
    ok({"import", "p.pairmark", "more"});
    ok(command("run"));
    // A short table, a long one and a workbook.
    for (const auto& [table, name] :
         {std::pair("rubric", "a.csv"), {"items", "b.csv"}, {"items", "c.xlsx"}}) {
        write(name, "Last week's");
        const Output full = spawn({"export", "p.pairmark", table, "-o", name}, [] {
            const rlimit room{100, RLIM_INFINITY};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &room);
        });
        EXPECT_EQ(full.code, 1) << name;
        EXPECT_THAT(full.err, Not(HasSubstr("Unknown error")));
        EXPECT_EQ(read(name), "Last week's");
    }
}

TEST_F(HardFiles, ASecondProcessMayReadButNotWrite)
{
    const Project writer(u"p.pairmark"_s, Project::Access::Write);
    EXPECT_THAT(spawn(command("run"), [] {}).err, HasSubstr("Another Pairmark is working"));
    EXPECT_THAT(spawn({"status", "p.pairmark"}, [] {}).out, HasSubstr("Items: 12"));
    EXPECT_EQ(calls(), 0);
}

TEST_F(HardFiles, APathMayBeInAnyScriptEvenInTheCLocale)
{
    const std::string folder = "Élèves 学生 #1?%20 ש";
    const QStringList plain{u"LC_ALL=C"_s};
    writeLetters(folder, 12);
    const std::string project = folder + "/répét.pairmark";
    EXPECT_EQ(spawn({"import", project, folder}, [] {}, plain).out, "Added 12 items.\n");
    ok({"run", project, "--task", "Letters", "--endpoint", server.endpoint(), "--model", "m"});
    EXPECT_EQ(spawn({"report", project, "-o", folder + "/报告.pdf"}, [] {}, plain).code, 0);
    EXPECT_TRUE(exists(folder + "/报告.pdf"));
}

TEST_F(HardFiles, ADecimalCommaChangesWhatPeopleReadAndNothingThatScriptsDo)
{
    const QStringList french{u"LC_ALL=fr_FR.UTF-8"_s};
    EXPECT_EQ(spawn(command("run", {"--preset", "essays"}), [] {}, french).code, 0);
    EXPECT_THAT(spawn(
                    {"fit", "p.pairmark", "--min-reliability", "0,45"}, [] {}, french)
                    .out,
                AllOf(HasSubstr("0,45"), HasSubstr("Fiabilité")));
    EXPECT_EQ(
        spawn(
            {"marks", "p.pairmark", "scheme", "--out-of", "20", "--step", "0,5"}, [] {}, french)
            .code,
        0);
    EXPECT_EQ(
        spawn({"marks", "p.pairmark", "distribution", "15,5=50, 8,5=50"}, [] {}, french).code, 0);
    for (const Words& words : {Words{"export", "p.pairmark", "scores"},
                               {"export", "p.pairmark", "marks"},
                               {"export", "p.pairmark", "rubric"},
                               {"status", "p.pairmark", "--json"}}) {
        EXPECT_EQ(spawn(words, [] {}, french).out, ok(words));
    }
    EXPECT_THAT(columnOf(table("marks"), "mark"), testing::Contains(testing::EndsWith(".500")));
}

} // namespace
} // namespace pairmark::test
