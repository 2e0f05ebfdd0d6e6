#include "core/judge/protocols/Faults.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace pairmark {
namespace {

using Kind = Fault::Kind;

/// An error as the providers' several shapes boil down to.
struct Complaint {
    int status = 0;
    QString codes;   ///< The whole error, except its message: types, codes and details.
    QString message; ///< Matched only where a provider gives no code.

    bool hasCode(const QString& pattern) const
    {
        return codes.contains(QRegularExpression(pattern));
    }
    bool says(const QString& pattern) const
    {
        return message.contains(
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }
};

Complaint complaintOf(int status, Json error)
{
    QString message =
        (error.is_string() ? error.get<QString>() : stringAt(error, "/message")).simplified();
    while (message.endsWith(u'.')) {
        message.chop(1);
    }
    if (status == 200) {
        const double code = numberAt(error, "/code").value_or(0);
        status = code >= 400 && code < 600 ? int(code) : 500;
    }
    if (error.is_object()) {
        error.erase("message");
    }
    return {status, error.is_object() ? jsonText(error) : QString(), message};
}

bool isOutOfCredit(const Complaint& complaint)
{
    if (complaint.status == 402) {
        return !complaint.hasCode(u"in_flight_budget_exhausted"_s);
    }
    return complaint.hasCode(
               u"insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_(exceeded|reached)|billing_error|PerDay"_s)
           || (complaint.status == 400 && complaint.says(u"credit balance|(usage|spend) limit"_s));
}

bool isTooLong(const Complaint& complaint)
{
    return complaint.hasCode(u"context_length_exceeded|exceed_context_size_error"_s)
           || complaint.says(u"prompt is too long|context (length|size|window)"_s);
}

bool isModerated(const Complaint& complaint, const Provider& provider)
{
    return complaint.hasCode(u"content_filter|content_policy|invalid_prompt"_s)
           || (complaint.status == 403 && provider.moderatesWith403);
}

Objection objectionIn(const Complaint& rejection, const Provider& provider)
{
    if (isModerated(rejection, provider)) {
        return Objection::Stated;
    }
    return isTooLong(rejection) ? Objection::None : Objection::Possible;
}

/// The kind, and a clause with a place for the server's own words.
std::pair<Kind, QString> classify(const Complaint& complaint, const Provider& provider)
{
    const int status = complaint.status;
    if (isOutOfCredit(complaint)) {
        return {Kind::Fatal, Tr::tr("the account has no credit or quota left (%1)")};
    }
    if (isModerated(complaint, provider)) {
        return {Kind::Rejected, Tr::tr("the provider's moderation turned a text down (%1)")};
    }
    if (status == 407) {
        return {Kind::Fatal, proxyWantsPassword()};
    }
    if (status == 400 && complaint.says(u"anthropic-workspace-id"_s)) {
        return {Kind::Fatal, Tr::tr("the key needs a workspace: after the key, put a space and the "
                                    "workspace's id, which starts with wrkspc_ (%1)")};
    }
    if (status == 403 && complaint.codes.isEmpty() && complaint.message.isEmpty()) {
        return {Kind::Fatal,
                Tr::tr("the call was blocked, by the server or by your network's filter (%1)")};
    }
    if (status == 401 || status == 403 || complaint.hasCode(u"API_KEY_INVALID"_s)
        || (status == 400 && complaint.says(u"API key not valid|valid API key"_s))) {
        return {Kind::Fatal, Tr::tr("the key is missing or was not accepted (%1)")};
    }
    if (status == 404 && complaint.says(u"data policy"_s)) {
        return {Kind::Fatal, Tr::tr("every server of this model may keep or train on the texts, so "
                                    "choose another model (%1)")};
    }
    if (status == 404 || status == 405 || (status >= 300 && status < 400)) {
        return {Kind::Fatal, Tr::tr("the endpoint or the model was not found (%1)")};
    }
    if (status == 429 || status == 402) {
        return {Kind::Throttled, Tr::tr("the rate limit was reached (%1)")};
    }
    if (isTooLong(complaint)) {
        return {Kind::Rejected, Tr::tr("the texts are too long for the model (%1)")};
    }
    if (status < 300 || status == 408 || status == 409 || status >= 500) {
        return {Kind::Passing, Tr::tr("the server is busy or failing (%1)")};
    }
    return {Kind::Rejected, Tr::tr("the server rejected the request (%1)")};
}

} // namespace

QString proxyWantsPassword()
{
    return Tr::tr("your network's proxy wants a user name and password; give them in the variable "
                  "https_proxy, as http://USER:PASSWORD@PROXY:PORT (%1)");
}

std::optional<Fault> faultIn(int status, const Json& body, const Provider& provider)
{
    Json error;
    for (const char* path : {"/choices/0/error", "/0/error", "/error"}) {
        error = valueAt(body, path).is_null() ? error : valueAt(body, path);
    }
    if (status == 200 && error.is_null()
        && stringAt(body, "/choices/0/finish_reason") != u"error") {
        return std::nullopt;
    }
    // Older vLLM servers put the error's fields at the top.
    const Complaint complaint =
        complaintOf(status, error.is_null() && status != 200 ? body : error);
    const auto [kind, clause] = classify(complaint, provider);
    const QString http = u"HTTP %1"_s.arg(status);
    return Fault{
        .kind = kind,
        .cause =
            clause.arg(complaint.message.isEmpty() ? http : http + u": "_s + complaint.message),
        .objection = kind == Kind::Rejected ? objectionIn(complaint, provider) : Objection::None};
}

std::optional<Fault> truncationIn(const Chat& chat, const Usage& usage, const Provider& provider)
{
    // No tokenizer needs much fewer tokens than the estimate. Ollama, which is known to cut, is
    // held to a closer account; elsewhere a count too small to be any model's context is just a
    // poor count.
    const double expected = estimatedTokens(double((chat.system + chat.user).simplified().size()));
    const bool isSuspect = provider.protocol == u"ollama";
    if (expected < 2000 || double(usage.inputTokens) > (isSuspect ? 0.6 : 0.45) * expected
        || (!isSuspect && usage.inputTokens < 1024)) {
        return std::nullopt;
    }
    return Fault{
        Kind::Rejected,
        Tr::tr("the server read only %1 of about %2 tokens; give the model a longer context")
            .arg(usage.inputTokens)
            .arg(qRound(expected))};
}

} // namespace pairmark
