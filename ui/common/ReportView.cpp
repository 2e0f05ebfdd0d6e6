#include "ui/common/ReportView.h"

#include "ui/common/Dialogs.h"
#include "ui/common/Saving.h"
#include "ui/common/Widgets.h"

#include <QDialog>
#include <QScrollBar>

namespace pairmark::ui {

ReportView::ReportView(Document& document, const char* name)
    : m_document(document)
    , m_read([this](const Findings& findings, const QString& error) {
        m_findings = findings;
        setHtml(htmlOf(error.isEmpty() ? findings.report
                                       : Report{.blocks = {Report::Paragraph{error}}}));
        if (findings.report.title == m_place.title) {
            verticalScrollBar()->setMaximum(
                std::max(verticalScrollBar()->maximum(), m_place.offset));
            verticalScrollBar()->setValue(m_place.offset);
        }
        emit hasReportChanged(hasReport());
    })
{
    named(this, name)->setAccessibleName(Tr::tr("Report"));
    setOpenLinks(false);
    setAcceptDrops(false);
    this->document()->setDocumentMargin(20);
    QPalette paper = palette();
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::PlaceholderText, Qt::darkGray);
    setPalette(paper);
    connect(&document, &Document::changed, this, &ReportView::refresh);
}

void ReportView::setSource(Source source)
{
    m_source = std::move(source);
    refresh();
}

void ReportView::refresh()
{
    if (hasReport()) {
        m_place = {m_findings.report.title, verticalScrollBar()->value()};
    }
    m_read.cancel();
    m_findings = {};
    m_isStale = !isVisible();
    const bool isWanted = m_source && !m_isStale && !m_document.path().isEmpty();
    setPlaceholderText(isWanted ? Tr::tr("Working it out…") : QString());
    clear();
    if (isWanted) {
        m_read.start(m_document.path(), m_source);
    }
    emit hasReportChanged(false);
}

void ReportView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    if (m_isStale) {
        refresh();
    }
}

void ReportView::save(const QString& label)
{
    saveAs(this, m_document, label + u".pdf"_s,
           m_findings.fill ? reportFilter() + u";;"_s + tableFilter() : reportFilter(),
           [findings = m_findings](const QString& path, Project& project, Monitor&) {
               findings.fill ? saveFindings(findings, path, project)
                             : saveReport(findings.report, path);
           });
}

QWidget* ReportView::withControls(QBoxLayout* controls)
{
    QPushButton* saver =
        button(Tr::tr("&Save…"), "saveReport", this, [this] { save(objectName()); });
    connect(this, &ReportView::hasReportChanged, saver, &QWidget::setEnabled);
    controls->addWidget(saver);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addLayout(controls);
    layout->addWidget(this, 1);
    return pane;
}

void showReport(QWidget* parent, Document& document, const char* name, const QString& title,
                const std::function<Report(Project&, Monitor&)>& make)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->resize(820, 600);
    auto* view = new ReportView(document, name);
    view->setSource(
        [make](Project& project, Monitor& monitor) { return Findings{make(project, monitor)}; });
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(view->withControls(row({nullptr})), 1);
    layout->addWidget(closeButton(dialog));
    openDialog(dialog, [] {});
}

} // namespace pairmark::ui
