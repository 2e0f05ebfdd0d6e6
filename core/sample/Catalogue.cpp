#include "core/sample/Catalogue.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

namespace pairmark::sample {
namespace {

QStringList stringsOf(const Json& list)
{
    QStringList strings;
    for (const Json& entry : list) {
        strings.append(entry.get<QString>());
    }
    return strings;
}

Quality qualityOf(const Json& entry)
{
    Quality quality{stringAt(entry, "/name"), stringAt(entry, "/description"),
                    stringsOf(entry.at("wordings"))};
    for (const Json& sentences : valueAt(entry, "/levels")) {
        quality.levels.push_back(stringsOf(sentences));
    }
    return quality;
}

Catalogue load()
{
    const Json features = jsonResource(u":/sample/features.json"_s);
    const Json templates = jsonResource(u":/sample/templates.json"_s);
    Catalogue result{.task = stringAt(templates, "/task"),
                     .noise = qualityOf(features.at("noise")),
                     .oneOffs = stringsOf(features.at("oneOffs")),
                     .givenNames = stringsOf(templates.at("givenNames")),
                     .familyNames = stringsOf(templates.at("familyNames"))};
    QStringList keys;
    for (const auto& entry : features.at("planted").items()) {
        keys.append(QString::fromStdString(entry.key()));
        result.planted.push_back(qualityOf(entry.value()));
    }
    for (const Json& entry : templates.at("templates")) {
        Template& layout =
            result.templates.emplace_back(Template{.greeting = stringAt(entry, "/greeting"),
                                                   .opening = stringAt(entry, "/opening"),
                                                   .signOff = stringAt(entry, "/signOff")});
        for (const QString& paragraph : stringsOf(entry.at("paragraphs"))) {
            std::vector<int>& indices = layout.paragraphs.emplace_back();
            for (const QString& key : paragraph.split(u' ')) {
                indices.push_back(int(keys.indexOf(key)));
            }
        }
    }
    return result;
}

} // namespace

const Catalogue& catalogue()
{
    static const Catalogue loaded = load();
    return loaded;
}

} // namespace pairmark::sample
