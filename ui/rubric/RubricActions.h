#pragma once

#include "ui/run/Launcher.h"

#include <QMenu>

namespace pairmark::ui {

/// The menu of what can be done to the selected features.
class RubricActions final : public QMenu {
    Q_OBJECT

public:
    RubricActions(Document& document, Launcher& launcher, QWidget* page);

    /// Without the overall score, which cannot be edited.
    void setSelected(const std::vector<Feature>& features);

    void addFeature();
    void importRubric();

private:
    using Test = std::function<bool()>;

    void offer(const QString& text, const char* name, Test isPossible,
               const std::function<void()>& onTriggered);
    void editSelected(const std::function<void(Project&, const QStringList&)>& change);
    QStringList names() const;
    void reword();
    void weigh();

    Document& m_document;
    std::vector<Feature> m_selected;
    std::vector<std::pair<QAction*, Test>> m_offers;
};

} // namespace pairmark::ui
