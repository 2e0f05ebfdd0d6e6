// Runs a GGUF model for Pairmark. Each line of input is a JSON request, and gets one line of
// output:
//
//   {"prefix": "...", "text": "..."}  ->  {"log_probability": -81.2, "tokens": 25, "evaluated": 31}
//   {"input": ["...", ...]}           ->  {"data": [{"embedding": [0.1, ...]}, ...]}
//
// After {"error": "..."} it ends.

#include "app/llama/LanguageModel.h"

#include <nlohmann/json.hpp>

#include <iostream>
#include <optional>

namespace {

using nlohmann::json;
using pairmark::llama::LanguageModel;

json answer(LanguageModel& model, const json& request)
{
    if (!request.contains("input")) {
        const auto [logProbability, tokens, evaluated] =
            model.score(request.at("prefix"), request.at("text"));
        return {{"log_probability", logProbability}, {"tokens", tokens}, {"evaluated", evaluated}};
    }
    json data = json::array();
    for (const json& line : request["input"]) {
        data.push_back({{"embedding", model.embed(line)}});
    }
    return {{"data", data}};
}

void serve(const std::string& path)
{
    llama_log_set([](ggml_log_level, const char*, void*) {}, nullptr);
    ggml_backend_load_all();
    llama_backend_init();
    std::optional<LanguageModel> model;
    for (std::string line; std::getline(std::cin, line);) {
        const json request = json::parse(line);
        if (!model) {
            model.emplace(path, request.contains("input") ? LanguageModel::Use::Embedding
                                                          : LanguageModel::Use::Scoring);
        }
        std::cout << answer(*model, request) << '\n' << std::flush;
    }
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): with `replace`, dump() takes any bytes.
int main(int argc, char* argv[])
{
    if (argc != 2) {
        std::cerr << "usage: pairmark-llama MODEL.gguf\nPairmark starts this program itself.\n";
        return 2;
    }
    try {
        serve(argv[1]);
    } catch (const std::exception& error) {
        std::cout << json{{"error", error.what()}}.dump(-1, ' ', false,
                                                        json::error_handler_t::replace)
                  << '\n';
        return 1;
    }
}
