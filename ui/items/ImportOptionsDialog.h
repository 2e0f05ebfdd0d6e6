#pragma once

#include "core/intake/Incoming.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace pairmark::ui {

/// Offered when an import needs the user's help: it shows the problem, and the means to solve it.
class ImportOptionsDialog : public QDialog {
    Q_OBJECT

public:
    ImportOptionsDialog(const QString& problem, const ImportOptions& tried, QWidget* parent);

    ImportOptions options() const;

private:
    QLineEdit* m_textColumn;
    QLineEdit* m_idColumn;
    QLineEdit* m_nameColumn;
    QComboBox* m_encoding;
    QCheckBox* m_replace;
};

} // namespace pairmark::ui
