#pragma once

#include "ui/Document.h"

#include <QWidget>

class QVBoxLayout;

namespace pairmark::ui {

/// One step of the path: a title, a sentence that explains it, and whatever the step needs.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Document& document, const QString& title, const QString& explanation);

    const QString& title() const { return m_title; }

signals:
    /// The user is ready for the next step.
    void advanced();

protected:
    Document& document() const { return m_document; }
    const workflow::Overview& overview() const { return *m_document.overview(); }
    QVBoxLayout& body() const { return *m_body; }

    QWidget* nextButton(const QString& text);
    /// Calls `update` now, and whenever the project or the document's being busy changes.
    void keepCurrent(const std::function<void()>& update);

private:
    Document& m_document;
    QString m_title;
    QVBoxLayout* m_body;
};

} // namespace pairmark::ui
