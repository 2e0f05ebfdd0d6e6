#include "core/llm/Prices.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

namespace pairmark {

double Price::costUsd(const Usage& usage) const
{
    return (double(usage.inputTokens - usage.cachedTokens) * input
            + double(usage.cachedTokens) * cachedInput + double(usage.outputTokens) * output)
           / 1e6;
}

std::optional<Price> findPrice(const QString& model)
{
    static const Json table = jsonResource(u":/prices.json"_s);
    const auto entry = table.find(model.toStdString());
    if (entry == table.end()) {
        return std::nullopt;
    }
    const double input = entry->at("input");
    return Price{.input = input,
                 .cachedInput = entry->value("cached", input),
                 .output = entry->at("output")};
}

} // namespace pairmark
