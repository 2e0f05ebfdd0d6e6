#pragma once

#include "core/items/import/Incoming.h"
#include "ui/Document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace pairmark::ui {

/// With a problem, it follows an import that needs the user's help. Without, it precedes one.
class ImportOptionsDialog : public QDialog {
    Q_OBJECT

public:
    ImportOptionsDialog(const Outcome& failure, const ImportOptions& tried, QWidget* parent);

    ImportOptions options() const;

private:
    QComboBox* m_textColumn;
    QComboBox* m_idColumn;
    QLineEdit* m_nameColumn;
    QLineEdit* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_split;
    QCheckBox* m_keepNames;
    QCheckBox* m_replace;
};

} // namespace pairmark::ui
