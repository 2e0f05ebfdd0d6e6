#pragma once

#include "core/workflow/Advice.h"
#include "ui/Document.h"

#include <QWidget>

class QVBoxLayout;

namespace pairmark::ui {

using workflow::Step;

/// One step of the path: a title, a sentence that explains it, and whatever the step needs.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Document& document, const QString& title, const QString& explanation);

    const QString& title() const { return m_title; }

signals:
    void stepWanted(pairmark::workflow::Step step);
    /// The user asks why the item with this identifier has its score on a feature, or with no name
    /// overall.
    void reasonsWanted(const QString& item, const QString& feature);

protected:
    Document& document() const { return m_document; }
    const workflow::Overview& overview() const { return *m_document.overview(); }
    QVBoxLayout& body() const { return *m_body; }

    struct Onward {
        QString text;
        Step step = Step::Items;
    };

    QWidget* nextButton(const QString& text, Step step);
    /// For one that depends on the project.
    QWidget* nextButton(const std::function<Onward()>& onward);

    /// Calls `update` now, and whenever the project or the document's being busy changes.
    void keepCurrent(const std::function<void()>& update);

    /// While `isEmpty` holds, the body gives way to the sentence and the thing to do next. By
    /// default, it holds until there are scores.
    void explainWhileEmpty(const QString& sentence, std::function<bool()> isEmpty = {});

private:
    Document& m_document;
    QString m_title;
    QVBoxLayout* m_body;
};

} // namespace pairmark::ui
