#pragma once

#include "ui/common/Page.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace pairmark::ui {

class KeyRing;

/// The task and the judge. There is no Save button: leaving a field saves it.
class JudgePage final : public Page {
    Q_OBJECT

public:
    JudgePage(Document& document, KeyRing& keys);

    /// Saves whatever has been typed, wherever the focus is.
    void save();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QFormLayout* buildForm();
    void load();
    void chooseProvider();
    void saveKey();
    Settings typedSettings() const;

    KeyRing& m_keys;
    Settings m_saved; ///< What the form held when it was last loaded or saved.
    QPlainTextEdit* m_task;
    QComboBox* m_provider;
    QLineEdit* m_endpoint;
    QLineEdit* m_model;
    QLineEdit* m_key;
    QLabel* m_keyNote;
    QSpinBox* m_perItem;
    QDoubleSpinBox* m_maxCost;
    QSpinBox* m_concurrency;
    QSpinBox* m_maxTokens;
};

} // namespace pairmark::ui
