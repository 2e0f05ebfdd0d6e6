#include "core/project/Operation.h"

#include "core/project/Query.h"

#include <QScopeGuard>

#include <sqlite3.h>

#include <memory>
#include <set>

namespace pairmark {
namespace {

constexpr int maxEdits = 200;

/// Records the rows that change, with SQLite's session extension.
class Recorder {
public:
    explicit Recorder(Project& project)
        : m_database(project.database())
        , m_ignored(std::from_range,
                    Query(project, "SELECT name FROM outside_undo").all<std::string>())
    {
        m_database.require(
            sqlite3session_create(m_database.handle(), "main", std::out_ptr(m_session)));
        const auto isRecorded = [](void* self, const char* table) {
            return int(!static_cast<Recorder*>(self)->m_ignored.contains(table));
        };
        sqlite3session_table_filter(m_session.get(), isRecorded, this);
    }

    /// Never null, which would be stored as a command that cannot be undone.
    QByteArray changes() const
    {
        int size = 0;
        void* bytes = nullptr;
        const auto release = qScopeGuard([&] { sqlite3_free(bytes); });
        m_database.require(sqlite3session_changeset(m_session.get(), &size, &bytes));
        return size == 0 ? QByteArray("") : QByteArray(static_cast<const char*>(bytes), size);
    }

private:
    struct Deleter {
        void operator()(sqlite3_session* session) const { sqlite3session_delete(session); }
    };

    Database& m_database;
    std::set<std::string, std::less<>> m_ignored;
    std::unique_ptr<sqlite3_session, Deleter> m_session;
};

/// Rows are exactly as the command left them, unless another program has been at the file. The
/// exception is a trigger's row, which the trigger has just made again.
int resolveConflict(void* /*context*/, int kind, sqlite3_changeset_iter* change)
{
    const char* table = nullptr;
    int columns = 0;
    int action = 0;
    int isFromTrigger = 0;
    if (kind != SQLITE_CHANGESET_FOREIGN_KEY) {
        sqlite3changeset_op(change, &table, &columns, &action, &isFromTrigger);
    }
    return isFromTrigger != 0 ? SQLITE_CHANGESET_OMIT : SQLITE_CHANGESET_ABORT;
}

struct Edit {
    qint64 id = 0;
    QString label;
    bool canBeUndone = false;
};

std::optional<Edit> nextEdit(Project& project, EditStep step)
{
    Query query(project, step == EditStep::Undo
                             ? "SELECT id, label, typeof(changes) = 'blob' FROM edits WHERE NOT "
                               "is_undone ORDER BY id DESC"
                             : "SELECT id, label, 1 FROM edits WHERE is_undone ORDER BY id");
    if (!query.next()) {
        return std::nullopt;
    }
    Edit edit;
    query.into(edit.id, edit.label, edit.canBeUndone);
    return edit;
}

} // namespace

class Operation {
public:
    static void run(Project& project, const QString& label, bool isForGood,
                    const std::function<void()>& work)
    {
        project.transact([&] {
            if (project.m_transaction) {
                runWithin(*project.m_transaction, project, label, isForGood, work);
            }
        });
    }

private:
    static void runWithin(Project::Transaction& transaction, Project& project, const QString& label,
                          bool isForGood, const std::function<void()>& work)
    {
        if (Operation* outer = transaction.operation) {
            outer->m_isForGood = outer->m_isForGood || isForGood;
            work();
            return;
        }
        Operation operation;
        operation.m_isForGood = isForGood;
        transaction.operation = &operation;
        const auto end = qScopeGuard([&] { transaction.operation = nullptr; });
        const auto recorder = isForGood ? nullptr : std::make_unique<Recorder>(project);
        work();
        if (recorder && !operation.m_isForGood) {
            const QByteArray changes = recorder->changes();
            Query(project, "DELETE FROM edits WHERE is_undone").run();
            const auto id =
                Query(project, "INSERT INTO edits (label, changes) VALUES (?, ?)", label, changes)
                    .insert<qint64>();
            Query(project, "DELETE FROM edits WHERE id <= ?", id - maxEdits).run();
        } else {
            logForGood(project, label);
        }
        transaction.isLogged = true;
    }

    bool m_isForGood = false;
};

void perform(Project& project, const QString& label, const std::function<void()>& work)
{
    Operation::run(project, label, false, work);
}

void performForGood(Project& project, const QString& label, const std::function<void()>& work)
{
    Operation::run(project, label, true, work);
}

void logForGood(Project& project, const QString& label)
{
    Query(project, "DELETE FROM edits WHERE changes NOT NULL OR label != ?", label).run();
    Query(project, "INSERT INTO edits (label) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM edits)",
          label)
        .run();
}

QString nextEditLabel(Project& project, EditStep step)
{
    const Edit edit = nextEdit(project, step).value_or(Edit());
    return edit.canBeUndone ? edit.label : QString();
}

QString takeEditStep(Project& project, EditStep step)
{
    const std::optional<Edit> edit = nextEdit(project, step);
    if (!edit) {
        throw inputError(Tr::tr("There is no such change."));
    }
    if (!edit->canBeUndone) {
        throw inputError(Tr::tr("The last step (%1) cannot be taken back, so nothing was undone.")
                             .arg(edit->label));
    }
    project.derive([&] {
        QByteArray changes = Query(project, "SELECT changes FROM edits WHERE id = ?", edit->id)
                                 .first<QByteArray>()
                                 .value_or(QByteArray());
        const int result = sqlite3changeset_apply_v2(
            project.database().handle(), int(changes.size()), changes.data(), nullptr,
            resolveConflict, nullptr, nullptr, nullptr,
            step == EditStep::Undo ? SQLITE_CHANGESETAPPLY_INVERT : 0);
        if (result == SQLITE_ABORT || result == SQLITE_CONSTRAINT) {
            throw damagedProject(project.path());
        }
        project.database().require(result);
        Query(project, "UPDATE edits SET is_undone = NOT is_undone WHERE id = ?", edit->id).run();
    });
    return (step == EditStep::Undo ? Tr::tr("Undone: %1.") : Tr::tr("Redone: %1."))
        .arg(edit->label);
}

} // namespace pairmark
