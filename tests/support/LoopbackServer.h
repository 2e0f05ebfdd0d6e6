#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pairmark::test {

/// An OpenAI-compatible server on a free loopback port, with the simulated judge behind it.
class LoopbackServer {
public:
    struct Request {
        int number = 0; ///< From 0, in order of arrival.
        std::string path;
        std::string body;
        std::string authorization;
    };
    struct Response {
        int status = 200;
        std::string body;
        std::map<std::string, std::string> headers;
    };
    /// Runs on the server's threads. With no response, the simulated judge answers.
    using Interceptor = std::function<std::optional<Response>(const Request&)>;

    LoopbackServer();
    ~LoopbackServer();

    std::string endpoint() const;
    void intercept(Interceptor interceptor);
    std::vector<Request> requests() const;
    void stop();

    /// A chat completion with this content.
    static Response completion(const std::string& content,
                               const std::string& finishReason = "stop");

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace pairmark::test
