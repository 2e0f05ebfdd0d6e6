#pragma once

#include "core/store/Exports.h"
#include "ui/Document.h"
#include "ui/common/SideRead.h"

#include <QTextBrowser>

class QBoxLayout;

namespace pairmark::ui {

/// A report as it will look on paper. It is worked out only while it is on screen.
class ReportView final : public QTextBrowser {
    Q_OBJECT

public:
    using Source = std::function<Findings(Project&, Monitor&)>;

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

    /// How far the last report had been read, for when it is worked out again.
    struct Place {
        QString title;
        int offset = 0;
    };

    Document& m_document;
    Place m_place;
    Source m_source;
    bool m_isStale = false;
    Findings m_findings;
    SideRead<Findings> m_read;
};

/// In a dialog of its own, which has a button to save it.
void showReport(QWidget* parent, Document& document, const char* name, const QString& title,
                const std::function<Report(Project&, Monitor&)>& make);

} // namespace pairmark::ui
