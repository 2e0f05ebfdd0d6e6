#pragma once

#include "core/judge/requests/Connection.h"

#include <QMap>

namespace pairmark {

/// In US dollars per million tokens.
struct Price {
    double input = 0;
    double cachedInput = 0;
    double cacheWrite = 0;
    double output = 0;

    double costUsd(const Usage& usage) const;
    /// What a provider's batch service charges.
    Price halved() const { return {input / 2, cachedInput / 2, cacheWrite / 2, output / 2}; }
};

/// The prices that Pairmark comes with, overlaid by the user's own.
QMap<QString, Price> priceTable();

/// Nothing if the table lacks the model. A dated snapshot costs what its model does.
std::optional<Price> findPrice(const QString& model);

/// Changes the user's own table. Without a cached price, cached tokens cost as much as any.
void setPrice(const QString& model, double input, double output, std::optional<double> cachedInput);

} // namespace pairmark
