#pragma once

#include "core/judge/JudgeSettings.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLayout;
class QLineEdit;
class QWidget;

namespace pairmark::ui {

class Document;
class KeyRing;

/// The rows that say where the judge is: provider, endpoint, key and model.
class ConnectionForm : public QObject {
    Q_OBJECT

public:
    ConnectionForm(Document& document, KeyRing& keys, QFormLayout& form, QWidget* page);

    void load(const JudgeSettings& judge);
    void readInto(JudgeSettings& judge) const;
    /// The key is not a setting: it goes to the key ring.
    void saveKey();
    void offerModels(const QStringList& names);

signals:
    /// A choice has been made that leaving a field would not report.
    void chosen();
    void modelsWanted();

private:
    QString providerId() const;
    void chooseProvider();
    void followKey();
    void showWhatApplies();
    void chooseModelFile();
    void chooseProgram();
    void downloadModel();
    void useModelFile(const QString& path);

    Document& m_document;
    KeyRing& m_keys;
    QFormLayout& m_form;
    QWidget* m_page;
    QString m_shownProvider;
    QComboBox* m_provider;
    QLineEdit* m_endpoint;
    QLineEdit* m_key;
    QLabel* m_keyNote;
    QCheckBox* m_plainHttp;
    QComboBox* m_model;
    QWidget* m_listModels;
    QLayout* m_modelRow;
    QWidget* m_localTools;
};

} // namespace pairmark::ui
