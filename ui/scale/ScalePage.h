#pragma once

#include "ui/common/Page.h"

class QCheckBox;
class QLineEdit;

namespace pairmark::ui {

class Launcher;

/// Freezes the scores, and scores late items on them.
class ScalePage final : public Page {
    Q_OBJECT

public:
    ScalePage(Document& document, Launcher& launcher);

signals:
    void importWanted();
    void lateItemsScored();

private:
    void buildFreezing();
    void buildLateScoring();
    void freeze();
    void borrowScale();
    void scoreLateItems();

    Launcher& m_launcher;
    QLineEdit* m_name;
    QCheckBox* m_checkDrift;
};

} // namespace pairmark::ui
