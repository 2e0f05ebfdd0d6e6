#include "core/judge/protocols/Concessions.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {

std::optional<CallOptions> concede(CallOptions options, const QString& refusal)
{
    const auto mentions = [&](const QString& pattern) {
        return refusal.contains(
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    Provider& provider = options.provider;
    const QString newerLimit = u"max_completion_tokens"_s;
    // OpenRouter does not say which option none of its servers has.
    const bool isAboutAny = mentions(u"requested parameters"_s);
    if (provider.maxTokensField != newerLimit && mentions(newerLimit)) {
        provider.maxTokensField = newerLimit;
    } else if (options.thinking
               && (isAboutAny || mentions(u"reasoning|think|effort|chat_template_kwargs"_s))) {
        options.thinking = options.thinking < Thinking::Low
                               ? std::optional(Thinking(std::to_underlying(*options.thinking) + 1))
                               : std::nullopt;
    } else if (
        options.form != AnswerForm::Free
        && (isAboutAny
            || mentions(
                u"response.?format|schema|json.?(object|mode)|structured output|compiled grammar"_s))) {
        options.form = AnswerForm(std::to_underlying(options.form) + 1);
    } else if (provider.takesStoreFlag && provider.origins.isEmpty()
               && mentions(uR"(\bstore\b)"_s)) {
        // An unknown server that has never heard of the flag. Those that have must always get it.
        provider.takesStoreFlag = false;
    } else {
        return std::nullopt;
    }
    return options;
}

} // namespace pairmark
