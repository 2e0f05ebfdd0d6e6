#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pairmark::test {

/// A server on a free loopback port, with the simulated judge behind it. It speaks OpenAI's,
/// Anthropic's and Ollama's protocols, each at its own route.
class LoopbackServer {
public:
    struct Request {
        int number = 0; ///< Of the POSTs, from 0, in order of arrival.
        std::string path;
        std::string body;                           ///< Of an upload, the file.
        std::map<std::string, std::string> headers; ///< With names in lower case.
        std::map<std::string, std::string> parameters;

        std::string header(const std::string& name) const
        {
            return headers.contains(name) ? headers.at(name) : "";
        }
    };
    struct Response {
        int status = 200;
        std::string body;
        std::map<std::string, std::string> headers;
        bool isCutOff = false; ///< Whether the connection drops half-way through the body.
    };
    /// Runs on the server's threads. With no response, the server does what it usually does.
    using Interceptor = std::function<std::optional<Response>(const Request&)>;

    explicit LoopbackServer(int port = 0);
    ~LoopbackServer();

    std::string origin() const;
    std::string endpoint() const { return origin() + "/v1"; }
    /// For POSTs, which the simulated judge usually answers.
    void intercept(Interceptor interceptor);
    /// For GETs, which are usually not found.
    void interceptGets(Interceptor interceptor);
    /// For DELETEs, which usually succeed.
    void interceptDeletions(Interceptor interceptor);
    /// The POSTs so far.
    std::vector<Request> requests() const;
    void stop();

    /// What the simulated judge replies to a request for this route. Every answer is billed as
    /// 1,000 tokens in and 200 out.
    static Response judge(const std::string& path, const std::string& requestBody);
    /// The answer of a judge that ranks the texts as they were shown, or in the opposite order.
    static Response rankedByPlace(const std::string& requestBody, bool isReversed = false);
    /// A chat completion with this content.
    static Response completion(const std::string& content,
                               const std::string& finishReason = "stop");

private:
    struct State;
    std::unique_ptr<State> m_state;
};

using Response = std::optional<LoopbackServer::Response>;

/// What a batch runner would write for a file of requests: the last answer first.
std::string answerRequestFile(const std::string& lines);

} // namespace pairmark::test
