#pragma once

#include <QString>

#include <vector>

namespace pairmark {

/// How one provider's API departs from the usual. These are data: resources/providers.json.
struct Provider {
    QString id;
    QString name;
    QString protocol;
    QString endpoint;            ///< Its usual one, if it has one.
    QString endpointHint;        ///< What one looks like, if it has none.
    QString origins;             ///< A pattern for the origins that are surely this provider's.
    QString keys;                ///< A pattern for the keys that are surely this provider's.
    QString usualModel;          ///< A cheap one to begin with.
    QString keyHeader;           ///< Empty for a bearer token.
    QString maxTokensField;      ///< What it calls the limit on an answer's length.
    QString explicitCacheModels; ///< A pattern for the models that must be told what to cache.
    QString modelsPath;          ///< From the origin, if its own list of models says more.
    QString extraBody;           ///< A JSON object that every request includes.
    int concurrency = 0;
    bool acceptsSchemaBounds = false;
    bool takesStoreFlag = false; ///< Whether it can be told not to store a call.
    bool trainsUnlessPaid =
        false; ///< Whether its free tier may train on texts, or show them to people.
    bool thinksByTemplate = false; ///< Whether thinking is switched in the model's chat template.
    bool moderatesWith403 = false; ///< Whether a 403 is about one request, not about the key.
    bool hasBatches = false;
    bool isFree = false; ///< It runs on the user's own hardware, and takes a schema of any size.
};

/// The first is the generic one.
const std::vector<Provider>& providers();

/// The one that serves `endpoint`, or else the generic one.
const Provider& providerAt(QStringView endpoint);

/// Throws if there is none with this id or name.
const Provider& providerNamed(QStringView id);

/// Null unless the key's form shows who issued it.
const Provider* issuerOf(const QString& key);

/// Whether the key is plainly one provider's, and the endpoint another's.
bool isRivalsKey(const QString& key, const QString& endpoint);

} // namespace pairmark
