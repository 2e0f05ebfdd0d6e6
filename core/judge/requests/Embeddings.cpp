#include "core/judge/requests/Embeddings.h"

#include "core/base/Error.h"
#include "core/judge/Schema.h"
#include "core/judge/local/ModelProcess.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <cmath>

namespace pairmark {
namespace {

constexpr qsizetype linesPerRequest = 100;

/// A byte for each number keeps the direction to within a thousandth, at a twentieth of the size of
/// the server's JSON.
QString packed(const Json& numbers)
{
    const auto valueOf = [](const Json& number) {
        return number.is_number() ? number.get<double>() : 0.0;
    };
    double largest = 1e-30;
    for (const Json& number : numbers) {
        largest = std::max(largest, std::abs(valueOf(number)));
    }
    QByteArray bytes;
    for (const Json& number : numbers) {
        bytes.append(char(std::lround(valueOf(number) / largest * 127)));
    }
    return QString::fromLatin1(bytes.toBase64());
}

Reply replyFrom(const Json& body, qsizetype count)
{
    std::vector<QString> vectors(count);
    for (double position = 0; const Json& entry : valueAt(body, "/data")) {
        if (const double index = numberAt(entry, "/index").value_or(position++);
            index >= 0 && index < double(count)) {
            vectors[std::size_t(index)] = packed(valueAt(entry, "/embedding"));
        }
    }
    const auto isAmiss = [&](const QString& vector) {
        return vector.size() < 8 || vector.size() != vectors.front().size();
    };
    if (std::ranges::any_of(vectors, isAmiss)) {
        return {.fault = Fault{Fault::Kind::Fatal,
                               Tr::tr("the reply does not hold an embedding for each text")}};
    }
    return {.content = jsonText({{"vectors", vectors}}),
            .usage = Usage{.inputTokens = qint64(std::clamp(
                               numberAt(body, "/usage/prompt_tokens").value_or(0), 0.0, 1e9))}};
}

} // namespace

std::vector<std::vector<float>> embed(const Pipeline& pipeline, const QStringList& lines)
{
    Project& project = pipeline.project();
    std::vector<RequestId> requests;
    recordWork(project, [&] {
        Request request = pipeline.draft(
            {u"embed.v1"_s, schema::object({{u"vectors"_s, schema::array(schema::string(1 << 16),
                                                                         linesPerRequest)}})});
        for (qsizetype start = 0; start < lines.size(); start += linesPerRequest) {
            request.passages = {
                {u"LINES"_s, storeText(project, lines.mid(start, linesPerRequest).join(u'\n'))}};
            requests.push_back(storeRequest(project, request));
        }
    });
    pipeline.answer(Tr::tr("Embedding"), requests);
    pipeline.requireAnswered(requests);

    std::vector<std::vector<float>> vectors;
    for (const RequestId request : requests) {
        for (const Json answer = readAnswer(project, request).value_or(Json());
             const Json& vector : valueAt(answer, "/vectors")) {
            const QByteArray bytes = QByteArray::fromBase64(vector.get<QString>().toLatin1());
            std::ranges::transform(bytes, std::back_inserter(vectors.emplace_back()),
                                   [](char byte) { return float(qint8(byte)); });
        }
    }
    if (std::ssize(vectors) != lines.size() || std::ranges::any_of(vectors, [&](const auto& each) {
            return each.size() != vectors.front().size();
        })) {
        throw Error(
            Error::Kind::Judge,
            Tr::tr("“%1” has given embeddings of different sizes; is it still the same model?")
                .arg(pipeline.judge().name));
    }
    return vectors;
}

EmbeddingConnection::EmbeddingConnection(Account account, QString model)
    : m_model(std::move(model))
    , m_client(std::move(account))
{}

void EmbeddingConnection::ask(const Chat& chat, Callback done)
{
    const QStringList lines = unfence(chat.user).at(0).text.split(u'\n');
    const auto& [provider, endpoint, key] = m_client.account();
    Json body{{"model", m_model}, {"input", std::vector(lines.begin(), lines.end())}};
    body.update(Json::parse(provider.extraBody.toStdString()));
    const HttpRequest request{.url = provider.protocol == u"ollama"
                                         ? QUrl(endpoint.origin() + u"/v1/embeddings"_s)
                                         : endpoint.route(u"/embeddings"_s),
                              .body = QByteArray::fromStdString(body.dump())};
    m_client.send(request, [this, count = lines.size(),
                            done = std::move(done)](const HttpResponse& response) {
        const std::optional<Fault> fault = m_client.faultOf(response);
        done(fault ? Reply{.fault = fault}
                   : replyFrom(parseJson(response.body).value_or(Json()), count));
    });
}

Reply embedLocally(ModelProcess& model, const Chat& chat, const Monitor& monitor)
{
    const QStringList lines = unfence(chat.user).at(0).text.split(u'\n');
    return replyFrom(model.ask({{"input", std::vector(lines.begin(), lines.end())}}, monitor),
                     lines.size());
}

} // namespace pairmark
