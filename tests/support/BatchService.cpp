#include "tests/support/BatchService.h"

#include <ranges>
#include <sstream>

namespace pairmark::test {
namespace {

Response json(const Json& body)
{
    return Response({200, body.dump()});
}

/// The number after "batch-" or the like.
std::size_t numberIn(const std::string& text)
{
    return std::stoul(text.substr(text.find('-') + 1));
}

enum class Fate { Answered, Errored, Expired, Omitted };

Json anthropicResult(const Json& request, Fate fate)
{
    if (fate == Fate::Answered) {
        return {
            {"type", "succeeded"},
            {"message",
             Json::parse(LoopbackServer::judge("/v1/messages", request.at("params").dump()).body)}};
    }
    return fate == Fate::Expired
               ? Json{{"type", "expired"}}
               : Json::parse(R"({"type":"errored","error":{"error":{"type":"api_error"}}})");
}

std::string resultLine(const Json& request, Fate fate)
{
    Json line{{"custom_id", request.at("custom_id")}};
    if (request.contains("params")) {
        line["result"] = anthropicResult(request, fate);
    } else if (fate == Fate::Answered) {
        return answerRequestFile(request.dump());
    } else {
        line.update(Json::parse(
            fate == Fate::Expired
                ? R"({"response":null,"error":{"code":"batch_expired"}})"
                : R"({"response":{"status_code":500,"body":{"error":{}}},"error":null})"));
    }
    return line.dump() + "\n";
}

} // namespace

BatchService::BatchService(LoopbackServer& server)
    : resultsOrigin(server.origin())
{
    server.intercept([this](const auto& request) { return post(request); });
    server.interceptGets([this](const auto& request) { return get(request); });
}

std::vector<int> BatchService::sizes()
{
    const std::scoped_lock lock(m_mutex);
    return m_batches
           | std::views::transform([](const Batch& batch) { return int(batch.requests.size()); })
           | std::ranges::to<std::vector>();
}

void BatchService::addForeignBatch(int size)
{
    const std::scoped_lock lock(m_mutex);
    m_batches.push_back({.requests = Json(size, Json{{"custom_id", "theirs"}, {"params", nullptr}}),
                         .isCancelled = true});
}

Response BatchService::post(const LoopbackServer::Request& request)
{
    const std::scoped_lock lock(m_mutex);
    if (request.path == "/v1/files") {
        m_files.push_back(request.body);
        return json({{"id", "file-" + std::to_string(m_files.size() - 1)}});
    }
    if (request.path.ends_with("/cancel")) {
        m_batches.at(numberIn(request.path)).isCancelled = true;
        return json(describe(numberIn(request.path)));
    }
    if (!request.path.ends_with("/batches")) {
        return std::nullopt;
    }
    const Json body = Json::parse(request.body);
    Batch& batch = m_batches.emplace_back(
        Batch{body.value("requests", Json::array()), valueAt(body, "/metadata")});
    if (body.contains("input_file_id")) {
        batch.inputFile = body["input_file_id"];
        std::istringstream lines(m_files.at(numberIn(body["input_file_id"])));
        for (std::string line; std::getline(lines, line);) {
            batch.requests.push_back(Json::parse(line));
        }
    }
    return Response(
        {200, describe(m_batches.size() - 1).dump(), {}, losesCreationReply.exchange(false)});
}

Response BatchService::get(const LoopbackServer::Request& request)
{
    const std::scoped_lock lock(m_mutex);
    const std::string& path = request.path;
    if (path.ends_with("/batches")) {
        // One a page, newest first.
        const auto after = std::ranges::find_if(
            request.parameters, [](const auto& entry) { return entry.first.starts_with("after"); });
        const std::size_t end =
            after == request.parameters.end() ? m_batches.size() : numberIn(after->second);
        return json({{"data", end > 0 ? Json::array({describe(end - 1)}) : Json::array()},
                     {"has_more", end > 1}});
    }
    if (path.ends_with("/content") || path.ends_with("/results")) {
        return Response({200, results(numberIn(path), !path.starts_with("/v1/files/errors"),
                                      !path.starts_with("/v1/files/answers"))});
    }
    if (!path.contains("/batches/")) {
        return std::nullopt;
    }
    if (onPoll) {
        onPoll();
    }
    return json(describe(numberIn(path)));
}

Json BatchService::describe(std::size_t index) const
{
    const Batch& batch = m_batches.at(index);
    const std::string number = std::to_string(index);
    Json description{{"id", "batch-" + number},
                     {"metadata", batch.metadata},
                     {"input_file_id", batch.inputFile},
                     {"status", "in_progress"},
                     {"processing_status", "in_progress"},
                     {"request_counts", {{"processing", batch.requests.size()}}}};
    if (std::ssize(batch.requests) > maxQueued) {
        const Json error{
            {"code", "token_limit_exceeded"},
            {"message", "Enqueued token limit reached. Limit: 2,000,000 enqueued tokens."}};
        description.update({{"status", "failed"}, {"errors", {{"data", Json::array({error})}}}});
    } else if (!isHeld || batch.isCancelled) {
        description.update(
            {{"status", batch.isCancelled ? "cancelled" : "completed"},
             {"processing_status", "ended"},
             {"output_file_id", "answers-" + number},
             {"error_file_id", "errors-" + number},
             {"results_url", resultsOrigin + "/v1/messages/batches/batch-" + number + "/results"}});
    }
    return description;
}

std::string BatchService::results(std::size_t index, bool wantsAnswers, bool wantsErrors) const
{
    const Batch& batch = m_batches.at(index);
    std::string lines;
    for (std::size_t position = 0; const Json& request : batch.requests) {
        Fate fate =
            isPatchy && index == 0 && position % 10 < 4 ? Fate(position % 10) : Fate::Answered;
        fate = batch.isCancelled && (position >= 20 || request.at("custom_id") == "theirs")
                   ? Fate::Expired
                   : fate;
        ++position;
        if (fate != Fate::Omitted && (fate == Fate::Answered ? wantsAnswers : wantsErrors)) {
            lines.insert(0, resultLine(request, fate));
        }
    }
    return garblesResults ? lines.substr(0, lines.size() / 2 + 7) : lines;
}

} // namespace pairmark::test
