#pragma once

#include "core/rubric/Settings.h"

#include <QObject>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;
class QWidget;

namespace pairmark::ui {

class Document;

/// The rows that say how much of the judge to use: comparisons, price, cap and sizes.
class LimitsForm : public QObject {
    Q_OBJECT

public:
    LimitsForm(Document& document, QFormLayout& form, QWidget* page);

    void load(const Settings& settings);
    void readInto(Settings& settings) const;

private:
    void showPrice();
    void savePrice();

    Document& m_document;
    QString m_pricedModel;
    QSpinBox* m_perItem;
    QDoubleSpinBox* m_inputPrice;
    QDoubleSpinBox* m_outputPrice;
    QDoubleSpinBox* m_maxCost;
    QSpinBox* m_concurrency;
    QSpinBox* m_context;
    QSpinBox* m_maxTokens;
    QComboBox* m_thinking;
};

} // namespace pairmark::ui
