#pragma once

#include <QElapsedTimer>
#include <QString>
#include <QStringList>

#include <chrono>
#include <optional>

namespace pairmark {

struct Progress {
    QString activity;
    qint64 done = 0;
    qint64 total = 0; ///< 0 when the size of the work is not known.
    std::optional<std::chrono::seconds> timeLeft;
    std::optional<double> spentUsd;
    std::optional<bool> isPaused; ///< Nothing if the work cannot be paused.

    /// For example "Comparing: 120 of 1000, about 4 minutes left".
    QString text() const;
};

/// How a long step talks to whoever started it. The default hears nothing and never cancels.
class Monitor {
public:
    Monitor() = default;
    virtual ~Monitor() = default;
    Q_DISABLE_COPY_MOVE(Monitor)

    virtual void progress(const Progress& /*progress*/) {}
    /// What is about to be sent, where to and at what cost. The window shows this before it starts
    /// a step, so only the command line listens.
    virtual void announce(const QString& /*sentence*/) {}
    /// Something that the user should know, and that does not stop the step.
    virtual void notice(const QString& /*sentence*/) {}
    /// What the step came to. The window puts this before its notices.
    virtual void conclude(const QString& sentence) { notice(sentence); }
    /// The features that a run has found so far.
    virtual void found(const QStringList& /*features*/) {}

    /// May be called from any thread.
    virtual bool isCancelled() const { return false; }

    /// While this holds, no new call is sent; those in flight still arrive.
    virtual bool isPaused() const { return false; }

    void throwIfCancelled() const;
};

/// Reports one activity's progress, at most ten times a second, and works out its time left.
class ProgressMeter {
public:
    ProgressMeter(Monitor& monitor, const QString& activity, qint64 total = 0);

    qint64 done() const { return m_progress.done; }
    void update(qint64 done, std::optional<double> spentUsd = {});
    /// Time spent paused says nothing about the time left.
    void setPaused(bool isPaused);
    /// Throws if the user has cancelled.
    void checkIn() const { m_monitor.throwIfCancelled(); }
    /// Counts one unit of work, and throws if the user has cancelled.
    void step();

private:
    Monitor& m_monitor;
    Progress m_progress;
    QElapsedTimer m_clock;
    qint64 m_lastReportMs = 0;
    qint64 m_pausedMs = 0;
    qint64 m_lastSeenMs = 0;
};

/// A rough duration, such as "4 minutes".
QString durationText(std::chrono::seconds duration);
QString dollarText(double usd);

} // namespace pairmark
