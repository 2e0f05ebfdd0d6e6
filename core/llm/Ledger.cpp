#include "core/llm/Ledger.h"

#include "core/base/Monitor.h"
#include "core/llm/Schema.h"
#include "core/project/Requests.h"

namespace pairmark {

Ledger::Ledger(Project& project, const Budget& budget)
    : m_project(project)
    , m_budget(budget)
{
    const Spending spending = readSpending(project);
    m_spentUsd = spending.knownCostUsd;
    m_reservedUsd = spending.reservedUsd;
}

std::optional<double> Ledger::spentUsd() const
{
    return m_budget.price || m_spentUsd > 0 ? std::optional(m_spentUsd) : std::nullopt;
}

bool Ledger::reserve(RequestId id, const Chat& chat)
{
    if (m_budget.maxCostUsd) {
        const double usd = worstCaseUsd(chat);
        if (usd > 0 && m_spentUsd + m_reservedUsd + usd > *m_budget.maxCostUsd) {
            return false;
        }
        m_reservedUsd += changeReservation(m_project, id, usd);
    }
    return true;
}

void Ledger::release(RequestId id, const Chat& chat)
{
    if (m_reservedUsd > 0) {
        m_reservedUsd += changeReservation(m_project, id, -worstCaseUsd(chat));
    }
}

Error Ledger::capReached() const
{
    const QString cap = dollarText(m_budget.maxCostUsd.value_or(0));
    return {Error::Kind::Incomplete,
            m_reservedUsd > 1e-6 ? Tr::tr("Stopped at %1, and up to %3 for calls whose replies "
                                          "were lost, because one more call could "
                                          "pass the cost cap of %2; raise the cap to go on.")
                                       .arg(dollarText(m_spentUsd), cap, dollarText(m_reservedUsd))
                                 : Tr::tr("Stopped at %1, because one more call could pass the "
                                          "cost cap of %2; raise the cap to go on.")
                                       .arg(dollarText(m_spentUsd), cap)};
}

std::optional<Fault> Ledger::record(RequestId id, const Chat& chat, Reply reply,
                                    std::optional<qint64> milliseconds)
{
    if (!reply.fault) {
        const auto read = schema::read(reply.content, Json::parse(chat.schema.toStdString()));
        if (const auto* mismatch = std::get_if<schema::Mismatch>(&read)) {
            reply.fault = {Fault::Kind::Unreadable, mismatch->cause};
        }
    }
    // An answer is billed whether or not the server says for how much.
    if (!reply.usage
        && (!reply.fault || reply.fault->kind == Fault::Kind::Unreadable
            || reply.fault->kind == Fault::Kind::Unfinished)) {
        reply.usage = {.inputTokens = qint64(estimatedTokens(double(chat.utf8Size()))),
                       .outputTokens =
                           qint64(estimatedTokens(double(reply.content.toUtf8().size())))};
    }
    Answer answer{.content = reply.content, .costUsd = 0, .milliseconds = milliseconds};
    if (const std::optional<Usage>& usage = reply.usage) {
        answer.inputTokens = usage->inputTokens;
        answer.outputTokens = usage->outputTokens;
        answer.costUsd =
            m_budget.price ? std::optional(m_budget.price->costUsd(*usage)) : std::nullopt;
        answer.costUsd = usage->costUsd >= 0.0 ? usage->costUsd : answer.costUsd;
    }
    if (reply.fault) {
        answer.failure = reply.fault->cause;
    }
    storeAnswer(m_project, id, answer);
    m_spentUsd += answer.costUsd.value_or(0);
    return reply.fault;
}

double Ledger::worstCaseUsd(const Chat& chat) const
{
    // No tokenizer makes more than one token of a byte, and the dearest token is one written to a
    // cache.
    const qint64 tokens = chat.utf8Size();
    const Price price = m_budget.price.value_or(Price());
    return price.costUsd({.inputTokens = tokens,
                          .cacheWriteTokens = price.cacheWrite > price.input ? tokens : 0,
                          .outputTokens = m_budget.maxAnswerTokens});
}

} // namespace pairmark
