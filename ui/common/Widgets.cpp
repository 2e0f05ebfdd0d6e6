#include "ui/common/Widgets.h"

#include "core/base/Application.h"
#include "core/base/Tr.h"
#include "ui/common/Theme.h"

#include <QLineEdit>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace pairmark::ui {

QLabel* plainLabel(const QString& text, const char* name)
{
    auto* label = named(new QLabel, name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text, const char* name)
{
    QLabel* label = plainLabel(text, name);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
}

QPushButton* button(const QString& text, const char* name, QObject* receiver,
                    const std::function<void()>& onClick)
{
    auto* result = named(new QPushButton(text), name);
    QObject::connect(result, &QPushButton::clicked, receiver, onClick);
    return result;
}

QPushButton* menuButton(const QString& text, QMenu* menu)
{
    auto* result = new QPushButton(text);
    result->setMenu(menu);
    return result;
}

QLineEdit* actorField()
{
    auto* field = named(new QLineEdit(actingUser()), "actor");
    field->setAccessibleName(Tr::tr("Your name"));
    QObject::connect(field, &QLineEdit::textEdited, rememberUser);
    return field;
}

QString menuText(QString words)
{
    words.replace(u'&', u"&&"_s);
    return words;
}

QPushButton* primary(QPushButton* button)
{
    QPalette palette = button->palette();
    for (const auto group : {QPalette::Active, QPalette::Inactive}) {
        palette.setColor(group, QPalette::Button, accentColor);
        palette.setColor(group, QPalette::ButtonText, Qt::white);
    }
    button->setPalette(palette);
    button->setMinimumSize(button->sizeHint() + QSize(20, 6));
    return button;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        widget ? layout->addWidget(widget) : layout->addStretch();
    }
    return layout;
}

QWidget* sideBySide(QWidget* left, QWidget* right, int leftShare, int rightShare)
{
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000 * leftShare, 1000 * rightShare});
    const QString setting = u"layout/"_s + left->objectName();
    splitter->restoreState(QSettings().value(setting).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue(setting, splitter->saveState()); });
    return splitter;
}

QFrame* card()
{
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    frame->setLayout(new QVBoxLayout);
    return frame;
}

QWidget* notice(const QString& heading, QLabel* detail, QLayout* controls)
{
    QFrame* frame = card();
    auto* column = static_cast<QVBoxLayout*>(frame->layout());
    column->setSpacing(14);
    column->addStretch(2);
    for (QLabel* label : {headingLabel(heading, 1.2), detail}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addLayout(controls);
    column->addStretch(3);
    return frame;
}

QWidget* folded(const QString& title, QWidget* content)
{
    auto* toggle = named(new QToolButton, "unfold");
    toggle->setText(title);
    toggle->setCheckable(true);
    toggle->setAutoRaise(true);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setArrowType(Qt::RightArrow);
    QObject::connect(toggle, &QToolButton::toggled, content, [=](bool isOpen) {
        toggle->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(isOpen);
    });
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->addWidget(toggle);
    layout->addWidget(content);
    content->hide();
    return widget;
}

} // namespace pairmark::ui
