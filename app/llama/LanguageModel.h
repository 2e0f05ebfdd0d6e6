#pragma once

#include <llama-cpp.h>

#include <span>
#include <string>
#include <vector>

namespace pairmark::llama {

/// A GGUF model. Whatever fails throws std::runtime_error.
class LanguageModel {
public:
    enum class Use { Scoring, Embedding };

    LanguageModel(const std::string& path, Use use);

    struct Score {
        double logProbability = 0; ///< Of the text, given the prefix.
        std::size_t tokens = 0;    ///< In the text.
        std::size_t evaluated = 0; ///< Those that went through the model.
    };

    /// The two are tokenized apart, so a text has the same tokens after any prefix. What the prefix
    /// shares with the last one is not evaluated again.
    Score score(const std::string& prefix, const std::string& text);
    std::vector<float> embed(const std::string& line);

private:
    std::vector<llama_token> tokenize(const std::string& text, bool isStart) const;
    /// Evaluates the tokens from `start` to `end`, with outputs from `firstOutput` on.
    void decode(std::span<const llama_token> tokens, std::size_t start, std::size_t end,
                std::size_t firstOutput);

    llama_model_ptr m_model;
    llama_context_ptr m_context;
    std::vector<llama_token> m_cached;
};

} // namespace pairmark::llama
