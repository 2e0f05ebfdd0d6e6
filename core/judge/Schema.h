#pragma once

#include "core/base/Json.h"

#include <QStringList>

#include <variant>

/// The part of JSON Schema that every provider accepts: objects whose fields are all required,
/// arrays, strings, choices among strings, and rankings.
namespace pairmark::schema {

using Fields = std::vector<std::pair<QString, Json>>;

Json object(const Fields& fields);
/// An object whose fields all have one shape, which is spelled out only once.
Json alike(const QStringList& names, const Json& shape);
/// Such an object, with another shape for its fields.
Json withShape(Json alike, const Json& shape);
Json choice(const QStringList& options);

// Bounds stop a small model from rambling until it is cut off. A longer answer is still accepted.
Json array(const Json& element, int maxItems);
Json string(int maxLength);
/// A string such as "C > A >> D = B", which names each of the first `size` letters once.
Json ranking(int size);
/// For providers that refuse a schema with bounds.
Json withoutBounds(Json schema);
/// One that is small enough for the strictest provider: with its choices as plain strings if they
/// are many, or null if it has too many fields. The answer is still read against the whole schema.
Json withinLimits(Json schema);

/// Makes any text fit to be a field's name or an option.
QString label(const QString& text);

struct Mismatch {
    QString cause;
};

/// Reads a model's answer into exactly the shape of the schema. Any wrapping, and the
/// letter case of names and options, are forgiven; anything that needs a guess is not.
std::variant<Json, Mismatch> read(const QString& answer, const Json& schema);

} // namespace pairmark::schema
