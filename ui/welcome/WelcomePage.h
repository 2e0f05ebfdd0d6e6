#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace pairmark::ui {

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void presetChosen(const QString& preset);
    void sampleChosen();
    void newChosen();
    void openChosen();
    void recentChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace pairmark::ui
