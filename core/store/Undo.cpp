#include "core/store/Undo.h"

#include "core/store/Query.h"
#include "core/store/Transaction.h"

#include <sqlite3.h>

namespace pairmark {

namespace {

constexpr int maxEdits = 200;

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
    Transaction::run(project, Transaction::Kind::Replay, {}, [&] {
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

void logUndoable(Project& project, const QString& label, const QByteArray& rows)
{
    Query(project, "DELETE FROM edits WHERE is_undone").run();
    const auto id =
        Query(project, "INSERT INTO edits (label, changes) VALUES (?, ifnull(?, x''))", label, rows)
            .insert<qint64>();
    Query(project, "DELETE FROM edits WHERE id <= ?", id - maxEdits).run();
}

} // namespace pairmark
