#include "core/store/Project.h"
#include "core/store/Query.h"
#include "tests/support/Judging.h"

#include <QDir>
#include <QProcess>

namespace pairmark::test {
namespace {

/// A folder of tests/released.
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest asks for both.
class ReleasedFormat : public Workspace, public testing::WithParamInterface<const char*> {
protected:
    ReleasedFormat() { write("p.pairmark", stored("project.pairmark")); }

    static std::string stored(const std::string& name)
    {
        return read(builtProgram("released/").toStdString() + GetParam() + "/" + name);
    }
};

TEST_P(ReleasedFormat, OpensWhole)
{
    for (const std::string name :
         {"citations", "items", "marks", "overrides", "rubric", "scores", "verdicts"}) {
        const std::vector<Record> then = recordsIn(stored(name + ".csv"));
        // A later release may add columns.
        for (const auto& [column, cell] : then.at(0)) {
            EXPECT_EQ(columnOf(table(name), column), columnOf(then, column))
                << name << ' ' << column;
        }
    }
    const Json status = Json::parse(ok({"status", "p.pairmark", "--json"}));
    const Json then = Json::parse(stored("status.json"));
    for (const auto& [key, value] : then.items()) {
        EXPECT_EQ(status[key], value) << key;
    }
    EXPECT_EQ(ok({"feedback", "p.pairmark", "show", "s1-3"}), stored("feedback.txt"));
    EXPECT_THAT(ok({"traits", "p.pairmark"}), HasSubstr("Names the employer."));
    EXPECT_THAT(ok({"why", "p.pairmark", "s2-0"}), HasSubstr(" of 20"));
}

TEST_P(ReleasedFormat, CanBeWorkedOn)
{
    const Words frozen = columnOf(table("scores"), "overall");
    const std::vector<Record> marks = table("marks");
    ok({"marks", "p.pairmark", "examples"});
    EXPECT_THAT(ok({"undo", "p.pairmark"}), HasSubstr("change the marking"));
    EXPECT_EQ(table("marks"), marks);
    writeLetters("late", 1, 7);
    ok({"score", "p.pairmark", "late"});
    Words now = columnOf(table("scores"), "overall");
    EXPECT_NE(now.back(), "");
    now.pop_back();
    EXPECT_EQ(now, frozen);
}

TEST_P(ReleasedFormat, IsBackedUpOnceAndKeepsItsOwnVerdictsWhenItIsOutdated)
{
    EXPECT_THAT(ok({"report", "p.pairmark", "s1-3"}), HasSubstr("as the judge saw it"));
    ok({"review", "p.pairmark", "judge", "s1-4", "s1-5", "A"});
    EXPECT_THAT(
        columnOf(table("verdicts"), "first"),
        testing::UnorderedElementsAreArray(columnOf(recordsIn(stored("verdicts.csv")), "first")));
    EXPECT_EQ(QDir().entryList({u"*.backup"_s}), QStringList{u"p.pairmark.v1.backup"_s});
    ok({"items", "p.pairmark", "erase", "s1-3", "--yes"});
    EXPECT_FALSE(exists("p.pairmark.v1.backup"));
}

TEST_P(ReleasedFormat, HidesAKnownNameAtOnceAndTheRestOnRequest)
{
    // As if the release had missed both.
    {
        SQLite::Database file("p.pairmark", SQLite::OPEN_READWRITE);
        const std::string text =
            file.execAndGet("SELECT blinded_text FROM items WHERE identifier = 's1-3'");
        const std::string body =
            file.execAndGet("SELECT body FROM texts WHERE id = " + text).getString()
            + "\nAsk for Quillon.\nNationality: Peruvian";
        const QByteArray digest = sha256(QByteArray::fromStdString(body));
        SQLite::Statement update(file, "UPDATE texts SET body = ?, digest = ? WHERE id = " + text);
        update.bind(1, body);
        update.bind(2, digest.constData(), int(digest.size()));
        update.exec();
        file.exec("UPDATE items SET name = 'Quillon Varga' WHERE identifier = 's1-3'");
    }
    const auto answered = [this] {
        return Json::parse(ok({"status", "p.pairmark", "--json"}))["comparisons"]["answered"];
    };
    const Json paid = Json::parse(stored("status.json"))["comparisons"]["answered"];
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "s1-3"}),
                HasSubstr("Ask for [name].\nNationality: Peruvian"));
    EXPECT_THAT(ok({"items", "p.pairmark", "blind"}),
                AllOf(HasSubstr("out of 1 text "), HasSubstr(" calls; cost")));
    EXPECT_EQ(answered(), paid);

    const Words frozen = columnOf(table("scores"), "overall");
    ok({"items", "p.pairmark", "blind", "--yes"});
    EXPECT_THAT(ok({"items", "p.pairmark", "show", "s1-3"}), Not(HasSubstr("Peruvian")));
    EXPECT_LT(answered(), paid);
    EXPECT_EQ(columnOf(table("scores"), "overall"), frozen);
    ok({"undo", "p.pairmark"});
    EXPECT_EQ(answered(), paid);
}

TEST_P(ReleasedFormat, IsReadFromACopyWhileItIsLocked)
{
    QFile::remove(u"p.pairmark"_s);
    const Project holder(u"p.pairmark"_s, Project::Access::Create);
    write("p.pairmark", stored("project.pairmark"));
    EXPECT_EQ(columnOf(table("marks"), "mark"), columnOf(recordsIn(stored("marks.csv")), "mark"));
    EXPECT_EQ(read("p.pairmark"), stored("project.pairmark"));
}

TEST_P(ReleasedFormat, IsMigratedOnceByProcessesThatOpenItAtOnce)
{
    for (int round = 0; round < 5; ++round) {
        write("p.pairmark", stored("project.pairmark"));
        std::array<QProcess, 3> readers;
        for (QProcess& reader : readers) {
            reader.start(builtProgram(PAIRMARK_CLI), {u"export"_s, u"p.pairmark"_s, u"marks"_s});
        }
        for (QProcess& reader : readers) {
            reader.waitForFinished(120'000);
            EXPECT_EQ(columnOf(recordsIn(reader.readAllStandardOutput().toStdString()), "mark"),
                      columnOf(recordsIn(stored("marks.csv")), "mark"))
                << reader.readAllStandardError().toStdString();
        }
        EXPECT_EQ(QDir().entryList({u"*.backup"_s}), QStringList{u"p.pairmark.v1.backup"_s});
        QFile::remove(u"p.pairmark.v1.backup"_s);
    }
}

TEST_P(ReleasedFormat, AsksAboutALateItemExactlyAsItsReleaseDid)
{
    const auto questions = [] {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        return Query(project, R"(SELECT count(DISTINCT item) || ' items, ' || count(DISTINCT
            json_array(prompt, instructions, schema, passages -> 0, passages -> 1)) || ' question'
            FROM trials JOIN requests ON id = request)")
            .first<std::string>();
    };
    EXPECT_EQ(questions(), "1 items, 1 question");
    writeLetters("late", 1, 7);
    ok({"score", "p.pairmark", "late"});
    EXPECT_EQ(questions(), "2 items, 1 question");
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedFormat, testing::Values("format-1"));

} // namespace
} // namespace pairmark::test
