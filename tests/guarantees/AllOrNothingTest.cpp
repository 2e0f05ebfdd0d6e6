#include "core/scale/Borrowing.h"
#include "core/store/Project.h"
#include "tests/guarantees/Class.h"

#include <QFile>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <format>
#include <set>

namespace pairmark::test {
namespace {

/// Watches every connection that the process opens. At one chosen write it saves the files as a
/// kill would leave them, and makes that statement fail.
class Saboteur {
public:
    explicit Saboteur(int strikeAt = -1)
        : m_strikeAt(strikeAt)
    {
        active = this;
        sqlite3_auto_extension(reinterpret_cast<void (*)()>(attach));
    }
    ~Saboteur() { sqlite3_reset_auto_extension(); }
    Q_DISABLE_COPY_MOVE(Saboteur)

    /// Each commit, the writes on either side of it, and a few from all along.
    std::set<int> weakPoints() const
    {
        std::set<int> points;
        for (const int commit : m_commits) {
            points.insert({commit - 1, commit, commit + 1});
        }
        for (int fifth = 1; fifth < 5; ++fifth) {
            points.insert(m_writes * fifth / 5);
        }
        points.erase(m_writes);
        return points;
    }

private:
    static int attach(sqlite3* connection)
    {
        sqlite3_trace_v2(connection, SQLITE_TRACE_STMT, onStatement, nullptr);
        sqlite3_progress_handler(
            connection, 1, [](void*) { return int(std::exchange(active->m_isArmed, false)); },
            nullptr);
        return SQLITE_OK;
    }

    static int onStatement(unsigned /*event*/, void* /*context*/, void* statement, void* text)
    {
        const std::string_view sql = static_cast<const char*>(text);
        const bool isCommit = sql == "COMMIT" && active->m_hasWritten;
        if (isCommit
            || (sqlite3_stmt_readonly(static_cast<sqlite3_stmt*>(statement)) == 0
                && !sql.starts_with("BEGIN"))) {
            active->onWrite(isCommit);
        }
        return 0;
    }

    void onWrite(bool isCommit)
    {
        m_hasWritten = !isCommit;
        if (isCommit) {
            m_commits.push_back(m_writes);
        }
        if (m_writes++ == m_strikeAt) {
            m_isArmed = true;
            for (const QString& ending : {u".pairmark"_s, u".pairmark-journal"_s}) {
                QFile::remove(u"killed"_s + ending);
                QFile::copy(u"p"_s + ending, u"killed"_s + ending);
            }
        }
    }

    static inline Saboteur* active = nullptr;

    int m_strikeAt;
    int m_writes = 0;
    bool m_hasWritten = false;
    bool m_isArmed = false;
    std::vector<int> m_commits;
};

/// A digest of each table, apart from caches and from what differs each time: dates and random
/// keys.
std::map<std::string, std::size_t> stateOf(const char* path)
{
    const SQLite::Database file(path, SQLite::OPEN_READWRITE);
    SQLite::Statement tables(file, R"(
        SELECT t.name, group_concat('quote("' || c.name || '")', ' || ')
        FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND t.name NOT IN ('fit', 'fitted_scores', 'divergence', 'revision')
          AND c.name NOT GLOB '*_at' AND c.name NOT IN ('digest', 'folded_name', 'changes')
        GROUP BY t.name)");
    std::map<std::string, std::size_t> state;
    while (tables.executeStep()) {
        const std::string name = tables.getColumn(0).getString();
        SQLite::Statement rows(file, std::format("SELECT group_concat({}) FROM {}",
                                                 tables.getColumn(1).getString(), name));
        rows.executeStep();
        state[name] = std::hash<std::string>()(rows.getColumn(0).getString());
    }
    return state;
}

class AllOrNothing : public Class {
protected:
    AllOrNothing() { start(); }

