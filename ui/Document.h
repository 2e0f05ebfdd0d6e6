#pragma once

#include "core/base/Monitor.h"
#include "core/base/Tr.h"
#include "core/store/Changes.h"
#include "core/store/Operation.h"
#include "core/workflow/Overview.h"

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace pairmark::ui {

using OverviewPtr = std::shared_ptr<const workflow::Overview>;

/// How a job ended.
struct Outcome {
    QStringList messages;
    QString error;       ///< Empty if it succeeded or was cancelled.
    QStringList choices; ///< Among which the error asks the user to choose.
    bool succeeded = false;
};

/// The open project. The window never touches the file: it queues jobs, which run in order on one
/// worker thread, and shows the overview that each one leaves behind.
class Document : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker thread, and reports to the user through the monitor.
    using Job = std::function<void(const QString& path, Monitor&)>;
    using Edit = std::function<void(Project&, Monitor&)>;
    using ScoredEdit = std::function<void(Project&, const Results& published, Monitor&)>;
    using Then = std::function<void(const Outcome&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// Empty while no project is open.
    const QString& path() const { return m_path; }
    /// Never null.
    const OverviewPtr& overview() const { return m_overview; }
    bool isBusy() const { return m_jobs > 0; }

    /// Whether a job that has not been cancelled has begun to call a model.
    bool isAsking() const { return m_isAsking && m_cancelledUpTo < m_lastJob; }

    /// Switches to another project, once `prepare` has succeeded. Until then the old one stays
    /// open.
    void open(const QString& path, Job prepare = {}, Then then = {});
    void close();

    void start(Job job, Then then = {});
    /// A job that changes the project. Only what it has changed is read again, and redrawn.
    void perform(Edit change, Then then = {});

    /// The same for a quick change, which is made even if the jobs are cancelled.
    void edit(Edit change, Then then = {});
    /// For one that needs the published scores, which are slow to read again.
    void editWithScores(ScoredEdit change, Then then = {});
    /// Calls `update` when something that shows these topics is out of date.
    void follow(workflow::Topics shown, const QObject* context,
                const std::function<void()>& update) const;

    /// Stops the running job, and those behind it, at their next check.
    void cancel();
    /// While paused, a job sends no new calls. The pause ends with the job.
    void setPaused(bool isPaused) { m_isPaused = isPaused; }
    bool isPaused() const { return m_isPaused; }

signals:
    /// Another project, or none, is open. changed() has already been emitted.
    void switched();
    void changed();
    void busyChanged();
    void progressed(const pairmark::Progress& progress);
    void found(const QStringList& features);
    void finished(const pairmark::ui::Outcome& outcome);

private:
    /// Returns no changes unless it knows them all.
    using Task = std::function<Changes(const QString& path, Monitor&)>;

    void queue(const QString& path, bool isOpening, Task task, Then then);
    void show(const QString& path, OverviewPtr overview, bool isSwitch);

    QString m_path;
    OverviewPtr m_overview;
    int m_jobs = 0;
    int m_lastJob = 0;
    bool m_isAsking = false;
    std::atomic<int> m_cancelledUpTo = 0;
    std::atomic<bool> m_isPaused = false;
    OverviewPtr m_lastRead = m_overview; ///< For the worker thread only.
    QThreadPool m_worker;
};

} // namespace pairmark::ui
