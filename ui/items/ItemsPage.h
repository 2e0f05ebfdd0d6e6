#pragma once

#include "core/intake/Incoming.h"
#include "ui/common/Page.h"

#include <QFutureWatcher>

class QPlainTextEdit;
class QTableView;

namespace pairmark::ui {

class ItemsPage final : public Page {
    Q_OBJECT

public:
    explicit ItemsPage(Document& document);

    void chooseFiles();

private:
    void chooseFolder();
    void chooseVerdicts();
    void importItems(const QStringList& paths, const ImportOptions& options);
    void showSelectedText();

    QTableView* m_table;
    QPlainTextEdit* m_text;
    QFutureWatcher<QString> m_textReader;
};

} // namespace pairmark::ui
