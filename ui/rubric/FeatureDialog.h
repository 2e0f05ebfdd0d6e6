#pragma once

#include "core/project/Features.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace pairmark::ui {

/// Asks for a feature's name and description.
class FeatureDialog : public QDialog {
    Q_OBJECT

public:
    FeatureDialog(const QString& title, const Feature& initial, QWidget* parent);

    QString name() const;
    QString description() const;

private:
    QLineEdit* m_name;
    QPlainTextEdit* m_description;
};

} // namespace pairmark::ui
