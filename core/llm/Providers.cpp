#include "core/llm/Providers.h"

#include "core/base/Error.h"
#include "core/base/Json.h"

namespace pairmark {

const std::vector<Provider>& providers()
{
    static const std::vector<Provider> all = [] {
        std::vector<Provider> list;
        for (const Json& entry : jsonResource(u":/providers.json"_s)) {
            list.push_back({.id = stringAt(entry, "/id"),
                            .name = stringAt(entry, "/name"),
                            .endpoint = stringAt(entry, "/endpoint"),
                            .maxTokensField = entry.value("maxTokensField", u"max_tokens"_s),
                            .acceptsSchemaBounds = entry.value("acceptsSchemaBounds", false),
                            .isFree = entry.value("isFree", false)});
        }
        return list;
    }();
    return all;
}

const Provider& findProvider(const QString& id, const QString& endpoint)
{
    if (id.isEmpty()) {
        // A port on this computer says nothing about what listens on it.
        const auto serves = [&](const Provider& provider) {
            return !provider.isFree && !provider.endpoint.isEmpty()
                   && QUrl(provider.endpoint).host() == QUrl(endpoint).host();
        };
        const auto found = std::ranges::find_if(providers(), serves);
        return found == providers().end() ? providers().front() : *found;
    }
    QStringList ids;
    for (const Provider& provider : providers()) {
        if (provider.id.compare(id, Qt::CaseInsensitive) == 0) {
            return provider;
        }
        ids.append(provider.id);
    }
    throw inputError(
        Tr::tr("There is no provider “%1”; choose one of %2.").arg(id, ids.join(u", ")));
}

} // namespace pairmark
