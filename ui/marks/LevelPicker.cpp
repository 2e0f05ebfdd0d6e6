#include "ui/marks/LevelPicker.h"

#include "core/base/Text.h"
#include "core/rubric/scores/Explanations.h"
#include "ui/common/Widgets.h"

#include <QButtonGroup>
#include <QRadioButton>

#include <ranges>

namespace pairmark::ui {

LevelPicker::LevelPicker()
{
    named(this, "levelPicker")->setWidgetResizable(true);
    setAccessibleName(Tr::tr("Levels"));
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(270);
}

void LevelPicker::showLevels(const Criteria& criteria, const std::vector<LevelCell>& cells)
{
    if (criteria != m_criteria) {
        build(criteria);
    }
    setVisible(!criteria.empty());
    setEnabled(!cells.empty());
    for (const auto& [criterion, group, cell] : std::views::zip(m_criteria, m_groups, cells)) {
        for (int level = 0; level <= criterion.top(); ++level) {
            const QString words = menuText(criterion.textAt(level));
            const bool isSuggested = !cell.isGiven && cell.level == level;
            group->button(level)->setText(isSuggested ? Tr::tr("%1 (suggested)").arg(words)
                                                      : words);
            group->button(level)->setToolTip(
                isSuggested ? Tr::tr("The chance that you would give another level is %1.")
                                  .arg(chanceText(cell.doubt))
                            : QString());
            group->button(level)->setChecked(cell.isGiven && cell.level == level);
        }
    }
}

void LevelPicker::build(const Criteria& criteria)
{
    m_criteria = criteria;
    m_groups.clear();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(1);
    for (const Criterion& criterion : criteria) {
        // Not exclusive, so that a second click takes a level back.
        QButtonGroup* group = m_groups.emplace_back(new QButtonGroup(content));
        group->setExclusive(false);
        column->addWidget(headingLabel(criterion.name, 1));
        for (int level = criterion.top(); level >= 0; --level) {
            auto* choice = named(new QRadioButton, "level");
            choice->setAutoExclusive(false);
            choice->setAccessibleDescription(criterion.name + u". "_s
                                             + criterion.levels[level].descriptor);
            group->addButton(choice, level);
            QLabel* descriptor = hintLabel(criterion.levels[level].descriptor);
            descriptor->setContentsMargins(22, 0, 0, 2);
            column->addWidget(choice);
            column->addWidget(descriptor);
            descriptor->setHidden(descriptor->text().isEmpty());
        }
        column->addSpacing(8);
        connect(group, &QButtonGroup::idClicked, this, [this, group, criterion](int level) {
            emit picked(criterion.name, group->button(level)->isChecked()
                                            ? criterion.levels[level].name
                                            : QString());
        });
    }
    column->addStretch();
    setWidget(content);
}

} // namespace pairmark::ui
