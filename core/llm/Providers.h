#pragma once

#include "core/llm/Endpoint.h"

#include <vector>

namespace pairmark {

/// How one provider's API departs from the usual. These are data: resources/providers.json.
struct Provider {
    QString id;
    QString name;
    QString endpoint;       ///< Its usual one, if it has one.
    QString maxTokensField; ///< What it calls the limit on an answer's length.
    bool acceptsSchemaBounds = false;
    bool isFree = false; ///< It runs on the user's own hardware.
};

const std::vector<Provider>& providers();

/// The provider with this id. With no id, the one that serves `endpoint`, or else the generic one.
const Provider& findProvider(const QString& id, const QString& endpoint);

} // namespace pairmark
