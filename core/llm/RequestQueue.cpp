#include "core/llm/RequestQueue.h"

#include "core/llm/Schema.h"
#include "core/project/Project.h"
#include "core/project/Requests.h"

#include <QRandomGenerator>
#include <QTimer>

namespace pairmark {
namespace {

using namespace std::chrono_literals;
using Kind = Fault::Kind;

/// How soon a cancellation is noticed.
constexpr std::chrono::milliseconds tick = 50ms;
/// Giving up on this many requests, with no answer in between, means that the judge is unusable.
constexpr int maxFailuresInARow = 8;

int maxAttempts(Kind kind)
{
    switch (kind) {
    case Kind::Passing:
    case Kind::Unreachable:
        return 8;
    case Kind::Unreadable:
        return 5;
    case Kind::Unfinished:
        return 2;
    case Kind::Rejected:
    case Kind::Fatal:
        break;
    }
    return 1;
}

} // namespace

RequestQueue::RequestQueue(Project& project, std::unique_ptr<Connection> connection,
                           const QueueLimits& limits, Monitor& monitor)
    : m_project(project)
    , m_limits(limits)
    , m_monitor(monitor)
    , m_spentUsd(readSpending(project).knownCostUsd)
    , m_connection(std::move(connection))
{}

void RequestQueue::run(const QString& activity, const std::vector<RequestId>& requests)
{
    m_waiting.assign(requests.begin(), requests.end());
    ProgressMeter meter(m_monitor, activity, std::ssize(requests));
    while (!m_waiting.empty() || !m_calls.empty()) {
        m_monitor.throwIfCancelled();
        sendWhatIsDue();
        if (m_stop && !isAnyInFlight()) {
            throw Error(*m_stop);
        }
        waitForReplies();
        settleReplies();
        meter.update(std::ssize(requests) - std::ssize(m_waiting) - std::ssize(m_calls),
                     m_limits.price ? std::optional(m_spentUsd) : std::nullopt);
    }
}

void RequestQueue::sendWhatIsDue()
{
    if (m_stop) {
        return;
    }
    while (!m_waiting.empty() && std::ssize(m_calls) < m_limits.concurrency) {
        m_calls.push_back(
            {.id = m_waiting.front(), .chat = readChat(m_project, m_waiting.front())});
        m_waiting.pop_front();
    }
    double committedUsd = m_spentUsd;
    for (const Call& call : m_calls) {
        committedUsd += call.isInFlight ? worstCaseUsd(call.chat) : 0;
    }
    for (Call& call : m_calls) {
        if (call.isInFlight || !call.notBefore.hasExpired()) {
            continue;
        }
        committedUsd += worstCaseUsd(call.chat);
        if (m_limits.maxCostUsd && committedUsd > *m_limits.maxCostUsd) {
            // Calls in flight usually cost less than was set aside for them, which frees room.
            if (!isAnyInFlight()) {
                m_stop =
                    Error(Error::Kind::Incomplete,
                          Tr::tr("Stopped at %1, because one more call could pass the cost cap "
                                 "of %2; raise the cap to go on.")
                              .arg(dollarText(m_spentUsd), dollarText(*m_limits.maxCostUsd)));
            }
            return;
        }
        send(call);
    }
}

void RequestQueue::send(Call& call)
{
    ++call.attempts;
    call.isInFlight = true;
    m_connection->ask(call.chat, [this, &call](Reply reply) {
        call.reply = std::move(reply);
        m_loop.quit();
    });
}

void RequestQueue::waitForReplies()
{
    std::chrono::milliseconds wait = tick;
    for (const Call& call : m_calls) {
        if (call.reply) {
            return;
        }
        if (!call.isInFlight && !call.notBefore.hasExpired()) {
            wait = std::min(wait, std::chrono::milliseconds(call.notBefore.remainingTime()));
        }
    }
    QTimer alarm;
    QObject::connect(&alarm, &QTimer::timeout, &m_loop, &QEventLoop::quit);
    alarm.start(wait);
    m_loop.exec();
}

void RequestQueue::settleReplies()
{
    if (std::ranges::none_of(m_calls, [](const Call& call) { return call.reply.has_value(); })) {
        return;
    }
    m_project.transact([this] {
        m_calls.remove_if([this](Call& call) {
            std::optional<Reply> reply = std::exchange(call.reply, std::nullopt);
            return reply && settle(call, *std::move(reply));
        });
    });
}

bool RequestQueue::settle(Call& call, Reply reply)
{
    call.isInFlight = false;
    if (!reply.fault) {
        const auto read = schema::read(reply.content, Json::parse(call.chat.schema.toStdString()));
        if (const auto* mismatch = std::get_if<schema::Mismatch>(&read)) {
            reply.fault = {Kind::Unreadable, mismatch->cause};
        }
    }
    // An answer is billed whether or not the server says for how much.
    if (!reply.usage && !reply.content.isEmpty()) {
        reply.usage = {.inputTokens = qint64(estimatedTokens(double(call.chat.utf8Size()))),
                       .outputTokens =
                           qint64(estimatedTokens(double(reply.content.toUtf8().size())))};
    }
    Answer answer{.content = reply.content, .costUsd = 0};
    if (reply.usage) {
        answer.inputTokens = reply.usage->inputTokens;
        answer.outputTokens = reply.usage->outputTokens;
        answer.costUsd =
            m_limits.price ? std::optional(m_limits.price->costUsd(*reply.usage)) : std::nullopt;
    }
    if (reply.fault) {
        answer.failure = reply.fault->cause;
    }
    storeAnswer(m_project, call.id, answer);
    m_spentUsd += answer.costUsd.value_or(0);

    m_hasReachedJudge = m_hasReachedJudge || !reply.fault || reply.fault->kind != Kind::Unreachable;
    if (reply.fault) {
        return retryOrGiveUp(call, *reply.fault);
    }
    m_failuresInARow = 0;
    return true;
}

bool RequestQueue::retryOrGiveUp(Call& call, const Fault& fault)
{
    if (fault.kind == Kind::Fatal || !m_hasReachedJudge) {
        m_stop =
            Error(Error::Kind::Judge, Tr::tr("The judge cannot be used: %1.").arg(fault.cause));
        return false;
    }
    if (call.attempts >= maxAttempts(fault.kind)) {
        markFailed(m_project, call.id);
        if (++m_failuresInARow >= maxFailuresInARow && !m_stop) {
            m_stop = Error(
                Error::Kind::Judge,
                Tr::tr("Stopped, because one request after another fails: %1.").arg(fault.cause));
        }
        return true;
    }
    if (fault.kind == Kind::Passing || fault.kind == Kind::Unreachable) {
        // Doubling, with jitter so that calls which failed together do not return together.
        const double growth = (1 << std::min(call.attempts - 1, 4))
                              * (0.75 + QRandomGenerator::global()->bounded(0.5));
        const auto backoff =
            std::chrono::round<std::chrono::milliseconds>(m_limits.firstBackoff * growth);
        call.notBefore = QDeadlineTimer(fault.retryAfter.value_or(backoff));
    }
    return false;
}

double RequestQueue::worstCaseUsd(const Chat& chat) const
{
    if (!m_limits.maxCostUsd || !m_limits.price) {
        return 0;
    }
    // No tokenizer makes more than one token of a byte.
    return m_limits.price->costUsd(
        {.inputTokens = chat.utf8Size(), .outputTokens = m_limits.maxAnswerTokens});
}

bool RequestQueue::isAnyInFlight() const
{
    return std::ranges::any_of(m_calls, &Call::isInFlight);
}

} // namespace pairmark
