#pragma once

#include "core/judge/Access.h"
#include "core/judge/JudgeSettings.h"
#include "core/judge/Pipeline.h"
#include "core/judge/protocols/Protocol.h"
#include "core/judge/requests/Ledger.h"

namespace pairmark {

struct Account;

/// Answers for simulatedProvider. The sample registers it.
struct Simulator {
    std::unique_ptr<Connection> (*connect)() = nullptr;
};

/// Nothing if it is not known.
std::optional<Price> priceOf(const JudgeSettings& settings);
void requirePriceUnderCap(const JudgeSettings& settings);

// `canRetry` is whether a server that turns an option down can at once be asked without it.
Budget budgetOf(const JudgeSettings& settings, bool canRetry = false);
CallOptions callOptionsOf(const JudgeSettings& settings, bool canRetry = false);

/// Throws unless the settings name an endpoint that this user has approved, and the key is
/// one that keeps texts private.
Account accountOf(Project& project, const JudgeSettings& settings, const QString& key);

/// The pipeline to the project's judge. Throws if the settings name none, or one that this user has
/// not approved.
Pipeline openPipeline(Project& project, const JudgeSettings& settings, const Access& access,
                      Monitor& monitor);

/// The pipeline to an embedding model at the judge's endpoint. It is live even beside a batch.
Pipeline openEmbedder(Project& project, JudgeSettings settings, const QString& model,
                      const Access& access, Monitor& monitor);

} // namespace pairmark
