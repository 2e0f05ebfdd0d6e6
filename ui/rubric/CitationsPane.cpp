#include "ui/rubric/CitationsPane.h"

#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/scores/FeatureNotes.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/FeatureDialog.h"

#include <QListWidget>
#include <QMenu>

#include <ranges>

namespace pairmark::ui {
namespace {

/// The rest were cited so seldom that moving them would change nothing.
constexpr std::size_t maxShown = 300;

QStringList namesOf(const std::vector<Wording>& wordings)
{
    return wordings | std::views::transform(&Wording::name) | std::ranges::to<QStringList>();
}

} // namespace

CitationsPane::CitationsPane(Document& document)
    : m_document(document)
    , m_list(named(new QListWidget, "citations"))
{
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setAlternatingRowColors(true);
    m_list->setAccessibleName(Tr::tr("Citations"));
    auto* targets = named(new QMenu(this), "citationTargets");
    QPushButton* move = menuButton(Tr::tr("&Move to"), targets);
    QPushButton* splitOff = button(Tr::tr("S&plit off…"), "split", this, [this] { split(); });
    QPushButton* reverse =
        button(Tr::tr("Re&verse"), "reverse", this, [this] { moveTo(m_feature.name, true); });
    reverse->setToolTip(Tr::tr("For a citation such as “wordy”, of which more is worse"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addLayout(row({move, splitOff, reverse, nullptr}));

    const auto enable = [=, this] {
        const bool hasSelection = !m_list->selectedItems().isEmpty();
        move->setEnabled(hasSelection);
        splitOff->setEnabled(hasSelection && m_feature.origin == Feature::Origin::Discovered);
        reverse->setEnabled(splitOff->isEnabled() && m_list->selectedItems().size() == 1);
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this, enable);
    connect(targets, &QMenu::aboutToShow, this, [this, targets] { fillTargets(*targets); });
    enable();
}

void CitationsPane::showFeature(const Feature& feature)
{
    const workflow::Overview& overview = *m_document.overview();
    m_list->clear();
    m_feature = feature;
    m_wordings = wordingsOf(feature.id, overview.wordings, overview.features);
    if (feature.id == FeatureId::Overall) {
        std::ranges::copy_if(overview.wordings, std::back_inserter(m_wordings),
                             [](const Wording& each) { return each.meanings.empty(); });
    }
    m_wordings.resize(std::min(m_wordings.size(), maxShown));
    for (const Wording& wording : m_wordings) {
        auto* entry =
            new QListWidgetItem(Tr::tr("%1 (%2×): %3")
                                    .arg(wordingLabel(wording), QString::number(wording.timesCited),
                                         wording.description),
                                m_list);
        entry->setToolTip(plainToolTip(wording.description));
    }
}

std::vector<Wording> CitationsPane::selected() const
{
    std::vector<Wording> wordings;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows()) {
        wordings.push_back(m_wordings[index.row()]);
    }
    return wordings;
}

void CitationsPane::fillTargets(QMenu& menu)
{
    menu.clear();
    for (const Feature& feature : m_document.overview()->features) {
        if (feature.origin == Feature::Origin::Discovered && !feature.mergedInto
            && feature.id != m_feature.id) {
            menu.addAction(menuText(feature.name), this,
                           [this, name = feature.name] { moveTo(name, false); });
        }
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("No feature"), this, [this] { moveTo({}, false); });
}

void CitationsPane::moveTo(const QString& target, bool flips)
{
    const std::vector<Wording> wordings = selected();
    m_document.edit([=, from = m_feature.id == FeatureId::Overall ? QString() : m_feature.name](
                        Project& project, Monitor&) {
        moveWordings(project, namesOf(wordings), from, target,
                     flips ? std::optional(!std::ranges::any_of(wordings.at(0).meanings,
                                                                &Meaning::isReversed))
                           : std::nullopt);
    });
}

void CitationsPane::split()
{
    const std::vector<Wording> wordings = selected();
    const Feature suggestion{.name = wordings.at(0).name,
                             .description = wordings.front().description};
    askForWords(this, m_document, Tr::tr("Split off a feature"), suggestion,
                [wordings, from = m_feature.name](Project& project, const Feature& part, Monitor&) {
                    splitFeature(project, from, part, namesOf(wordings));
                });
}

} // namespace pairmark::ui
