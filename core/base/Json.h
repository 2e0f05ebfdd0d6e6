#pragma once

#include <QString>

#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text)
    {
        text = QString::fromStdString(json.get<std::string>());
    }
};

template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(ordered_json& json, const std::optional<T>& value)
    {
        json = value ? ordered_json(*value) : ordered_json();
    }
    static void from_json(const ordered_json& json, std::optional<T>& value)
    {
        value = json.is_null() ? std::nullopt : std::optional(json.get<T>());
    }
};

namespace pairmark {

/// Keeps keys in order: a model writes an answer's fields in the order of its schema, and the
/// reasons must come before the verdict.
using Json = nlohmann::ordered_json;

/// Parses JSON from outside the program. Nothing if it is invalid or absurdly nested.
std::optional<Json> parseJson(const QByteArray& bytes);
Json jsonResource(const QString& path);
QString jsonText(const Json& json);

/// The value at a path such as "/usage/prompt_tokens", or null where there is none.
const Json& valueAt(const Json& json, const char* path);
/// Empty unless the value is a string.
QString stringAt(const Json& json, const char* path);
std::optional<double> numberAt(const Json& json, const char* path);

/// Of a JSON array of whole numbers.
template <typename Id>
std::vector<Id> idsIn(const QByteArray& array)
{
    std::vector<Id> ids;
    for (const Json& id : parseJson(array).value_or(Json::array())) {
        ids.push_back(Id(qint64(numberAt(id, "").value_or(0))));
    }
    return ids;
}

} // namespace pairmark
