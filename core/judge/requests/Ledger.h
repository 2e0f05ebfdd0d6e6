#pragma once

#include "core/base/Error.h"
#include "core/judge/Prices.h"
#include "core/judge/requests/Requests.h"

namespace pairmark {

struct Budget {
    std::optional<Price> price;
    std::optional<double> maxCostUsd; ///< For the whole project. It needs a price.
    int maxAnswerTokens = 0;
    QString model;        ///< Whose price that is. Any other's is looked up.
    bool isBatch = false; ///< Whether prices are halved.
};

/// As readSpending(), with the prices that have been entered since the answers came.
Spending readPricedSpending(Project& project);

/// Records replies and what they cost, however they came, and keeps the cost cap.
///
/// Under a cap, the most that a call can cost is set aside in the file before it is sent, and freed
/// when its reply says what it did cost. So a call whose reply never came, because the line dropped
/// or the program died, goes on counting.
class Ledger {
public:
    Ledger(Project& project, Budget budget);

    /// Nothing if the price is unknown.
    std::optional<double> spentUsd() const;

    /// False if the call could pass the cap.
    bool reserve(RequestId id, const Chat& chat);
    void release(RequestId id);
    Error capReached() const;

    /// Stores the reply. Returns its fault, which may be that the answer does not fit the schema.
    std::optional<Fault> record(RequestId id, const Chat& chat, Reply reply,
                                std::optional<qint64> milliseconds = {});

private:
    std::optional<Price> priceFor(RequestId id) const;
    double worstCaseUsd(const Chat& chat) const;

    Project& m_project;
    Budget m_budget;
    double m_spentUsd = 0;
    double m_reservedUsd = 0;
};

} // namespace pairmark
