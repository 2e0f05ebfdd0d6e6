#pragma once

#include "ui/common/Page.h"

class QCheckBox;
class QLineEdit;

namespace pairmark::ui {

class Importer;
class Launcher;

/// Freezes the scores, and scores late items on them.
class ScalePage final : public Page {
    Q_OBJECT

public:
    ScalePage(Document& document, Launcher& launcher, Importer& importer);

private:
    void addCard(const QString& heading, std::initializer_list<QWidget*> parts, QLayout* controls);
    void buildFreezing();
    void buildNextVersion();
    void buildLateScoring(Importer& importer);
    void freeze();
    void borrowScale();
    void scoreLateItems();

    Launcher& m_launcher;
    QLineEdit* m_name;
    QCheckBox* m_checkDrift;
};

} // namespace pairmark::ui
