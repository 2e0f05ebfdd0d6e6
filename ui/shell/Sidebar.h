#pragma once

#include "ui/Document.h"

#include <QWidget>

class QAbstractButton;
class QListWidget;
class QListWidgetItem;

namespace pairmark::ui {

/// The steps, where each stands, and the one thing to do next.
class Sidebar final : public QWidget {
    Q_OBJECT

public:
    /// With a title for each workflow::Step.
    Sidebar(const Document& document, const QStringList& titles);

    workflow::Step current() const;
    void setCurrent(workflow::Step step);

signals:
    void chosen(pairmark::workflow::Step step);
    /// Whether the pages are to show what only an analyst needs.
    void toolsShown(bool showsAll);

private:
    QWidget* buildAdvice();
    QListWidgetItem* entryOf(workflow::Step step) const;
    void putInOrder(bool hasRubricFirst);
    void showSteps();

    const Document& m_document;
    QListWidget* m_steps;
    QAbstractButton* m_showsAll;
};

} // namespace pairmark::ui
