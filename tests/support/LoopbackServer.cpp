#include "tests/support/LoopbackServer.h"

#include "core/base/Json.h"
#include "core/sample/SimulatedJudge.h"

#include <httplib.h>

namespace pairmark::test {
namespace {

LoopbackServer::Response judge(const std::string& requestBody)
{
    const Json body = Json::parse(requestBody);
    const Reply reply = sample::simulatedReply(
        {.prompt = stringAt(body, "/response_format/json_schema/name"),
         .system = stringAt(body, "/messages/0/content"),
         .user = stringAt(body, "/messages/1/content"),
         .schema = jsonText(valueAt(body, "/response_format/json_schema/schema"))});
    if (reply.fault) {
        return {400, Json{{"error", {{"message", reply.fault->cause}}}}.dump()};
    }
    return LoopbackServer::completion(reply.content.toStdString());
}

} // namespace

struct LoopbackServer::State {
    httplib::Server server;
    std::thread thread;
    int port = 0;
    std::mutex mutex;
    Interceptor interceptor;
    std::vector<Request> requests;

    void handle(const httplib::Request& incoming, httplib::Response& outgoing)
    {
        std::unique_lock lock(mutex);
        const Request request =
            requests.emplace_back(Request{int(requests.size()), incoming.path, incoming.body,
                                          incoming.get_header_value("Authorization")});
        const Interceptor current = interceptor;
        lock.unlock();

        const std::optional<Response> intercepted = current ? current(request) : std::nullopt;
        const Response response = intercepted ? *intercepted : judge(request.body);
        outgoing.status = response.status;
        outgoing.headers.insert(response.headers.begin(), response.headers.end());
        outgoing.set_content(response.body, "application/json");
    }
};

LoopbackServer::LoopbackServer()
    : m_state(std::make_unique<State>())
{
    httplib::Server& server = m_state->server;
    server.new_task_queue = [] { return new httplib::ThreadPool(80); };
    server.set_tcp_nodelay(true);
    server.set_keep_alive_max_count(1'000'000);
    server.set_keep_alive_timeout(1);
    server.Post(
        ".*", [this](const auto& request, auto& response) { m_state->handle(request, response); });
    // The library's own backlog of 5 would make a burst of connections wait for a second.
    socket_t listener{};
    server.set_socket_options([&listener](socket_t socket) { listener = socket; });
    m_state->port = server.bind_to_any_port("127.0.0.1");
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

std::string LoopbackServer::endpoint() const
{
    return "http://127.0.0.1:" + std::to_string(m_state->port) + "/v1";
}

void LoopbackServer::intercept(Interceptor interceptor)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->interceptor = std::move(interceptor);
}

std::vector<LoopbackServer::Request> LoopbackServer::requests() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->requests;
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

} // namespace pairmark::test
