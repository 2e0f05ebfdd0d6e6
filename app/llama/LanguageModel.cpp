#include "app/llama/LanguageModel.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <thread>

namespace pairmark::llama {
namespace {

constexpr int maxContext = 4096;
/// Each token's output is as long as the vocabulary, so this bounds the memory.
constexpr std::size_t batchSize = 512;

double logSoftmax(const float* logits, int count, llama_token token)
{
    const Eigen::Map<const Eigen::ArrayXf> values(logits, count);
    const float top = values.maxCoeff();
    return double(values[token] - top) - std::log(double((values - top).exp().sum()));
}

} // namespace

LanguageModel::LanguageModel(const std::string& path, Use use)
    : m_model(llama_model_load_from_file(path.c_str(), llama_model_default_params()))
{
    if (!m_model) {
        throw std::runtime_error("the model cannot be loaded");
    }
    llama_context_params options = llama_context_default_params();
    options.n_ctx = std::min(maxContext, llama_model_n_ctx_train(m_model.get()));
    options.n_batch = options.n_ubatch = batchSize;
    options.n_threads = options.n_threads_batch =
        int(std::max(1U, std::thread::hardware_concurrency()));
    options.embeddings = use == Use::Embedding;
    m_context.reset(llama_init_from_model(m_model.get(), options));
    if (!m_context) {
        throw std::runtime_error("there is not enough memory for the model");
    }
    if (const bool isPooled = llama_pooling_type(m_context.get()) != LLAMA_POOLING_TYPE_NONE;
        isPooled != options.embeddings) {
        throw std::runtime_error(isPooled ? "it is an embedding model, which predicts no text"
                                          : "it is not an embedding model");
    }
}

std::vector<llama_token> LanguageModel::tokenize(const std::string& text, bool isStart) const
{
    std::vector<llama_token> tokens(text.size() + 8);
    // Special tokens are not parsed, so that a text stays text.
    const int count =
        llama_tokenize(llama_model_get_vocab(m_model.get()), text.data(), int(text.size()),
                       tokens.data(), int(tokens.size()), isStart, false);
    if (count <= 0) {
        throw std::runtime_error("a text cannot be tokenized");
    }
    tokens.resize(count);
    return tokens;
}

void LanguageModel::decode(std::span<const llama_token> tokens, std::size_t start, std::size_t end,
                           std::size_t firstOutput)
{
    std::vector<llama_token> part(tokens.begin() + std::ptrdiff_t(start),
                                  tokens.begin() + std::ptrdiff_t(end));
    std::vector<std::int8_t> outputs(part.size());
    for (std::size_t index = std::max(start, firstOutput); index < end; ++index) {
        outputs[index - start] = 1;
    }
    llama_batch batch = llama_batch_get_one(part.data(), int(part.size()));
    batch.logits = outputs.data();
    if (llama_decode(m_context.get(), batch) != 0) {
        throw std::runtime_error("the model failed on a text");
    }
}

LanguageModel::Score LanguageModel::score(const std::string& prefix, const std::string& text)
{
    std::vector<llama_token> tokens = tokenize(prefix, true);
    // The prefix's last token foretells the text's first.
    const std::size_t firstOutput = tokens.size() - 1;
    tokens.append_range(tokenize(text, false));
    if (tokens.size() > llama_n_ctx(m_context.get())) {
        throw std::runtime_error(
            "a text is longer than the model's context; score fewer words of each");
    }
    auto kept = std::min<std::size_t>(firstOutput,
                                      std::ranges::mismatch(tokens, m_cached).in1 - tokens.begin());
    m_cached.clear();
    // A recurrent model cannot forget just the end.
    if (llama_memory_t memory = llama_get_memory(m_context.get());
        !llama_memory_seq_rm(memory, 0, int(kept), -1)) {
        llama_memory_clear(memory, false);
        kept = 0;
    }
    const std::size_t last = tokens.size() - 1;
    const int vocabulary = llama_vocab_n_tokens(llama_model_get_vocab(m_model.get()));
    Score score{.tokens = last - firstOutput, .evaluated = last - kept};
    for (std::size_t start = kept; start < last; start += batchSize) {
        const std::size_t end = std::min(start + batchSize, last);
        decode(tokens, start, end, firstOutput);
        for (std::size_t index = std::max(start, firstOutput); index < end; ++index) {
            score.logProbability +=
                logSoftmax(llama_get_logits_ith(m_context.get(), int(index - start)), vocabulary,
                           tokens[index + 1]);
        }
    }
    tokens.pop_back();
    m_cached = std::move(tokens);
    return score;
}

std::vector<float> LanguageModel::embed(const std::string& line)
{
    const std::vector<llama_token> tokens = tokenize(line, true);
    llama_memory_clear(llama_get_memory(m_context.get()), false);
    decode(tokens, 0,
           std::min({tokens.size(), batchSize, std::size_t(llama_n_ctx(m_context.get()))}), 0);
    const float* values = llama_get_embeddings_seq(m_context.get(), 0);
    if (values == nullptr) {
        throw std::runtime_error("the model gave no embedding");
    }
    return {values, values + llama_model_n_embd(m_model.get())};
}

} // namespace pairmark::llama
