#include "ui/items/PeopleBar.h"

#include "core/items/people/PeopleEdits.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>

#include <ranges>

namespace pairmark::ui {

PeopleBar::PeopleBar(Document& document)
    : m_document(document)
    , m_kindRow(row({new QLabel(Tr::tr("The judge sees:"))}))
    , m_join(button(Tr::tr("Same person: &join"), "join", this,
                    [this] { apply(joinPeople, m_identifiers); }))
    , m_split(button({}, "split", this, [this] { apply(splitPeople, m_identifiers); }))
{
    QHBoxLayout* layout = row({nullptr, m_join, m_split});
    layout->insertLayout(0, m_kindRow);
    layout->setContentsMargins({});
    setLayout(layout);
}

void PeopleBar::showFor(const std::vector<Item>& items)
{
    const workflow::Overview& overview = *m_document.overview();
    m_identifiers =
        items | std::views::transform(&Item::identifier) | std::ranges::to<QStringList>();
    const auto parts = overview.parts.find(items.empty() ? ItemId{} : items.front().id);
    const bool hasSeveralParts = parts != overview.parts.end() && parts->second.size() > 1;
    m_join->setEnabled(items.size() > 1);
    m_split->setText(items.size() > 1 ? Tr::tr("&Different people")
                                      : Tr::tr("Spli&t into its parts"));
    m_split->setEnabled(items.size() > 1 || hasSeveralParts);
    setEnabled(!m_document.isBusy());
    setVisible(!overview.partKinds.empty());
    showKinds();
}

void PeopleBar::showKinds()
{
    const std::vector<PartKind>& kinds = m_document.overview()->partKinds;
    while (m_kinds.size() < std::ssize(kinds)) {
        m_kinds.append(named(new QCheckBox, "part"));
        m_kindRow->addWidget(m_kinds.back());
        connect(m_kinds.back(), &QCheckBox::clicked, this, &PeopleBar::chooseParts);
    }
    for (const auto& [index, box] : std::views::enumerate(m_kinds)) {
        box->setVisible(index < std::ssize(kinds));
        if (index < std::ssize(kinds)) {
            box->setText(menuText(partName(kinds[index].kind)));
            box->setChecked(kinds[index].isJudged);
        }
    }
}

void PeopleBar::chooseParts()
{
    QStringList names;
    for (const auto& [box, each] : std::views::zip(m_kinds, m_document.overview()->partKinds)) {
        names += box->isChecked() ? QStringList{each.kind} : QStringList();
    }
    showKinds();
    const auto choose = [this, names] { apply(pairmark::chooseParts, names); };
    if (m_document.overview()->status.comparisons.answered == 0) {
        choose();
        return;
    }
    confirm(this,
            Tr::tr("The judge has read the texts as they are. With other parts they must be judged "
                   "again, and paid for again."),
            Tr::tr("Change the parts"), choose);
}

void PeopleBar::apply(Edit edit, const QStringList& names)
{
    m_document.edit([edit, names](Project& project, Monitor& monitor) {
        monitor.conclude(edit(project, names, monitor));
    });
}

} // namespace pairmark::ui
