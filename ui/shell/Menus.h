#pragma once

#include <QMenuBar>

namespace pairmark::ui {

class Document;
class Page;
class ProjectFiles;

class Menus final : public QMenuBar {
    Q_OBJECT

public:
    /// With a page for each workflow::Step.
    Menus(Document& document, ProjectFiles& files, const QList<Page*>& pages);

signals:
    void importWanted();
    void exportWanted();
    void said(const QString& sentence);

private:
    void buildProject(ProjectFiles& files);
    void buildEdit();
    void buildView(const QList<Page*>& pages);
    void buildPreferences(QMenu& view);

    /// Enables the action only while a project is open.
    QAction* forProject(QAction* action);

    Document& m_document;
};

} // namespace pairmark::ui
