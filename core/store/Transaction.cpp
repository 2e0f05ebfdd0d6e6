#include "core/store/Transaction.h"

#include "core/store/Parts.h"
#include "core/store/Query.h"
#include "core/store/Undo.h"

#include <QScopeGuard>

#include <stdexcept>

namespace pairmark {

void Transaction::run(Project& project, Kind kind, const QString& label,
                      const std::function<void()>& work)
{
    if (Transaction* outer = project.m_transaction) {
        outer->join(kind, label, work);
        return;
    }
    project.database().execute(kind == Kind::Reading ? "BEGIN" : "BEGIN IMMEDIATE");
    const auto end = qScopeGuard([&] {
        project.m_transaction = nullptr;
        project.database().rollBackIfOpen();
    });
    Transaction own(project, kind, label);
    project.m_transaction = &own;
    work();
    own.settle();
    own.m_recorder.reset();
    own.log();
    const bool hasChanged =
        kind > Kind::Migration && (!own.m_changes.isEmpty() || !own.m_label.isEmpty());
    if (hasChanged) {
        Query(project, "UPDATE revision SET value = random()").run();
    }
    const qint64 revision = hasChanged ? project.revision() : project.m_changes.to;
    project.database().execute("COMMIT");
    project.m_changes.columns.merge(own.m_changes.columns);
    project.m_changes.to = revision;
}

Transaction::Transaction(Project& project, Kind kind, const QString& label)
    : m_project(project)
    , m_kind(kind)
    , m_label(label)
    , m_isNamed(!label.isEmpty())
{
    if (kind > Kind::Migration) {
        m_recorder.emplace(project, kind == Kind::Command);
    }
}

void Transaction::join(Kind kind, const QString& label, const std::function<void()>& work)
{
    if (m_kind == Kind::Reading && kind != Kind::Reading) {
        throw std::logic_error("a write within a snapshot");
    }
    if (m_kind >= Kind::Command && kind >= Kind::Command) {
        m_kind = std::max(m_kind, kind);
        m_label = m_isNamed ? m_label : label;
    }
    work();
    if (kind >= Kind::Derivation) {
        settle();
    }
}

void Transaction::takeChanges(Changes& changes)
{
    if (m_recorder) {
        m_recorder->addTo(changes, m_rows);
        m_recorder.emplace(m_project, m_kind == Kind::Command);
    }
}

/// What one part changes reaches those after it.
void Transaction::settle()
{
    Changes recent;
    takeChanges(recent);
    for (const Follower& follower : registered<Follower>()) {
        if (m_kind != Kind::Replay && recent.touches(follower.inputs)) {
            follower.update(m_project);
            takeChanges(recent);
        }
    }
    for (const Cache& cache : registered<Cache>()) {
        if (recent.touches(cache.inputs)) {
            cache.discard(m_project);
            takeChanges(recent);
        }
    }
    m_changes.columns.merge(recent.columns);
}

void Transaction::log()
{
    if (m_kind == Kind::Command && !m_label.isEmpty()) {
        logUndoable(m_project, m_label, m_rows);
    } else if (m_kind == Kind::CommandForGood) {
        logForGood(m_project, m_label);
    } else if (m_kind == Kind::JudgesWork && !m_changes.isEmpty()) {
        logForGood(m_project, Tr::tr("work with the judge"));
    }
}

} // namespace pairmark
