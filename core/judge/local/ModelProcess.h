#pragma once

#include "core/base/Json.h"
#include "core/base/Monitor.h"
#include "core/judge/requests/Connection.h"

#include <QProcess>

namespace pairmark {

/// A GGUF model in a pairmark-llama child, which starts with the first request.
class ModelProcess {
public:
    /// Throws, saying how to get it, if there is no such program.
    explicit ModelProcess(QString modelPath);
    ~ModelProcess();
    Q_DISABLE_COPY_MOVE(ModelProcess)

    /// Waits for the answer. Throws if the model fails, or the user cancels.
    Json ask(const Json& request, const Monitor& monitor);

private:
    QString m_program;
    QString m_modelPath;
    QProcess m_process;
};

/// A connection whose answers are worked out on the spot.
class DirectConnection final : public Connection {
public:
    explicit DirectConnection(std::function<Reply(const Chat&)> answer)
        : m_answer(std::move(answer))
    {}

    void ask(const Chat& chat, Callback done) override { done(m_answer(chat)); }

private:
    std::function<Reply(const Chat&)> m_answer;
};

} // namespace pairmark
