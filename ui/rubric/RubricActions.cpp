#include "ui/rubric/RubricActions.h"

#include "core/rubric/features/FeatureEdits.h"
#include "core/rubric/import/RubricTable.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Widgets.h"
#include "ui/rubric/FeatureDialog.h"

#include <QInputDialog>

#include <ranges>

namespace pairmark::ui {

RubricActions::RubricActions(Document& document, Launcher& launcher, QWidget* page)
    : QMenu(page)
    , m_document(document)
{
    const auto isAny = [this] { return !m_selected.empty(); };
    const auto anyFeature = [this](const std::function<bool(const Feature&)>& test) {
        return std::ranges::any_of(m_document.overview()->features, test);
    };
    offer(
        Tr::tr("&Rename or reword…"), "rename", [this] { return m_selected.size() == 1; },
        [this] { reword(); });
    offer(
        Tr::tr("&Merge the selected features"), "merge", [this] { return m_selected.size() > 1; },
        [this] { editSelected(mergeFeatures); });
    offer(
        Tr::tr("&Unmerge"), "unmerge",
        [=, this] {
            return m_selected.size() == 1 && anyFeature([this](const Feature& other) {
                       return other.mergedInto == m_selected.front().id;
                   });
        },
        [this] {
            editSelected([](Project& project, const QStringList& names) {
                unmergeFeature(project, names.front());
            });
        });
    offer(Tr::tr("&Let reliability decide"), "automatic", isAny, [this] {
        editSelected([](Project& project, const QStringList& names) {
            chooseFeatures(project, names, Feature::Choice::Auto);
        });
    });
    addSeparator();
    offer(Tr::tr("Set the &weight…"), "weigh", isAny, [this] { weigh(); });
    offer(
        Tr::tr("&Clear all weights"), "unweigh",
        [=] { return anyFeature([](const Feature& each) { return each.weight.has_value(); }); },
        [this] { m_document.edit([](Project& project, Monitor&) { clearWeights(project); }); });
    addSeparator();
    offer(Tr::tr("&Improve with more comparisons…"), "improve", isAny, [this, &launcher, page] {
        launcher.offerPurchase(page, {.features = names(), .perItem = usualImprovement});
    });
    setSelected({});
}

void RubricActions::setSelected(const std::vector<Feature>& features)
{
    m_selected = features;
    for (const auto& [action, isPossible] : m_offers) {
        action->setEnabled(isPossible());
    }
}

void RubricActions::addFeature()
{
    askForWords(parentWidget(), m_document, Tr::tr("Add a feature"), {},
                [](Project& project, const Feature& feature, Monitor& monitor) {
                    addOwnFeatures(project, {feature});
                    monitor.notice(
                        Tr::tr("“%1” will be scored by the next comparisons.").arg(feature.name));
                });
}

void RubricActions::importRubric()
{
    askForFile(
        parentWidget(), Tr::tr("Import a rubric"), importedTables(),
        [this](const QStringList& paths) {
            m_document.edit([paths](Project& project, Monitor& monitor) {
                const std::vector<Feature> features = readRubricTable(paths.front(), {}, monitor);
                addOwnFeatures(project, features);
                monitor.notice(Tr::tr("%Ln feature(s) will be scored by the next comparisons.",
                                      nullptr, int(features.size())));
            });
        });
}

void RubricActions::offer(const QString& text, const char* name, Test isPossible,
                          const std::function<void()>& onTriggered)
{
    m_offers.emplace_back(named(addAction(text, this, onTriggered), name), std::move(isPossible));
}

void RubricActions::editSelected(const std::function<void(Project&, const QStringList&)>& change)
{
    m_document.edit(
        [change, names = names()](Project& project, Monitor&) { change(project, names); });
}

QStringList RubricActions::names() const
{
    return m_selected | std::views::transform(&Feature::name) | std::ranges::to<QStringList>();
}

void RubricActions::reword()
{
    const Feature& feature = m_selected.at(0);
    askForWords(parentWidget(), m_document, Tr::tr("Reword the feature"), feature,
                [name = feature.name](Project& project, const Feature& reworded, Monitor&) {
                    rewordFeature(project, name, reworded);
                });
}

void RubricActions::weigh()
{
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setWindowTitle(Tr::tr("Weight"));
    dialog->setLabelText(Tr::tr("The overall score becomes the weighted mean of the rubric."));
    dialog->setDoubleRange(0, 1000);
    dialog->setDoubleValue(m_selected.at(0).weight.value_or(1));
    openDialog(dialog, [this, dialog, names = names()] {
        m_document.edit([names, weight = dialog->doubleValue()](Project& project, Monitor&) {
            weighFeatures(project, names, weight);
        });
    });
}

} // namespace pairmark::ui
