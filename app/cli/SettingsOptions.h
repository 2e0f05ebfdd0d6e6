#pragma once

#include "app/cli/Command.h"
#include "core/judge/Access.h"
#include "core/judge/JudgeSettings.h"
#include "core/store/Ids.h"

namespace pairmark::cli {

/// Reads an option that is one of two words, if it was given.
void takeChoice(bool& setting, const std::optional<QString>& given, const QString& yes,
                const QString& no);

/// The options that several commands share. Each one that is given is remembered in the project.
class SettingsOptions {
public:
    void declareTask(const Command& command);
    void declarePerItem(const Command& command);
    void declareComparing(const Command& command);
    void declarePlan(const Command& command);
    void declareGrouping(const Command& command);
    void declareJudge(const Command& command);
    void declareDelivery(const Command& command);
    void declareFitting(const Command& command);

    void saveTo(Project& project) const;
    /// It may wait for the keychain.
    Access access(Project& project) const;

private:
    void applyTo(JudgeSettings& judge) const;

    std::optional<QString> m_preset;
    std::optional<QString> m_task;
    std::optional<int> m_perItem;
    std::optional<int> m_shortlistSize;
    std::optional<int> m_seed;
    std::optional<QString> m_discovery;
    std::optional<QString> m_plan;
    std::optional<double> m_targetReliability;
    std::optional<QString> m_embeddingModel;
    std::optional<QString> m_provider;
    std::optional<QString> m_endpoint;
    std::optional<QString> m_model;
    std::optional<int> m_concurrency;
    std::optional<int> m_maxTokens;
    std::optional<QString> m_thinking;
    bool m_hasPaidAccount = false;
    std::optional<double> m_maxCost;
    bool m_noMaxCost = false;
    std::optional<int> m_context;
    bool m_allowsPlainHttp = false;
    std::optional<QString> m_serverProgram;
    bool m_isBatch = false;
    bool m_isOffline = false;
    bool m_skipsTooLong = false;
    std::optional<QString> m_estimator;
    std::optional<double> m_lambda;
    std::optional<double> m_minReliability;
};

} // namespace pairmark::cli
