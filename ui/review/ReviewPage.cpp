#include "ui/review/ReviewPage.h"

#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/marks/OverrideDialog.h"
#include "ui/review/PairPane.h"
#include "ui/table/TableView.h"

#include <QTabWidget>

namespace pairmark::ui {
namespace {

class QueueModel final : public TableModel {
public:
    using TableModel::TableModel;

    Cell cell(int row, int column) const override
    {
        const ReviewEntry& entry = overview().review[row];
        return {.text = column == 0 ? overview().items.at(entry.item).label() : entry.reason};
    }

    QString keyOf(int row) const override
    {
        const ReviewEntry& entry = overview().review[row];
        const std::vector<Item>& items = overview().items;
        return items.at(entry.item).identifier + QChar::Null
               + items.at(entry.other.value_or(entry.item)).identifier;
    }

protected:
    workflow::Topics topics() const override
    {
        return workflow::Topic::Names | workflow::Topic::Marks;
    }
    std::size_t rows(const workflow::Overview& overview) const override
    {
        return overview.review.size();
    }
    QStringList headers(const workflow::Overview& /*overview*/) const override
    {
        return {Tr::tr("Item"), Tr::tr("Why")};
    }
};

} // namespace

ReviewPage::ReviewPage(Document& document)
    : Page(document, Tr::tr("Review"),
           Tr::tr("Check the model against your own judgement, and read the items that are least "
                  "certain."))
{
    auto* tabs = named(new QTabWidget, "reviewTabs");
    tabs->addTab(new PairPane(document), Tr::tr("&Judge pairs"));
    tabs->addTab(buildQueue(), {});
    tabs->setAccessibleName(title());
    body().addWidget(tabs, 1);
    explainWhileEmpty(Tr::tr("Pairs to judge appear here once there are texts."),
                      [this] { return overview().items.size() < 2; });
    keepCurrent([=, this] {
        tabs->setTabText(1, Tr::tr("&Second look (%L1)").arg(overview().review.size()));
    });
}

QWidget* ReviewPage::buildQueue()
{
    auto* table = new TableView(new QueueModel(document(), this), "reviewQueue", title());
    table->setPlaceholderText(Tr::tr("No item needs a second look."));
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->keepSelection();
    auto* text = new TextView("reviewedText", Tr::tr("The text"));
    auto* otherText = new TextView("otherText", Tr::tr("The text on the right"));
    text->setPlaceholderText(Tr::tr("Select a row to read the text."));
    const auto itemAt = [=, this](bool isOther) -> std::optional<Item> {
        const std::optional<ReviewEntry> entry = table->selectedIn(overview().review);
        if (!entry || (isOther && !entry->other)) {
            return std::nullopt;
        }
        return overview().items.at(isOther ? entry->other.value_or(0) : entry->item);
    };
    QPushButton* override =
        button(Tr::tr("&Override its mark…"), "overrideReviewed", this,
               [=, this] { askForOverride(this, document(), itemAt(false).value_or(Item())); });
    const auto showEntry = [=, this] {
        text->load(document().path(), itemAt(false).value_or(Item()).text);
        otherText->load(document().path(), itemAt(true).value_or(Item()).text);
        otherText->setVisible(itemAt(true).has_value());
        override->setEnabled(itemAt(false).has_value());
    };
    connect(table, &TableView::selectionMoved, this, showEntry);
    connect(&document(), &Document::changed, this, showEntry);

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addWidget(table, 2);
    layout->addLayout(row({text, otherText}), 3);
    layout->addLayout(row({nullptr, override}));
    return pane;
}

} // namespace pairmark::ui
