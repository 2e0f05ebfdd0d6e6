#pragma once

#include "core/items/import/Incoming.h"
#include "ui/Document.h"
#include "ui/common/Dialogs.h"

class QMimeData;

namespace pairmark::ui {

/// Starts imports, however the user hands things over, and asks for help with one that fails.
class Importer final : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    Importer(Document& document, QWidget* window);

    void askForTexts(const OnPaths& use);
    void chooseFiles(const ImportOptions& options = {});
    void chooseOptionsAndFiles();
    void chooseFolder();
    void chooseVerdicts();
    void choosePairs();
    void chooseColumns();
    void paste();

    /// Files, or else text, that were dropped or pasted.
    struct Delivery {
        QStringList paths;
        QString text;

        static Delivery of(const QMimeData* data);
        bool isEmpty() const { return paths.isEmpty() && text.isEmpty(); }
    };
    void import(const Delivery& delivery, const ImportOptions& options = {});

private:
    void chooseTable(const QString& title,
                     const std::function<QString(const QString& project, const QString& table,
                                                 Monitor&)>& import);

    Document& m_document;
    QWidget* m_window;
};

} // namespace pairmark::ui
