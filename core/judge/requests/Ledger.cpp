#include "core/judge/requests/Ledger.h"

#include "core/base/Monitor.h"
#include "core/judge/Judges.h"
#include "core/judge/Schema.h"

namespace pairmark {

Spending readPricedSpending(Project& project)
{
    Spending spending = readSpending(project);
    std::erase_if(spending.unpriced, [&](const Spending::Unpriced& tokens) {
        const std::optional<Price> price = findPrice(tokens.model);
        spending.knownCostUsd += price.value_or(Price()).costUsd(
            {.inputTokens = tokens.inputTokens, .outputTokens = tokens.outputTokens});
        return price.has_value();
    });
    return spending;
}

Ledger::Ledger(Project& project, Budget budget)
    : m_project(project)
    , m_budget(std::move(budget))
{
    const Spending spending = readPricedSpending(project);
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
        reserveFor(m_project, id, usd);
        m_reservedUsd += usd;
    }
    return true;
}

void Ledger::release(RequestId id)
{
    if (m_reservedUsd > 0) {
        m_reservedUsd -= releaseReservation(m_project, id);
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
            reply.fault = {.kind = Fault::Kind::Unreadable,
                           .cause = mismatch->cause,
                           .objection = Objection::Possible};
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
        const std::optional<Price> price = priceFor(id);
        answer.costUsd = price ? std::optional(price->costUsd(*usage)) : std::nullopt;
        answer.costUsd = usage->costUsd >= 0.0 ? usage->costUsd : answer.costUsd;
    }
    if (reply.fault) {
        answer.failure = reply.fault->cause;
        answer.objection = reply.fault->objection;
    }
    storeAnswer(m_project, id, answer);
    m_spentUsd += answer.costUsd.value_or(0);
    return reply.fault;
}

std::optional<Price> Ledger::priceFor(RequestId id) const
{
    // A batch or a file may bring answers from a model that the project has since left.
    const QString model = m_budget.model.isEmpty()
                              ? QString()
                              : readJudge(m_project, readRequest(m_project, id).judge).name;
    const std::optional<Price> price = model == m_budget.model ? m_budget.price : findPrice(model);
    return price && m_budget.isBatch ? price->halved() : price;
}

double Ledger::worstCaseUsd(const Chat& chat) const
{
    // No tokenizer makes more than one token of a byte, and the dearest token is one written to a
    // cache.
    const qint64 tokens = chat.utf8Size();
    const Price full = m_budget.price.value_or(Price());
    const Price price = m_budget.isBatch ? full.halved() : full;
    return price.costUsd({.inputTokens = tokens,
                          .cacheWriteTokens = price.cacheWrite > price.input ? tokens : 0,
                          .outputTokens = m_budget.maxAnswerTokens});
}

} // namespace pairmark
