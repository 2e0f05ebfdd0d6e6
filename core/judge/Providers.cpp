#include "core/judge/Providers.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

#include <QRegularExpression>
#include <QUrl>

namespace pairmark {
namespace {

Provider providerFrom(const Json& entry)
{
    return {.id = stringAt(entry, "/id"),
            .name = stringAt(entry, "/name"),
            .protocol = entry.value("protocol", u"openai"_s),
            .endpoint = stringAt(entry, "/endpoint"),
            .endpointHint = entry.value("endpointHint", u"http://127.0.0.1:8080/v1"_s),
            .origins = stringAt(entry, "/origins"),
            .keys = stringAt(entry, "/keys"),
            .usualModel = stringAt(entry, "/usualModel"),
            .keyHeader = stringAt(entry, "/keyHeader"),
            .maxTokensField = entry.value("maxTokensField", u"max_tokens"_s),
            .explicitCacheModels = stringAt(entry, "/explicitCacheModels"),
            .modelsPath = stringAt(entry, "/modelsPath"),
            .extraBody = jsonText(entry.value("extraBody", Json::object())),
            .concurrency = entry.value("concurrency", 16),
            .acceptsSchemaBounds = entry.value("acceptsSchemaBounds", false),
            .takesStoreFlag = entry.value("takesStoreFlag", false),
            .trainsUnlessPaid = entry.value("trainsUnlessPaid", false),
            .thinksByTemplate = entry.value("thinksByTemplate", false),
            .moderatesWith403 = entry.value("moderatesWith403", false),
            .hasBatches = entry.value("hasBatches", false),
            .isFree = entry.value("isFree", false)};
}

/// People write "LM Studio" and "llamacpp" too.
QString bare(QStringView id)
{
    static const QRegularExpression punctuation(uR"([\W_])"_s);
    return id.toString().remove(punctuation).toLower();
}

} // namespace

const std::vector<Provider>& providers()
{
    static const std::vector<Provider> all = [] {
        std::vector<Provider> list;
        std::ranges::transform(jsonResource(u":/providers.json"_s), std::back_inserter(list),
                               providerFrom);
        return list;
    }();
    return all;
}

const Provider& providerAt(QStringView endpoint)
{
    const QString origin = QUrl(endpoint.toString()).toString(QUrl::RemovePath);
    const auto found = std::ranges::find_if(providers(), [&](const Provider& provider) {
        return !provider.origins.isEmpty() && origin.contains(QRegularExpression(provider.origins));
    });
    return found == providers().end() ? providers().front() : *found;
}

const Provider& providerNamed(QStringView id)
{
    QStringList ids;
    for (const Provider& provider : providers()) {
        if (bare(id) == bare(provider.id) || bare(id) == bare(provider.name)) {
            return provider;
        }
        ids.append(provider.id);
    }
    throw inputError(
        Tr::tr("There is no provider “%1”; choose one of %2.").arg(id, ids.join(u", ")));
}

const Provider* issuerOf(const QString& key)
{
    const auto found = std::ranges::find_if(providers(), [&](const Provider& provider) {
        return !provider.keys.isEmpty()
               && key.trimmed().contains(QRegularExpression(provider.keys));
    });
    return found == providers().end() ? nullptr : &*found;
}

bool isRivalsKey(const QString& key, const QString& endpoint)
{
    const Provider* issuer = issuerOf(key);
    const Provider& receiver = providerAt(endpoint);
    return issuer != nullptr && issuer != &receiver && !receiver.origins.isEmpty();
}

} // namespace pairmark
