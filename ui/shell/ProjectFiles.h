#pragma once

#include "ui/items/Importer.h"

namespace pairmark::ui {

/// The ways in which a project comes to be open.
class ProjectFiles final : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    ProjectFiles(Document& document, Importer& importer, QWidget* window);

    void open(const QString& path);
    void chooseAndOpen();
    void openSample();
    void close();

    /// Asks where, and leaves the project empty.
    void create();

    /// Asks for the texts, and makes a project for them among the user's documents.
    void begin(const QString& preset);
    void begin(const QString& preset, const Importer::Delivery& texts);

    /// Asks where, and goes on in the copy.
    void saveAs();

    /// Stops the open project's work, after asking if that means stopping the judge.
    void leave(const std::function<void()>& proceed);

signals:
    /// The last chance to save what has been typed into the open project.
    void leaving();

private:
    void switchTo(const QString& path, const Document::Job& prepare,
                  const std::function<void()>& then = {});

    Document& m_document;
    Importer& m_importer;
    QWidget* m_window;
};

} // namespace pairmark::ui
