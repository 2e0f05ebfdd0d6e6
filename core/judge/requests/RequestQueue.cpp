#include "core/judge/requests/RequestQueue.h"

#include "core/judge/requests/Requests.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"

#include <QRandomGenerator>
#include <QTimer>

namespace pairmark {
namespace {

using Kind = Fault::Kind;
using Seconds = std::chrono::duration<double>;

/// How soon a cancellation or the end of a pause is noticed.
constexpr double tickSeconds = 0.05;
/// How long a cancelled run waits for the calls in flight. To lose none, pause first.
constexpr double cancelGraceSeconds = 2;
/// Giving up on this many requests, with no answer in between, means that the judge is unusable.
constexpr int maxFailuresInARow = 8;
/// So do this many refusals over more than a minute: no rate limit is that tight.
constexpr int maxRefusalsInARow = 20;

/// Texts that are refused are set aside, but this many in a row say that the task is the cause.
constexpr int maxRefusedTextsInARow = 100;

} // namespace

RequestQueue::RequestQueue(Project& project, std::unique_ptr<Connection> connection,
                           const QueueOptions& options, Monitor& monitor)
    : m_project(project)
    , m_options(options)
    , m_monitor(monitor)
    , m_ledger(project, options.budget)
    , m_connection(std::move(connection))
{
    m_clock.start();
}

void RequestQueue::run(const QString& activity, const std::vector<RequestId>& requests)
{
    m_waiting.assign(requests.begin(), requests.end());
    ProgressMeter meter(m_monitor, activity, std::ssize(requests));
    while (true) {
        if (m_monitor.isCancelled() && std::isinf(m_patienceEnd)) {
            m_patienceEnd = now() + cancelGraceSeconds;
            m_stop = m_stop.value_or(cancellation());
        }
        for (Call* call : turn()) {
            send(*call);
        }
        meter.setPaused(m_monitor.isPaused());
        meter.update(std::ssize(requests) - std::ssize(m_waiting) - std::ssize(m_calls),
                     m_ledger.spentUsd());
        if (m_stop && (countInFlight() == 0 || now() > m_patienceEnd)) {
            throw Error(*m_stop);
        }
        if (m_waiting.empty() && m_calls.empty()) {
            return;
        }
        waitForWork();
    }
}

int RequestQueue::countInFlight() const
{
    return int(std::ranges::count_if(m_calls, &Call::isInFlight));
}

std::vector<RequestQueue::Call*> RequestQueue::turn()
{
    std::vector<Call*> due;
    m_lastTurn = now();
    recordWork(m_project, [&] {
        m_calls.remove_if([this](Call& call) {
            std::optional<Reply> reply = std::exchange(call.reply, std::nullopt);
            return reply && settle(call, *std::move(reply));
        });
        if (!m_stop && !m_monitor.isPaused()) {
            due = admitDueCalls();
        }
    });
    return due;
}

std::vector<RequestQueue::Call*> RequestQueue::admitDueCalls()
{
    std::vector<Call*> due;
    const int places = m_options.warmsCache && !m_hasReachedJudge ? 1 : m_options.concurrency;
    for (int inFlight = countInFlight(); inFlight < places && now() >= m_pacer.nextSlot();
         ++inFlight) {
        Call* call = nextDueCall();
        if (!call) {
            break;
        }
        if (!m_ledger.reserve(call->id, call->chat)) {
            // Calls in flight usually cost less than was set aside for them, which frees room.
            m_stop = inFlight == 0 ? std::optional(m_ledger.capReached()) : std::nullopt;
            break;
        }
        call->isInFlight = true;
        call->number = m_options.isPaced ? m_pacer.sent(now()) : 0;
        due.push_back(call);
    }
    return due;
}

RequestQueue::Call* RequestQueue::nextDueCall()
{
    int placesHeld = 0;
    for (Call& call : m_calls) {
        if (!call.isInFlight && call.notBefore <= now()) {
            return &call;
        }
        // A call that waits out a failure keeps its place, so that a failing server gets less work.
        // The pacer sees to that for a rate limit.
        placesHeld += call.isInFlight || !call.isThrottled ? 1 : 0;
    }
    if (m_waiting.empty() || placesHeld >= m_options.concurrency
        || std::ssize(m_calls) >= 2 * m_options.concurrency - 1) {
        return nullptr;
    }
    const RequestId id = m_waiting.front();
    m_waiting.pop_front();
    return &m_calls.emplace_back(Call{.id = id, .chat = readChat(m_project, id)});
}

void RequestQueue::send(Call& call)
{
    ++call.attempts;
    call.sentAt = now();
    m_connection->ask(call.chat, [this, &call](Reply reply) {
        call.reply = std::move(reply);
        m_loop.quit();
    });
}

void RequestQueue::waitForWork()
{
    const double start = now();
    double wake = start + tickSeconds;
    bool isAnyReady = !m_waiting.empty();
    for (const Call& call : m_calls) {
        if (call.reply) {
            return;
        }
        isAnyReady = isAnyReady || !call.isInFlight;
        wake = !call.isInFlight && call.notBefore > start ? std::min(wake, call.notBefore) : wake;
    }
    if (isAnyReady && m_pacer.nextSlot() > m_lastTurn) {
        wake = std::min(wake, m_pacer.nextSlot());
    }
    QTimer alarm;
    alarm.setTimerType(Qt::PreciseTimer);
    QObject::connect(&alarm, &QTimer::timeout, &m_loop, &QEventLoop::quit);
    alarm.start(std::chrono::ceil<std::chrono::milliseconds>(Seconds(std::max(wake - start, 0.0))));
    m_loop.exec();
}

bool RequestQueue::settle(Call& call, Reply reply)
{
    call.isInFlight = false;
    const std::optional<Fault> fault =
        m_ledger.record(call.id, call.chat, std::move(reply), qint64(1000 * (now() - call.sentAt)));
    if (!fault || fault->kind != Kind::Lost) {
        m_ledger.release(call.id);
    }
    m_hasReachedJudge = m_hasReachedJudge || !fault || fault->kind != Kind::Unreachable;
    if (fault) {
        return retryOrGiveUp(call, *fault);
    }
    m_pacer.answered();
    m_failuresInARow = m_refusalsInARow = m_refusedTextsInARow = 0;
    m_lastAnswered = now();
    return true;
}

bool RequestQueue::retryOrGiveUp(Call& call, const Fault& fault)
{
    if (fault.kind == Kind::Fatal || !m_hasReachedJudge) {
        m_stop =
            Error(Error::Kind::Judge, Tr::tr("The judge cannot be used: %1.").arg(fault.cause));
        return false;
    }
    call.isThrottled = fault.kind == Kind::Throttled;
    if (call.isThrottled && m_options.isPaced) {
        const double wait =
            fault.retryAfter ? std::max(Seconds(*fault.retryAfter).count(), 0.001) : 0;
        m_pacer.refused(call.number, now(), wait);
        if (++m_refusalsInARow >= maxRefusalsInARow && now() - m_lastAnswered > 60
            && countInFlight() == 0) {
            m_stop = Error(
                Error::Kind::Judge,
                Tr::tr("Stopped, because the server takes no calls at all: %1.").arg(fault.cause));
        }
    }
    if (call.attempts >= std::min(fault.maxAttempts(), m_options.maxAttempts)) {
        markFailed(m_project, call.id);
        const bool isAboutTexts = fault.objection == Objection::Stated
                                  || (fault.objection == Objection::Possible && m_lastAnswered > 0);
        const bool isHopeless = isAboutTexts ? ++m_refusedTextsInARow >= maxRefusedTextsInARow
                                             : ++m_failuresInARow >= maxFailuresInARow;
        if (isHopeless && !m_stop) {
            m_stop = Error(
                Error::Kind::Judge,
                Tr::tr("Stopped, because one request after another fails: %1.").arg(fault.cause));
        }
        return true;
    }
    if (fault.needsWait()) {
        // Doubling, with jitter so that calls which failed together do not return together.
        const double growth = (1 << std::min(call.attempts - 1, 4))
                              * (0.75 + QRandomGenerator::global()->bounded(0.5));
        call.notBefore = now()
                         + (fault.retryAfter ? Seconds(*fault.retryAfter)
                                             : Seconds(m_options.firstBackoff) * growth)
                               .count();
    }
    return false;
}

} // namespace pairmark
