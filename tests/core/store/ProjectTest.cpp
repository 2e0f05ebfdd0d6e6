#include "core/items/Items.h"
#include "core/rubric/Settings.h"
#include "core/store/Migrations.h"
#include "core/store/Query.h"
#include "tests/support/Workspace.h"

#include <QDir>

namespace pairmark::test {
namespace {

using Access = Project::Access;
using ProjectFile = Workspace;

const QString path = u"p.pairmark"_s;

TEST_F(ProjectFile, RemembersSettingsAndLeavesNoOtherFile)
{
    const Settings chosen{.task = u"Zoë's \"task\"; DROP TABLE items"_s,
                          .perItem = 14,
                          .judge = {.model = u"007"_s, .concurrency = 3, .maxCostUsd = 0.1},
                          .fit = {.lambda = 0.3}};
    {
        Project project(path, Access::Create);
        EXPECT_EQ(readSettings(project), Settings());
        writeSettings(project, chosen);
        EXPECT_EQ(QDir().entryList(QDir::Files | QDir::Hidden), QStringList{path});
    }
    Project project(path, Access::Write);
    EXPECT_EQ(readSettings(project), chosen);
    writeSettings(project, {});
    EXPECT_EQ(readSettings(project), Settings());
}

TEST_F(ProjectFile, AFailedTransactionLeavesNothing)
{
    Project project(path, Access::Create);
    const auto addTwice = [&] {
        addItem(project, {.identifier = u"a"_s});
        addItem(project, {.identifier = u"a"_s});
    };
    EXPECT_THAT(errorOf([&] { recordWork(project, addTwice); }), HasSubstr("UNIQUE"));
    EXPECT_TRUE(readItems(project).empty());
}

TEST_F(ProjectFile, HasOneWriterAndAnyNumberOfReaders)
{
    const Project writer(path, Access::Create);
    EXPECT_THAT(errorOf([] { Project(u"./p.pairmark"_s, Access::Write); }),
                HasSubstr("Another Pairmark is working"));
    EXPECT_THAT(ok({"status", "p.pairmark"}), HasSubstr("Items: 0"));
}

TEST_F(ProjectFile, ALockThatItsOwnerNeverFilledInDoesNotBlockIt)
{
    const QByteArray usualTemp = qgetenv("TMPDIR");
    qputenv("TMPDIR", QDir::currentPath().toLocal8Bit());
    auto first = std::make_unique<Project>(path, Access::Create);
    const QString lock = QDir().entryList({u"*.lock"_s}).value(0);
    first.reset();
    write(lock.toStdString(), "");
    EXPECT_EQ(errorOf([] { Project(path, Access::Write); }), "no error");
    qputenv("TMPDIR", usualTemp);
}

TEST_F(ProjectFile, OtherFilesAreRefusedUntouched)
{
    write("essay.txt", "This is an essay, and long enough to be read as a database's header.");
    Database(u"other.db"_s, {}).execute("CREATE TABLE theirs (x)");
    for (const std::string name : {"essay.txt", "other.db"}) {
        const std::string before = read(name);
        EXPECT_THAT(refusal({"import", name, "essay.txt"}), HasSubstr("is not a Pairmark project"));
        EXPECT_EQ(read(name), before);
    }
    write("empty.pairmark", "");
    EXPECT_THAT(refusal({"status", "empty.pairmark"}), HasSubstr("is not a Pairmark project"));
    EXPECT_THAT(refusal({"status", "missing.pairmark"}), HasSubstr("does not exist"));
    EXPECT_FALSE(exists("missing.pairmark"));
}

TEST_F(ProjectFile, ATruncatedFileIsCalledDamaged)
{
    {
        const Project created(path, Access::Create);
    }
    write("cut.pairmark", read("p.pairmark").substr(0, 10'000));
    EXPECT_THAT(refusal({"status", "cut.pairmark"}), HasSubstr("is damaged"));
}

TEST_F(ProjectFile, MigratesAfterABackupAndIsThenTooNewForThisRelease)
{
    {
        Project project(path, Access::Create);
        addItem(project, {.identifier = u"kept"_s});
        migrate(project,
                builtInMigrations() + QByteArrayList{"ALTER TABLE items ADD COLUMN extra TEXT"});
        EXPECT_EQ(readItems(project).at(0).identifier, u"kept"_s);
    }
    EXPECT_EQ(columnOf(table("items", "p.pairmark.v2.backup"), "item"), Words{"kept"});
    const std::string before = read("p.pairmark");
    EXPECT_THAT(refusal({"fit", "p.pairmark"}), HasSubstr("newer Pairmark"));
    EXPECT_EQ(read("p.pairmark"), before);
}

TEST_F(ProjectFile, AFailedMigrationChangesNothing)
{
    Project project(path, Access::Create);
    addItem(project, {.identifier = u"kept"_s});
    EXPECT_THAT(errorOf([&] {
                    migrate(project,
                            builtInMigrations() + QByteArrayList{"DELETE FROM items; NONSENSE"});
                }),
                HasSubstr("syntax"));
    EXPECT_EQ(table("items").size(), 1U);
}

TEST_F(ProjectFile, AnswersCannotBeChangedOrDeleted)
{
    ok({"demo", "."});
    Project project(u"sample.pairmark"_s, Access::Write);
    EXPECT_THAT(errorOf([&] { Query(project, "UPDATE answers SET content = ''").run(); }),
                HasSubstr("append-only"));
    EXPECT_THAT(errorOf([&] { Query(project, "DELETE FROM answers").run(); }),
                HasSubstr("append-only"));
}

} // namespace
} // namespace pairmark::test
