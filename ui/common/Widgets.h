#pragma once

#include "core/base/Tr.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

/// Small building blocks. Objects get names so that tests and screen readers can find them.
namespace pairmark::ui {

/// A wrapping label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const char* name = "");
QLabel* headingLabel(const QString& text, double scale);
/// Quieter than the text around it.
QLabel* hintLabel(const QString& text = {}, const char* name = "");

/// Tool tips always guess whether their text is markup, so it has to be escaped.
QString plainToolTip(const QString& text);

QPushButton* button(const QString& text, const char* name, QObject* receiver,
                    const std::function<void()>& onClick);
QPushButton* menuButton(const QString& text, QMenu* menu);

/// For the name that approvals and decisions are recorded under. What is typed is remembered.
QLineEdit* actorField();

/// A menu would take an ampersand in the user's words for a shortcut.
QString menuText(QString words);

/// Marks the button as the thing to do next.
QPushButton* primary(QPushButton* button);

/// The widgets from left to right. A null one is a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);

/// A panel that stands out from the page, with a layout from top to bottom.
QFrame* card();

/// For the middle of a page that has nothing else to show.
QWidget* notice(const QString& heading, QLabel* detail, QLayout* controls);

/// Hidden until the user opens it by its title.
QWidget* folded(const QString& title, QWidget* content);

/// In a splitter, with widths in this proportion until the user moves it, which is remembered under
/// the left one's name.
QWidget* sideBySide(QWidget* left, QWidget* right, int leftShare, int rightShare);

template <typename Object>
Object* named(Object* object, const char* name)
{
    object->setObjectName(QLatin1StringView(name));
    return object;
}

} // namespace pairmark::ui
