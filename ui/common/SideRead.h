#pragma once

#include "core/base/Error.h"
#include "core/base/Monitor.h"
#include "core/store/Project.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace pairmark::ui {

/// Reads from the project beside its jobs, which would have it wait for a run to end. A new read
/// cancels the one before, whose result is never shown.
template <typename Value>
class SideRead {
public:
    using Read = std::function<Value(Project&, Monitor&)>;
    /// If the read failed, the value is empty and `error` says why.
    using Show = std::function<void(const Value&, const QString& error)>;

    explicit SideRead(Show show)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher,
                         [this, show = std::move(show)] {
                             if (!m_watcher.isCanceled()) {
                                 m_isPending = false;
                                 const auto [value, error] = m_watcher.result();
                                 show(value, error);
                             }
                         });
    }
    /// A read must not outlive the window, because it uses the application's translations.
    ~SideRead()
    {
        cancel();
        std::ranges::for_each(m_running, &QFuture<Result>::waitForFinished);
    }
    Q_DISABLE_COPY_MOVE(SideRead)

    bool isPending() const { return m_isPending; }

    void cancel()
    {
        m_isPending = false;
        m_watcher.cancel();
    }

    void start(const QString& path, Read read)
    {
        cancel();
        m_isPending = true;
        std::erase_if(m_running, std::mem_fn(&QFuture<Result>::isFinished));
        m_running.push_back(
            QtConcurrent::run([path, read = std::move(read)](QPromise<Result>& promise) {
                try {
                    Project project(path, Project::Access::Read);
                    Canceller monitor(promise);
                    promise.addResult(Result{read(project, monitor), {}});
                } catch (const std::exception& error) {
                    promise.addResult(Result{{}, QString::fromUtf8(error.what())});
                }
            }));
        m_watcher.setFuture(m_running.back());
    }

private:
    using Result = std::pair<Value, QString>;

    struct Canceller final : Monitor {
        explicit Canceller(const QPromise<Result>& watched)
            : promise(watched)
        {}
        bool isCancelled() const override { return promise.isCanceled(); }

        const QPromise<Result>& promise;
    };

    std::vector<QFuture<Result>>
        m_running; ///< The latest, and cancelled ones that have yet to stop.
    QFutureWatcher<Result> m_watcher;
    bool m_isPending = false;
};

} // namespace pairmark::ui