    /// Leaves the project as the operation does when nothing gets in its way.
    static void expectWhole(const std::string& name, const std::function<bool()>& succeeds)
    {
        const std::string original = read("p.pairmark");
        const auto before = stateOf("p.pairmark");
        std::set<int> points;
        {
            const Saboteur watching;
            ASSERT_TRUE(succeeds()) << name;
            points = watching.weakPoints();
        }
        const std::string finished = read("p.pairmark");
        const auto after = stateOf("p.pairmark");
        ASSERT_NE(before, after) << name;

        int failures = 0;
        for (const int point : points) {
            write("p.pairmark", original);
            {
                const Saboteur striking(point);
                failures += succeeds() ? 0 : 1;
            }
            for (const char* path : {"p.pairmark", "killed.pairmark"}) {
                const auto state = stateOf(path);
                EXPECT_TRUE(state == before || state == after)
                    << name << ", write " << point << ", " << path;
            }
        }
        EXPECT_GE(2 * failures, std::ssize(points)) << name;
        write("p.pairmark", finished);
    }

    void expectWhole(std::initializer_list<Words> commands)
    {
        for (const Words& words : commands) {
            expectWhole(testing::PrintToString(words), [&] { return attempt(words).code == 0; });
        }
    }
};

TEST_F(AllOrNothing, ChangesToItems)
{
    write("more.csv", "id,text\n131,\"" + letter(7) + "\"\n102,\"" + letter(8) + "\"\n");
    write("pairs.csv", "chosen,rejected\nA good and full answer.,A poor one.\n");
    write("columns.csv", "id,team\n101,red\n102,blue\n");
    expectWhole({{"items", "attach", "columns.csv", "--id-column", "id"},
                 {"items", "name", "101", "Sincerely Regards"},
                 {"items", "leave-out", "103"},
                 {"undo"},
                 {"redo"},
                 {"items", "include", "103"},
                 {"import", "more.csv", "--replace", "--text-column", "text"},
                 {"import-pairs", "pairs.csv"},
                 {"items", "erase", "104", "--yes"}});
}

TEST_F(AllOrNothing, ChangesToTheRubric)
{
    const Words features = columnOf(table("rubric"), "feature");
    const std::vector<Record> citations = table("citations");
    const Record& cited = citations.front();
    write("verdicts.csv", "first,second,overall,Wit\n101,102,A,B\n103,new,B,A\n");
    write("rubric.csv", "criterion,weight\nPoise,2\nPace,1\n");
    expectWhole({{"features", "split", cited.at("feature"), "Part", cited.at("wording")},
                 {"features", "move", cited.at("wording"), "--to", cited.at("feature")},
                 {"features", "drop", features[0]},
                 {"features", "rename", features[1], "Renamed"},
                 {"features", "merge", features[2], features[3]},
                 {"features", "unmerge", features[2]},
                 {"features", "weigh", features[4], "--weight", "2"},
                 {"features", "unweigh"},
                 {"features", "add", "Own"},
                 {"features", "import", "rubric.csv"},
                 {"fit", "--min-reliability", "0.6"},
                 {"review", "judge", "101", "102", "A"},
                 {"review", "undo"},
                 {"import-verdicts", "verdicts.csv"},
                 {"traits", "add", "Names the employer.", "Is polite."},
                 {"traits", "to-rubric", "1"},
                 {"traits", "remove", "2"}});
}

TEST_F(AllOrNothing, FreezingMarkingAndBorrowing)
{
    giveExamples(ranking());
    write("other.pairmark", read("p.pairmark"));
    ok({"features", "other.pairmark", "drop", table("rubric").front().at("feature")});
    ok({"freeze", "other.pairmark", "--name", "Theirs"});
    write("first.txt", "Well done.");
    write("second.txt", "Very well done.");
    expectWhole({{"freeze", "--max-tokens", "2000"},
                 {"marks", "give", "101=55", "102=60"},
                 {"marks", "scheme", "--out-of", "20"},
                 {"marks", "distribution", "18=50%, 12=50%"},
                 {"marks", "override", "103", "9", "--reason", "Late"},
                 {"marks", "withdraw", "103", "--reason", "Excused"},
                 {"feedback", "edit", "101", "first.txt"},
                 {"feedback", "edit", "101", "second.txt"},
                 {"feedback", "restore", "101", "1"}});
    expectWhole("borrowing", [] {
        return "no error" == errorOf([] {
                   Project project(u"p.pairmark"_s, Project::Access::Write);
                   borrowScale(project, u"other.pairmark"_s);
               });
    });
}

} // namespace
} // namespace pairmark::test
