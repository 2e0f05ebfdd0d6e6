#pragma once

#include "core/base/Error.h"
#include "core/base/Monitor.h"
#include "core/project/Project.h"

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
    ~SideRead() { cancel(); }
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
        m_watcher.setFuture(
            QtConcurrent::run([path, read = std::move(read)](QPromise<Result>& promise) {
                try {
                    Project project(path, Project::Access::Read);
                    Canceller monitor(promise);
                    promise.addResult(Result{read(project, monitor), {}});
                } catch (const std::exception& error) {
                    promise.addResult(Result{{}, QString::fromUtf8(error.what())});
                }
            }));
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

    QFutureWatcher<Result> m_watcher;
    bool m_isPending = false;
};

} // namespace pairmark::ui
