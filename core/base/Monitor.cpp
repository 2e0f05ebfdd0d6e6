#include "core/base/Monitor.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QLocale>

namespace pairmark {

using namespace std::chrono_literals;

QString Progress::text() const
{
    QString line = activity;
    if (total > 0) {
        line = Tr::tr("%1: %L2 of %L3").arg(activity).arg(done).arg(total);
    } else if (done > 0) {
        line = Tr::tr("%1: %2").arg(activity, QLocale().toString(done));
    }
    if (isPaused == true) {
        line = Tr::tr("%1, paused").arg(line);
    } else if (timeLeft) {
        line = Tr::tr("%1, about %2 left").arg(line, durationText(*timeLeft));
    }
    if (spentUsd.value_or(0) > 0) {
        line = Tr::tr("%1, %2 spent").arg(line, dollarText(spentUsd.value_or(0)));
    }
    return line;
}

void Monitor::throwIfCancelled() const
{
    if (isCancelled()) {
        throw cancellation();
    }
}

ProgressMeter::ProgressMeter(Monitor& monitor, const QString& activity, qint64 total)
    : m_monitor(monitor)
    , m_progress{.activity = activity, .total = total}
{
    m_clock.start();
    m_monitor.progress(m_progress);
}

void ProgressMeter::update(qint64 done, std::optional<double> spentUsd)
{
    const qint64 nowMs = m_clock.elapsed();
    const bool advanced = done > m_progress.done;
    const bool finished = done == m_progress.total;
    m_progress.done = done;
    m_progress.spentUsd = spentUsd;
    if (finished) {
        m_progress.timeLeft.reset();
    } else if (advanced && nowMs > 1000 && m_progress.total > 0) {
        m_progress.timeLeft = std::chrono::seconds(
            1 + (nowMs - m_pausedMs) * (m_progress.total - done) / done / 1000);
    }
    if ((finished && advanced) || nowMs - m_lastReportMs >= 100) {
        m_lastReportMs = nowMs;
        m_monitor.progress(m_progress);
    }
}

void ProgressMeter::setPaused(bool isPaused)
{
    const qint64 sinceMs = m_clock.elapsed() - m_lastSeenMs;
    m_lastSeenMs += sinceMs;
    m_pausedMs += std::exchange(m_progress.isPaused, isPaused) == true ? sinceMs : 0;
}

void ProgressMeter::step()
{
    checkIn();
    update(m_progress.done + 1);
}

QString durationText(std::chrono::seconds duration)
{
    using std::chrono::round;
    if (duration < 90s) {
        return Tr::tr("%n second(s)", nullptr, int(duration.count()));
    }
    if (duration < 120min) {
        return Tr::tr("%n minute(s)", nullptr, int(round<std::chrono::minutes>(duration).count()));
    }
    return Tr::tr("%n hour(s)", nullptr, int(round<std::chrono::hours>(duration).count()));
}

QString dollarText(double usd)
{
    // A small price must not read as free.
    return Tr::tr("$%1").arg(decimalText(usd, usd > 0 && usd < 0.01 ? 4 : 2));
}

} // namespace pairmark
