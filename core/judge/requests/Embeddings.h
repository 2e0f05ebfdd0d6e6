#pragma once

#include "core/judge/Pipeline.h"
#include "core/judge/protocols/HttpClient.h"

namespace pairmark {

class ModelProcess;

/// A vector for each line, all of one length. The pipeline's judge is an embedding model.
std::vector<std::vector<float>> embed(const Pipeline& pipeline, const QStringList& lines);

/// Answers the requests that embed() stores, from an OpenAI-style embeddings route.
class EmbeddingConnection final : public Connection {
public:
    EmbeddingConnection(Account account, QString model);

    void ask(const Chat& chat, Callback done) override;

private:
    QString m_model;
    HttpClient m_client;
};

/// Answers one from a local model.
Reply embedLocally(ModelProcess& model, const Chat& chat, const Monitor& monitor);

} // namespace pairmark
