#include "ui/marks/ReadingListPane.h"

#include "core/feedback/ReadingList.h"
#include "ui/common/Widgets.h"

#include <QListWidget>
#include <QSpinBox>

#include <ranges>

namespace pairmark::ui {

ReadingListPane::ReadingListPane(const Document& document)
    : m_document(document)
    , m_minutes(named(new QSpinBox, "readingMinutes"))
    , m_list(named(new QListWidget, "readFirst"))
{
    m_minutes->setRange(5, 600);
    m_minutes->setSingleStep(5);
    m_minutes->setValue(usualReadingMinutes);
    m_list->setAccessibleName(Tr::tr("Read these first"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* label = new QLabel(Tr::tr("&Minutes that you have"));
    label->setBuddy(m_minutes);
    QLabel* caveat = hintLabel({}, "riskCaveat");
    auto* column = new QVBoxLayout(this);
    column->addLayout(row({label, m_minutes, nullptr}));
    column->addWidget(m_list, 1);
    column->addWidget(caveat);

    connect(m_minutes, &QSpinBox::valueChanged, this, &ReadingListPane::refresh);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* entry) {
        if (entry != nullptr) {
            emit itemChosen(entry->data(Qt::UserRole).toInt());
        }
    });
    document.follow(workflow::Topic::Names | workflow::Topic::Marks, this, [this, caveat] {
        caveat->setText(m_document.overview()->riskCaveat);
        refresh();
    });
}

void ReadingListPane::refresh()
{
    const workflow::Overview& overview = *m_document.overview();
    const std::size_t readable = countReadable(overview.review, overview.items, m_minutes->value());
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const ReviewEntry& entry : overview.review | std::views::take(readable)) {
            auto* line = new QListWidgetItem(
                overview.items[entry.item].label() + u'\n' + entry.reason, m_list);
            line->setData(Qt::UserRole, int(entry.item));
            QFont emphasis = font();
            emphasis.setBold(entry.isRisk);
            line->setFont(emphasis);
        }
    }
    emit counted(int(readable), int(std::ranges::count_if(overview.review, &ReviewEntry::isRisk)));
}

} // namespace pairmark::ui
