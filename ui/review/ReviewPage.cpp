#include "ui/review/ReviewPage.h"

#include "ui/common/TableModel.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/marks/OverrideDialog.h"
#include "ui/review/PairPane.h"

#include <QTabWidget>
#include <QTableView>

namespace pairmark::ui {
namespace {

class QueueModel final : public TableModel {
public:
    using TableModel::TableModel;

protected:
    std::size_t rows(const workflow::Overview& overview) const override
    {
        return overview.review.size();
    }
    QStringList headers(const workflow::Overview& /*overview*/) const override
    {
        return {Tr::tr("Item"), Tr::tr("Why")};
    }

    Cell cell(int row, int column) const override
    {
        const ReviewEntry& entry = overview().review[row];
        return {.text = column == 0 ? overview().items.at(entry.item).label() : entry.reason};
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
    body().addWidget(tabs, 1);
    keepCurrent([=, this] {
        tabs->setTabText(1, Tr::tr("&Second look (%L1)").arg(overview().review.size()));
    });
}

QWidget* ReviewPage::buildQueue()
{
    QTableView* table = tableView(new QueueModel(document(), this), "reviewQueue");
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* text = new TextView("reviewedText");
    auto* otherText = new TextView("otherText");
    text->setPlaceholderText(Tr::tr("Select a row to read the text."));
    const auto itemAt = [=, this](bool isOther) -> std::optional<Item> {
        const std::optional<ReviewEntry> entry = selectedIn(*table, overview().review);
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
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, showEntry);
    connect(&document(), &Document::changed, this, showEntry);

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addWidget(table, 2);
    layout->addLayout(row({text, otherText}), 3);
    layout->addLayout(row({nullptr, override}));
    return pane;
}

} // namespace pairmark::ui
