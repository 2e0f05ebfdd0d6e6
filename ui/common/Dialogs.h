#pragma once

#include <QStringList>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QWidget;

/// These return at once, and call back if the user accepts. No nested event loop means that nothing
/// can re-enter its caller.
namespace pairmark::ui {

using OnPaths = std::function<void(const QStringList&)>;

QString projectFilter();
QString importedTables();

void askForFile(QWidget* parent, const QString& title, const QString& filter, const OnPaths& use);
void askForFiles(QWidget* parent, const QString& title, const QString& filter, const OnPaths& use);
void askForFolder(QWidget* parent, const QString& title, const OnPaths& use);
/// `suggestion` is a path, whose ending is added to a name typed without one.
void askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                    const QString& suggestion, bool mayReplace, const OnPaths& use);

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& proceed);
void askForText(QWidget* parent, const QString& title, const QString& question,
                const QString& initial, const std::function<void(const QString&)>& use);

void showText(QWidget* parent, const QString& text);

QDialogButtonBox* okCancelButtons(QDialog* dialog);
QWidget* closeButton(QDialog* dialog);

/// Shows any dialog in this way, and deletes it afterwards.
void openDialog(QDialog* dialog, const std::function<void()>& onAccepted);

} // namespace pairmark::ui
