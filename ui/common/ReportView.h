#pragma once

#include "core/workflow/Export.h"
#include "ui/Document.h"
#include "ui/common/SideRead.h"

#include <QTextBrowser>

class QBoxLayout;

namespace pairmark::ui {

/// A report as it will look on paper. It is worked out only while it is on screen.
class ReportView final : public QTextBrowser {
    Q_OBJECT

public:
    using Source = std::function<workflow::Findings(Project&, Monitor&)>;

    ReportView(Document& document, const char* name);

    /// It runs on another thread, and again whenever the project changes. An empty one shows
    /// nothing.
    void setSource(Source source);
    bool hasReport() const { return !m_findings.report.title.isEmpty() && !m_read.isPending(); }
    /// Asks where, and offers the table too if there is one.
    void save(const QString& label);

    /// A pane with the controls and a button that saves the report, above this.
    QWidget* withControls(QBoxLayout* controls);

signals:
    void hasReportChanged(bool hasReport);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    Source m_source;
    bool m_isStale = false;
    workflow::Findings m_findings;
    SideRead<workflow::Findings> m_read;
};

} // namespace pairmark::ui
