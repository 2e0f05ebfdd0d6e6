#include "core/base/Monitor.h"
#include "core/items/ItemEdits.h"
#include "core/marks/MarkEdits.h"
#include "core/rubric/scores/LiveFit.h"
#include "core/scale/published/Published.h"
#include "core/store/Erasure.h"
#include "core/store/Parts.h"
#include "core/store/Query.h"
#include "core/store/Texts.h"
#include "core/store/Undo.h"
#include "tests/guarantees/Class.h"

#include <set>

namespace pairmark::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Operations : public Class {
protected:
    Operations() { start(); }

    static Changes changesOf(const std::function<void(Project&)>& work)
    {
        Monitor quiet;
        return workOn(u"p.pairmark"_s, Project::Access::Write, quiet, work);
    }

    static void markOne(Project& project)
    {
        Monitor quiet;
        giveMarks(project, publishedOrUnscored(project, quiet), {{u"101"_s, u"50"_s}});
    }

    static bool hasStoredFit()
    {
        Project project(u"p.pairmark"_s, Project::Access::Read);
        return readFit(project).has_value();
    }
};

/// Each as "table.column", of those whose declared type is like one of the two.
std::set<std::string> columnsOf(Project& project, const char* type, const char* otherType)
{
    return Query(project, R"(SELECT t.name || '.' || c.name
        FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND (c.type LIKE ? OR c.type LIKE ?))",
                 type, otherType)
               .all<std::string>()
           | std::ranges::to<std::set>();
}

std::set<std::string> columnsThatErasureMisses(Project& project)
{
    std::set<std::string> missed = columnsOf(project, "%", "%");
    std::erase_if(missed, [numbers = columnsOf(project, "INTEGER", "REAL")](
                              const std::string& column) { return numbers.contains(column); });
    for (const ErasurePart& part : registered<ErasurePart>()) {
        for (const Columns& listed : {part.cleared, part.kept}) {
            for (const std::string_view column : listed) {
                EXPECT_EQ(missed.erase(std::string(column)), 1U)
                    << column << " is listed twice, or is no such column";
            }
        }
    }
    return missed;
}

using RegisteredParts = Workspace;

TEST_F(RegisteredParts, ErasureAccountsForEveryColumnOfText)
{
    Project project(u"p.pairmark"_s, Project::Access::Create);
    EXPECT_THAT(columnsThatErasureMisses(project), IsEmpty());

    project.database().execute("ALTER TABLE items ADD COLUMN nickname TEXT");
    EXPECT_THAT(columnsThatErasureMisses(project), ElementsAre("items.nickname"));
}

TEST_F(RegisteredParts, ErasureClearsEveryTableThatRefersToItems)
{
    std::string removal;
    std::ranges::for_each(registered<ErasurePart>(),
                          [&](const ErasurePart& part) { removal += part.remove; });
    Project project(u"p.pairmark"_s, Project::Access::Create);
    const Words tables =
        Query(project, R"(SELECT name FROM sqlite_schema, pragma_foreign_key_list(name) AS key
        WHERE key."table" = 'items')")
            .all<std::string>();
    EXPECT_THAT(tables, testing::Contains("overrides"));
    for (const std::string& table : tables) {
        // A log that is never deleted from lets go of the item instead.
        EXPECT_THAT(removal, testing::AnyOf(HasSubstr("DELETE FROM " + table + " WHERE"),
                                            testing::ContainsRegex("UPDATE " + table
                                                                   + " SET [^;]* item = NULL")));
    }
}

TEST_F(RegisteredParts, DependOnlyOnWhatTheFileHas)
{
    const Words settings{"estimator", "job", "lambda", "min_reliability", "preset_reliability"};
    Project project(u"p.pairmark"_s, Project::Access::Create);
    Changes all;
    all.columns.insert_range(columnsOf(project, "%", "%"));
    std::ranges::for_each(settings,
                          [&](const std::string& name) { all.columns.insert("settings." + name); });
    const auto check = [&](const auto& part) {
        for (const std::string_view input : part.inputs) {
            EXPECT_TRUE(all.touches({input})) << input;
        }
    };
    std::ranges::for_each(registered<Follower>(), check);
    std::ranges::for_each(registered<Cache>(), check);
}

