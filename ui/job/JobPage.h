#pragma once

#include "ui/common/Page.h"
#include "ui/run/Launcher.h"

class QLineEdit;
class QPlainTextEdit;

namespace pairmark::ui {

class RequirementsModel;

class JobPage final : public Page {
    Q_OBJECT

public:
    JobPage(Document& document, Launcher& launcher);

    /// Stores the description, if it has been edited.
    void save();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildDescription(Launcher& launcher);
    QWidget* buildRequirements();
    void openDescription();
    void reword(int row);

    QPlainTextEdit* m_description;
    QLineEdit* m_actor;
    RequirementsModel* m_model;
};

} // namespace pairmark::ui
