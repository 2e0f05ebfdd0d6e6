#pragma once

#include "core/judge/Pipeline.h"
#include "core/judge/protocols/HttpClient.h"

namespace pairmark {

class ModelProcess;

/// How surprised a language model is by a text, once it has been told some things about it.
struct Surprise {
    double perplexity = 0;
    int tokens = 0;
};

struct DescribedText {
    QStringList statements; ///< A line each.
    TextId text{};
};

/// Of the first `words` words of each text. The pipeline's judge is the model that scores.
std::vector<Surprise> measureSurprise(const Pipeline& pipeline, const QString& activity,
                                      const std::vector<DescribedText>& texts, int words);

/// Answers those requests from a completions route that echoes the prompt's log-probabilities, as
/// vLLM's does. A reply is used only if its tokens spell the text, because several servers accept
/// the request and score other tokens.
class EchoConnection final : public Connection {
public:
    EchoConnection(Account account, QString model);

    void ask(const Chat& chat, Callback done) override;
    /// Throws, saying what else to use, unless the server can score a sentence of Pairmark's own.
    void probe(const Monitor& monitor);

private:
    HttpRequest requestFor(const QString& prompt) const;

    QString m_model;
    HttpClient m_client;
};

/// Answers one from a local model.
Reply scoreLocally(ModelProcess& model, const Chat& chat, const Monitor& monitor);

} // namespace pairmark