TEST_F(Operations, SayWhatTheyChanged)
{
    const auto name = [](Project& project) { nameWriter(project, u"101"_s, u"Zed Quux"_s); };
    const Changes named = changesOf(name);
    EXPECT_THAT(named.columns, ElementsAre("item_details.is_named_by_user", "items.name"));
    EXPECT_NE(named.from, named.to);

    const Changes undone =
        changesOf([](Project& project) { takeEditStep(project, EditStep::Undo); });
    EXPECT_EQ(undone.columns, named.columns);
    EXPECT_EQ(undone.from, named.to);

    const Changes marked = changesOf(markOne);
    EXPECT_TRUE(marked.touches({"examples"}));
    EXPECT_TRUE(marked.isWithin({"examples"}));

    const Changes none = changesOf([](Project&) {});
    EXPECT_TRUE(none.isEmpty());
    EXPECT_EQ(none.from, none.to);
}

TEST_F(Operations, DiscardTheFitOnlyIfItRestsOnWhatChanged)
{
    Project project(u"p.pairmark"_s, Project::Access::Write);
    markOne(project);
    nameWriter(project, u"101"_s, u"Zed Quux"_s);
    EXPECT_TRUE(readFit(project));

    perform(project, u"a change that knows nothing of fits"_s,
            [&] { Query(project, "UPDATE features SET choice = 'drop' WHERE id = 2").run(); });
    EXPECT_FALSE(readFit(project));

    Monitor quiet;
    prepareForReaders(project, quiet);
    EXPECT_TRUE(readFit(project));
    takeEditStep(project, EditStep::Undo);
    EXPECT_FALSE(readFit(project));
}

TEST_F(Operations, LeaveAFitForTheReadersWhoComeNext)
{
    writeLetters("more", 2, 9);
    write("verdicts.csv", "first,second,overall\n101,102,A\n");
    for (const Words& command : {Words{"import", "more"},
                                 {"items", "leave-out", "103"},
                                 {"undo"},
                                 {"import-verdicts", "verdicts.csv"},
                                 {"compare", "--per-item", "14"},
                                 {"group"},
                                 {"items", "erase", "104", "--yes"}}) {
        go(command);
        EXPECT_TRUE(hasStoredFit()) << command[0];
    }
}

TEST_F(Operations, VerdictsOfARunThatWasStoppedShowAsAChangeSinceTheFreeze)
{
    go({"freeze"});
    go({"compare", "--task", "Another task", "--offline"});
    server.intercept([this, calls = std::make_shared<std::atomic<int>>()](const auto&) {
        interrupted = interrupted || ++*calls == 100;
        return Response();
    });
    EXPECT_EQ(attempt({"compare", "--concurrency", "1"}).code, 130);
    interrupted = false;
    EXPECT_THAT(said({"export", "scores"}), HasSubstr("Since “v1” was frozen"));
}

TEST_F(Operations, APresetThatThisReleaseLacksIsRefusedBeforeAnyPageNeedsIt)
{
    Database(u"p.pairmark"_s, {}).execute("REPLACE INTO settings VALUES ('preset', 'theses')");
    EXPECT_THAT(refusal({"status", "p.pairmark"}), HasSubstr("no preset “theses”"));
}

TEST_F(Operations, NeitherAReaderNorASnapshotCanWrite)
{
    const std::string before = read("p.pairmark");
    Project reader(u"p.pairmark"_s, Project::Access::Read);
    reader.copyTo(u"copy.pairmark"_s);
    EXPECT_THAT(errorOf([&] { storeText(reader, u"new"_s); }), HasSubstr("read-only"));

    Project writer(u"p.pairmark"_s, Project::Access::Write);
    EXPECT_THROW(snapshot(writer, [&] { storeText(writer, u"new"_s); }), std::logic_error);
    EXPECT_TRUE(read("p.pairmark") == before);
}

TEST_F(Operations, AnswersThatAKilledRunLeftCountForAReaderWhoWritesNothing)
{
    const std::vector<Record> scores = table("scores");
    const std::string whole = read("p.pairmark");
    Database(u"p.pairmark"_s, {}).execute(R"(
        UPDATE comparisons SET verdicts = NULL, checksum = checksum(NULL)
        WHERE question IN (SELECT id FROM questions WHERE NOT is_open))");
    ASSERT_FALSE(read("p.pairmark") == whole);
    Database(u"p.pairmark"_s, {}).execute("DELETE FROM fit");
    const std::string killed = read("p.pairmark");

    EXPECT_EQ(table("scores"), scores);
    go({"status"});
    go({"report"});
    EXPECT_TRUE(read("p.pairmark") == killed);

    go({"marks", "give", "101=50"});
    EXPECT_TRUE(hasStoredFit());
    EXPECT_EQ(table("scores"), scores);
}

} // namespace
} // namespace pairmark::test
