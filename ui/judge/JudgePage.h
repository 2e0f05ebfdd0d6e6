#pragma once

#include "ui/common/Page.h"
#include "ui/judge/PlanForm.h"
#include "ui/run/Launcher.h"

class QComboBox;
class QPlainTextEdit;

namespace pairmark::ui {

class ConnectionForm;
class LimitsForm;

/// The task and the judge. There is no Save button: leaving a field saves it.
class JudgePage final : public Page {
    Q_OBJECT

public:
    JudgePage(Document& document, Launcher& launcher);

    /// Saves whatever has been typed, wherever the focus is.
    void save();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void load();
    void showPreset(const Settings& settings);
    void saveSettings();
    Settings typedSettings() const;
    void saveAndLaunch(const Launcher::Step& step, const Document::Then& then = {});
    void listModels();
    void testJudge();

    Launcher& m_launcher;
    std::unique_ptr<PlanForm> m_plan;
    Settings m_saved;         ///< What the form held when it was last loaded or saved.
    bool m_hasFailed = false; ///< Whether the last save did.
    QComboBox* m_preset;
    QPlainTextEdit* m_task;
    ConnectionForm* m_connection = nullptr;
    LimitsForm* m_limits = nullptr;
};

} // namespace pairmark::ui
