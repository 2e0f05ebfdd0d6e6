#include "tests/support/LoopbackServer.h"

#include "core/base/Json.h"
#include "core/sample/SimulatedJudge.h"

#include <httplib.h>

#include <csignal>

namespace pairmark::test {
namespace {

/// A message's content is a string, or a list of blocks.
QString textOf(const Json& content)
{
    QString text = content.is_string() ? content.get<QString>() : QString();
    for (const Json& block : content) {
        text += stringAt(block, "/text");
    }
    return text;
}

Chat chatIn(const Json& body)
{
    Json schema;
    for (const char* path :
         {"/format", "/output_config/format/schema", "/response_format/json_schema/schema"}) {
        schema = valueAt(body, path).is_null() ? schema : valueAt(body, path);
    }
    return {.user = textOf(body.at("messages").back().at("content")), .schema = jsonText(schema)};
}

LoopbackServer::Request requestOf(const httplib::Request& incoming)
{
    LoopbackServer::Request request{
        .path = incoming.path,
        .body = incoming.has_file("file") ? incoming.get_file_value("file").content : incoming.body,
        .parameters = {incoming.params.begin(), incoming.params.end()}};
    for (const auto& [name, value] : incoming.headers) {
        request.headers[QString::fromStdString(name).toLower().toStdString()] = value;
    }
    return request;
}

void respond(const LoopbackServer::Response& response, httplib::Response& outgoing)
{
    outgoing.status = response.status;
    outgoing.headers.insert(response.headers.begin(), response.headers.end());
    if (!response.isCutOff) {
        outgoing.set_content(response.body, "application/json");
        return;
    }
    outgoing.set_content_provider(response.body.size(), "application/json",
                                  [body = response.body](auto, auto, httplib::DataSink& sink) {
                                      sink.write(body.data(), body.size() / 2);
                                      return false;
                                  });
}

} // namespace

struct LoopbackServer::State {
    httplib::Server server;
    std::thread thread;
    int port = 0;
    std::mutex mutex;
    Interceptor onPost;
    Interceptor onGet;
    Interceptor onDeletion;
    std::vector<Request> requests;

    Response handle(Request request, bool isPost)
    {
        std::unique_lock lock(mutex);
        const Interceptor interceptor = isPost ? onPost : onGet;
        if (isPost) {
            request.number = int(requests.size());
            requests.push_back(request);
        }
        lock.unlock();
        if (const auto intercepted = interceptor ? interceptor(request) : std::nullopt) {
            return *intercepted;
        }
        return isPost ? judge(request.path, request.body) : Response{404};
    }
};

LoopbackServer::LoopbackServer(int port)
    : m_state(std::make_unique<State>())
{
    httplib::Server& server = m_state->server;
    server.new_task_queue = [] { return new httplib::ThreadPool(80); };
    server.set_tcp_nodelay(true);
    server.set_keep_alive_max_count(1'000'000);
    server.set_keep_alive_timeout(1);
    std::signal(SIGPIPE, SIG_IGN); // Clients get killed.
    server.Post(".*", [this](const auto& request, auto& response) {
        respond(m_state->handle(requestOf(request), true), response);
    });
    server.Get(".*", [this](const auto& request, auto& response) {
        respond(m_state->handle(requestOf(request), false), response);
    });
    server.Delete(".*", [this](const auto& request, auto& response) {
        std::unique_lock lock(m_state->mutex);
        const Interceptor interceptor = m_state->onDeletion;
        lock.unlock();
        respond((interceptor ? interceptor(requestOf(request)) : std::nullopt)
                    .value_or(Response{200, "{}"}),
                response);
    });
    // The library's own backlog of 5 would make a burst of connections wait for a second.
    socket_t listener{};
    server.set_socket_options([&listener](socket_t socket) { listener = socket; });
    m_state->port = port > 0 && server.bind_to_port("127.0.0.1", port)
                        ? port
                        : server.bind_to_any_port("127.0.0.1");
    listen(listener, 256);
    m_state->thread = std::thread([&server] { server.listen_after_bind(); });
    while (!server.is_running()) {
        std::this_thread::yield();
    }
}

LoopbackServer::~LoopbackServer()
{
    stop();
}

void LoopbackServer::stop()
{
    if (m_state->thread.joinable()) {
        m_state->server.stop();
        m_state->thread.join();
    }
}

std::string LoopbackServer::origin() const
{
    return "http://127.0.0.1:" + std::to_string(m_state->port);
}

void LoopbackServer::intercept(Interceptor interceptor)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->onPost = std::move(interceptor);
}

void LoopbackServer::interceptGets(Interceptor interceptor)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->onGet = std::move(interceptor);
}

void LoopbackServer::interceptDeletions(Interceptor interceptor)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->onDeletion = std::move(interceptor);
}

LoopbackServer::Response LoopbackServer::judge(const std::string& path,
                                               const std::string& requestBody)
{
    const Reply reply = sample::simulatedReply(chatIn(Json::parse(requestBody)));
    if (reply.fault) {
        return {400, Json{{"error", {{"message", reply.fault->cause}}}}.dump()};
    }
    if (path == "/v1/messages") {
        const Json content = Json::array({{{"type", "thinking"}, {"thinking", ""}},
                                          {{"type", "text"}, {"text", reply.content}}});
        const Json usage{
            {"input_tokens", 400}, {"cache_read_input_tokens", 600}, {"output_tokens", 200}};
        return {200,
                Json{{"content", content}, {"stop_reason", "end_turn"}, {"usage", usage}}.dump()};
    }
    if (path == "/api/chat") {
        return {200, Json{{"message", {{"content", reply.content}}},
                          {"done_reason", "stop"},
                          {"prompt_eval_count", 1000},
                          {"eval_count", 200}}
                         .dump()};
    }
    return path.ends_with("/chat/completions") ? completion(reply.content.toStdString())
                                               : Response{404};
}

std::vector<LoopbackServer::Request> LoopbackServer::requests() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->requests;
}

LoopbackServer::Response LoopbackServer::rankedByPlace(const std::string& requestBody,
                                                       bool isReversed)
{
    std::string ranking = "A";
    for (char place = 'B'; requestBody.contains(std::string("=== BEGIN ") + place + ' '); ++place) {
        ranking += std::string(" > ") + place;
    }
    if (isReversed) {
        std::ranges::reverse(ranking);
    }
    const Json body = Json::parse(requestBody);
    Json answer;
    for (const Json& name : valueAt(body, "/response_format/json_schema/schema/required")) {
        answer[name.get<std::string>()] = ranking;
    }
    return completion(answer.dump());
}

LoopbackServer::Response LoopbackServer::completion(const std::string& content,
                                                    const std::string& finishReason)
{
    const Json choice{{"message", {{"role", "assistant"}, {"content", content}}},
                      {"finish_reason", finishReason}};
    return {200, Json{{"choices", Json::array({choice})},
                      {"usage", {{"prompt_tokens", 1000}, {"completion_tokens", 200}}}}
                     .dump()};
}

std::string answerRequestFile(const std::string& lines)
{
    std::string answers;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line) && !line.empty();) {
        const Json request = Json::parse(line);
        const LoopbackServer::Response response =
            LoopbackServer::judge(request.at("url"), request.at("body").dump());
        const Json answer{
            {"custom_id", request.at("custom_id")},
            {"response", {{"status_code", response.status}, {"body", Json::parse(response.body)}}},
            {"error", nullptr}};
        answers.insert(0, answer.dump() + "\n");
    }
    return answers;
}

} // namespace pairmark::test
