#include "core/judge/Schema.h"

#include "core/base/Tr.h"
#include "core/judge/Unwrapping.h"

#include <QRegularExpression>

namespace pairmark::schema {
namespace {

bool sameWord(const std::string& one, const std::string& other)
{
    const auto bare = [](const std::string& word) {
        QString text = QString::fromStdString(word).trimmed();
        return text.contains(u'>') || text.contains(u'=') ? text.remove(u' ') : text;
    };
    return bare(one).compare(bare(other), Qt::CaseInsensitive) == 0;
}

/// No pattern can say that each letter comes only once.
std::optional<Json> conformRanking(const QString& given, const QString& pattern)
{
    static const QRegularExpression word(uR"(>>|\S)"_s);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(given.toUpper())) {
        if (match.capturedView().front().isLetter() && words.contains(match.capturedView())) {
            return std::nullopt;
        }
        words.append(match.captured());
    }
    thread_local QRegularExpression form;
    if (form.pattern() != pattern) {
        form.setPattern(pattern);
    }
    const QString ranking = words.join(u' ');
    return ranking.contains(form) ? std::make_optional(Json(ranking)) : std::nullopt;
}

class Reader {
public:
    explicit Reader(const Json& root)
        : m_root(root)
    {}

    /// Where the first mismatch was found.
    const QString& field() const { return m_field; }

    std::optional<Json> conform(const Json& value, const Json& shape)
    {
        if (shape.contains("$ref")) {
            return conform(value, valueAt(m_root, "/$defs/option"));
        }
        if (shape.contains("properties")) {
            return value.is_object() ? conformObject(value, shape["properties"]) : std::nullopt;
        }
        if (shape.contains("items")) {
            return value.is_array() ? conformArray(value, shape["items"]) : std::nullopt;
        }
        // Without a schema to hold it, a model writes the option "7" as a number.
        if (value.is_number_integer() && shape.contains("enum")) {
            return conform(value.dump(), shape);
        }
        if (!value.is_string()) {
            return std::nullopt;
        }
        if (shape.contains("pattern")) {
            return conformRanking(value.get<QString>(), stringAt(shape, "/pattern"));
        }
        if (!shape.contains("enum")) {
            return std::make_optional(value);
        }
        for (const Json& option : shape["enum"]) {
            if (value == option || sameWord(value, option)) {
                return std::make_optional(option);
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Json> conformObject(const Json& value, const Json& properties)
    {
        Json result = Json::object();
        for (const auto& [name, shape] : properties.items()) {
            auto given = value.find(name);
            for (auto other = value.begin(); given == value.end() && other != value.end();
                 ++other) {
                given = sameWord(other.key(), name) ? other : given;
            }
            auto field = given == value.end() ? std::nullopt : conform(*given, shape);
            if (!field) {
                m_field = m_field.isEmpty() ? QString::fromStdString(name) : m_field;
                return std::nullopt;
            }
            result[name] = *std::move(field);
        }
        return std::make_optional(std::move(result));
    }

    std::optional<Json> conformArray(const Json& value, const Json& shape)
    {
        Json result = Json::array();
        for (const Json& given : value) {
            auto element = conform(given, shape);
            if (!element) {
                return std::nullopt;
            }
            result.push_back(*std::move(element));
        }
        return std::make_optional(std::move(result));
    }

    const Json& m_root;
    QString m_field;
};

// Gemini has refused about 100 options in all, and Anthropic about 80 properties. Both count a
// shape each time that it is referred to.
constexpr std::size_t maxOptions = 90;
constexpr std::size_t maxProperties = 72;

/// The total size of everything under that key in `shape`.
std::size_t countOf(const char* key, const Json& shape, const Json& root)
{
    if (shape.contains("$ref")) {
        return countOf(key, valueAt(root, "/$defs/option"), root);
    }
    std::size_t count = shape.contains(key) ? shape[key].size() : 0;
    for (const Json& field : valueAt(shape, "/properties")) {
        count += countOf(key, field, root);
    }
    return count + (shape.contains("items") ? countOf(key, shape["items"], root) : 0);
}

/// Changes the shape, and every one inside it.
void changeEach(Json& shape, const auto& change)
{
    change(shape);
    if (shape.contains("items")) {
        changeEach(shape["items"], change);
    }
    for (const char* group : {"properties", "$defs"}) {
        if (shape.contains(group)) {
            for (Json& field : shape[group]) {
                changeEach(field, change);
            }
        }
    }
}

} // namespace

Json object(const Fields& fields)
{
    Json properties = Json::object();
    Json required = Json::array();
    for (const auto& [name, shape] : fields) {
        properties[name.toStdString()] = shape;
        required.push_back(name);
    }
    return {{"type", "object"},
            {"properties", properties},
            {"required", required},
            {"additionalProperties", false}};
}

Json alike(const QStringList& names, const Json& shape)
{
    Fields fields;
    for (const QString& name : names) {
        fields.emplace_back(name, Json{{"$ref", "#/$defs/option"}});
    }
    return withShape(object(fields), shape);
}

Json withShape(Json alike, const Json& shape)
{
    alike["$defs"]["option"] = shape;
    return alike;
}

Json choice(const QStringList& options)
{
    return {{"type", "string"}, {"enum", std::vector(options.begin(), options.end())}};
}

Json array(const Json& element, int maxItems)
{
    return {{"type", "array"}, {"items", element}, {"maxItems", maxItems}};
}

Json string(int maxLength)
{
    return {{"type", "string"}, {"maxLength", maxLength}};
}

Json ranking(int size)
{
    if (size == 2) {
        return choice(u"A >> B,A > B,A = B,B = A,B > A,B >> A"_s.split(u','));
    }
    return {
        {"type", "string"},
        {"pattern", u"^[A-%1]( (>>|>|=) [A-%1]){%2}$"_s.arg(QChar(u'A' + size - 1)).arg(size - 1)}};
}

Json withoutBounds(Json schema)
{
    changeEach(schema, [](Json& shape) {
        shape.erase("pattern");
        shape.erase("maxItems");
        shape.erase("maxLength");
    });
    return schema;
}

Json withinLimits(Json schema)
{
    if (countOf("properties", schema, schema) > maxProperties) {
        return {};
    }
    if (countOf("enum", schema, schema) > maxOptions) {
        changeEach(schema, [](Json& shape) { shape.erase("enum"); });
    }
    return schema;
}

QString label(const QString& text)
{
    // Strict modes refuse literals that need escaping.
    static const QRegularExpression escaped(uR"(["\\\p{Cc}])"_s);
    return QString(text).replace(escaped, u" "_s).simplified();
}

std::variant<Json, Mismatch> read(const QString& answer, const Json& schema)
{
    const std::optional<Json> given = unwrapAnswer(answer);
    if (!given) {
        return Mismatch{Tr::tr("the answer is not the JSON that was asked for")};
    }
    Reader reader(schema);
    if (auto conformed = reader.conform(*given, schema)) {
        return *std::move(conformed);
    }
    return Mismatch{Tr::tr("the answer has no valid “%1”").arg(reader.field())};
}

} // namespace pairmark::schema
