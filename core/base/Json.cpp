#include "core/base/Json.h"

#include "core/base/Files.h"

namespace pairmark {

std::optional<Json> parseJson(const QByteArray& bytes)
{
    // Copying a value recurses, so unbounded nesting would overflow the stack.
    constexpr int maxDepth = 64;
    bool tooDeep = false;
    const auto keep = [&](int depth, Json::parse_event_t, Json&) {
        tooDeep = tooDeep || depth > maxDepth;
        return !tooDeep;
    };
    Json json = Json::parse(bytes.begin(), bytes.end(), keep, /*allow_exceptions=*/false);
    if (tooDeep || json.is_discarded()) {
        return std::nullopt;
    }
    return std::make_optional(std::move(json));
}

Json jsonResource(const QString& path)
{
    return Json::parse(readFile(path).toStdString());
}

QString jsonText(const Json& json)
{
    return QString::fromStdString(json.dump());
}

const Json& valueAt(const Json& json, const char* path)
{
    static const Json null;
    const Json::json_pointer pointer(path);
    return json.contains(pointer) ? json.at(pointer) : null;
}

QString stringAt(const Json& json, const char* path)
{
    const Json& value = valueAt(json, path);
    return value.is_string() ? value.get<QString>() : QString();
}

std::optional<double> numberAt(const Json& json, const char* path)
{
    const Json& value = valueAt(json, path);
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

} // namespace pairmark
