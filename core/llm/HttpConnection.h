#pragma once

#include "core/llm/Connection.h"
#include "core/llm/Providers.h"

#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace pairmark {

/// A model behind a URL.
class HttpConnection final : public Connection {
public:
    struct Options {
        Provider provider;
        Endpoint endpoint;
        QString model;
        QString key;
        int maxAnswerTokens = 0;
    };

    explicit HttpConnection(Options options);
    ~HttpConnection() override;
    Q_DISABLE_COPY_MOVE(HttpConnection)

    void ask(const Chat& chat, Callback done) override;

private:
    /// Qt opens six connections to a host for each manager, so more calls need more managers.
    struct Lane {
        std::unique_ptr<QNetworkAccessManager> manager;
        int calls = 0;
    };

    std::size_t freeLane();
    Reply readReply(QNetworkReply& network) const;

    Options m_options;
    std::vector<Lane> m_lanes;
};

} // namespace pairmark
