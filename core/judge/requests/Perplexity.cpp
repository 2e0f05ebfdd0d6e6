#include "core/judge/requests/Perplexity.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/judge/Schema.h"
#include "core/judge/local/ModelProcess.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace pairmark {
namespace {

/// Ends every prefix. No statement can hold it, because each is one line that starts with a dash.
const QString textMarker = u"\nText:\n"_s;

struct Parts {
    QString prefix;
    QString text;
};

Parts partsOf(const Chat& chat)
{
    const std::vector<Passage> passages = unfence(chat.user);
    return {chat.system + passages.at(0).text + textMarker,
            firstWords(passages.at(2).text, passages.at(1).text.toInt())};
}

Reply replyWith(double logProbability, double tokens, double billed)
{
    if (!std::isfinite(logProbability) || logProbability > 0 || tokens < 1 || tokens > 1e7) {
        return {.fault = Fault{Fault::Kind::Fatal, Tr::tr("its probabilities make no sense")}};
    }
    return {.content = jsonText({{"log_probability", QString::number(logProbability, 'g', 12)},
                                 {"tokens", QString::number(qint64(tokens))}}),
            .usage = Usage{.inputTokens = qint64(std::clamp(billed, 0.0, 1e9))}};
}

/// A token that holds part of a character has no spelling of its own, so only these are compared.
QString asciiOf(QString text)
{
    static const QRegularExpression others(uR"(bytes:|\\x\w\w|<0x\w\w>|[^!-~])"_s);
    return text.remove(others);
}

/// It goes by the tokens and not by their offsets, which a start token or a split character shifts.
Reply replyFromEcho(const QByteArray& body, const QString& text)
{
    const Json json = parseJson(body).value_or(Json());
    const Json& tokens = valueAt(json, "/choices/0/logprobs/tokens");
    const Json& values = valueAt(json, "/choices/0/logprobs/token_logprobs");
    QString before;
    QString spelled;
    double sum = 0;
    int count = 0;
    for (std::size_t index = 0;
         tokens.is_array() && values.is_array() && index < std::min(tokens.size(), values.size());
         ++index) {
        if (!before.endsWith(textMarker)) {
            before += stringAt(tokens[index], "");
        } else {
            spelled += stringAt(tokens[index], "");
            sum += numberAt(values[index], "").value_or(NAN);
            ++count;
        }
    }
    if (count == 0 || asciiOf(spelled) != asciiOf(text)) {
        return {.fault = Fault{
                    Fault::Kind::Fatal,
                    Tr::tr("it does not return the probabilities of the prompt's own tokens")}};
    }
    return replyWith(sum, count, double(tokens.size()));
}

} // namespace

std::vector<Surprise> measureSurprise(const Pipeline& pipeline, const QString& activity,
                                      const std::vector<DescribedText>& texts, int words)
{
    Project& project = pipeline.project();
    std::vector<std::pair<QString, RequestId>> requests;
    recordWork(project, [&] {
        Request request = pipeline.draft(
            {u"describe.v1"_s, schema::object({{u"log_probability"_s, schema::string(30)},
                                               {u"tokens"_s, schema::string(10)}})});
        const TextId limit = storeText(project, QString::number(words));
        for (const auto& [statements, text] : texts) {
            QString list;
            for (const QString& statement : statements) {
                list += u"\n- "_s + statement.simplified();
            }
            request.passages = {
                {u"TRAITS"_s, storeText(project, list)}, {u"WORDS"_s, limit}, {u"TEXT"_s, text}};
            requests.emplace_back(list, storeRequest(project, request));
        }
    });
    // Neighbours then share as much of their prefix as they can.
    auto sorted = requests;
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    std::vector<RequestId> ids(sorted.size());
    std::ranges::transform(sorted, ids.begin(), [](const auto& entry) { return entry.second; });
    pipeline.answer(activity, ids);
    pipeline.requireAnswered(ids);

    std::vector<Surprise> surprises;
    snapshot(project, [&] {
        for (const auto& [list, request] : requests) {
            const Json answer = readAnswer(project, request).value_or(Json());
            const int tokens = std::max(1, stringAt(answer, "/tokens").toInt());
            surprises.push_back(
                {std::exp(
                     std::min(50.0, -stringAt(answer, "/log_probability").toDouble() / tokens)),
                 tokens});
        }
    });
    return surprises;
}

EchoConnection::EchoConnection(Account account, QString model)
    : m_model(std::move(model))
    , m_client(std::move(account))
{}

HttpRequest EchoConnection::requestFor(const QString& prompt) const
{
    Json body{
        {"model", m_model}, {"prompt", prompt}, {"echo", true}, {"logprobs", 1}, {"max_tokens", 0}};
    body.update(Json::parse(m_client.account().provider.extraBody.toStdString()));
    return {.url = m_client.account().endpoint.route(u"/completions"_s),
            .body = jsonText(body).toUtf8()};
}

void EchoConnection::ask(const Chat& chat, Callback done)
{
    const Parts parts = partsOf(chat);
    m_client.send(requestFor(parts.prefix + parts.text),
                  [this, text = parts.text, done = std::move(done)](const HttpResponse& response) {
                      const std::optional<Fault> fault = m_client.faultOf(response);
                      done(fault ? Reply{.fault = fault} : replyFromEcho(response.body, text));
                  });
}

void EchoConnection::probe(const Monitor& monitor)
{
    const QString text = u"The café opens at nine, and closes at five."_s;
    const HttpResponse response =
        m_client.exchange(requestFor(u"A test."_s + textMarker + text), monitor);
    std::optional<Fault> fault = m_client.faultOf(response);
    fault = fault ? fault : replyFromEcho(response.body, text).fault;
    if (fault) {
        throw Error(Error::Kind::Judge,
                    Tr::tr("“%1” at %2 cannot measure perplexity: %3. vLLM can, and so can a GGUF "
                           "model file on this computer.")
                        .arg(m_model, m_client.account().endpoint.text(), fault->cause));
    }
}

Reply scoreLocally(ModelProcess& model, const Chat& chat, const Monitor& monitor)
{
    const auto [prefix, text] = partsOf(chat);
    const Json answer = model.ask({{"prefix", prefix}, {"text", text}}, monitor);
    return replyWith(numberAt(answer, "/log_probability").value_or(NAN),
                     numberAt(answer, "/tokens").value_or(0),
                     numberAt(answer, "/evaluated").value_or(0));
}

} // namespace pairmark
