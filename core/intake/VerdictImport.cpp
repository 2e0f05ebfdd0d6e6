#include "core/intake/VerdictImport.h"

#include "core/base/Files.h"
#include "core/intake/Incoming.h"
#include "core/intake/OpenComparisons.h"
#include "core/intake/SourceFiles.h"
#include "core/project/Comparisons.h"
#include "core/project/Erasure.h"
#include "core/project/Features.h"
#include "core/project/Items.h"
#include "core/project/Project.h"
#include "core/project/Texts.h"

#include <QFileInfo>
#include <QHash>

namespace pairmark {
namespace {

QByteArray signatureOf(const VerdictTable& table)
{
    QByteArray contents = foldedName(table.features.join(u',')).toUtf8();
    for (const auto& [first, second, verdicts, citations] : table.rows) {
        contents.append('\0')
            .append(first.toUtf8())
            .append('\0')
            .append(second.toUtf8())
            .append('\0')
            .append(verdicts.c_str());
        for (const Citation& citation : citations) {
            contents.append(citation.name.toUtf8()).append(citation.firstWins ? '\1' : '\2');
        }
    }
    return sha256(contents);
}

std::vector<Question::NamedFeature> admitFeatures(Project& project, const VerdictTable& table)
{
    const std::vector<Feature> known = readFeatures(project);
    std::vector<Question::NamedFeature> named;
    for (const QString& name : table.features) {
        const Feature* found = findFeature(known, name);
        const FeatureId id =
            found ? found->id
                  : addFeature(project, {.origin = Feature::Origin::Imported, .name = name});
        // A judge that never stayed silent was evidently not free to.
        const bool isForced =
            id == FeatureId::Overall || std::ranges::none_of(table.rows, [&](const auto& row) {
                return row.verdicts[named.size()] == verdictCode::notCited;
            });
        named.push_back({id, isForced});
    }
    return named;
}

void admitRows(Project& project, const VerdictTable& table, QuestionId question)
{
    QHash<QString, ItemId> ids;
    for (const Item& item : readItems(project)) {
        ids.insert(item.identifier, item.id);
    }
    const auto idOf = [&](const QString& identifier) {
        ItemId& id = ids[identifier];
        return id = id == ItemId{} ? addItem(project, {.identifier = identifier}) : id;
    };
    const ErasedTraces erased(project);
    const auto isErased = [&](const QString& identifier) {
        return !ids.contains(identifier) && erased.hasIdentifier(identifier);
    };
    for (const auto& [first, second, verdicts, citations] : table.rows) {
        if (isErased(first) || isErased(second)) {
            continue;
        }
        const ComparisonId id = addComparison(project,
                                              {.question = question,
                                               .first = idOf(first),
                                               .second = idOf(second),
                                               .verdicts = verdicts},
                                              false);
        addCitations(project, id, citations);
    }
}

} // namespace

VerdictTable readVerdictFile(const QString& path, const QString& encoding, Monitor& monitor)
{
    std::optional<VerdictTable> open = readOpenComparisons(path, encoding);
    return open ? *std::move(open) : readVerdictTable(path, encoding, monitor);
}

VerdictAdmission admitVerdicts(Project& project, const VerdictTable& table)
{
    auto outcome = VerdictAdmission::Added;
    project.transact([&] {
        const QByteArray signature = signatureOf(table);
        const std::optional<QuestionId> same = findQuestion(project, signature);
        const TextId source = storeText(project, sourceOf(SourceFile::onDisk(table.path).fullPath));
        std::optional<QuestionId> replaced;
        for (const Question& earlier : readQuestions(project)) {
            if (earlier.isInUse && earlier.id != same && earlier.context == source) {
                setInUse(project, earlier.id, false);
                replaced = earlier.id;
                outcome = VerdictAdmission::Replaced;
            } else if (earlier.isInUse && earlier.id == same
                       && outcome == VerdictAdmission::Added) {
                outcome = VerdictAdmission::Unchanged;
            }
        }
        if (same) {
            setInUse(project, *same, true);
            return;
        }
        const Question question{
            .judge = storeJudge(project, {Judge::Kind::Imported, QFileInfo(table.path).fileName()}),
            .context = source,
            .isOpen = table.isOpen,
            .features = admitFeatures(project, table)};
        const QuestionId id = storeQuestion(project, question, signature);
        admitRows(project, table, id);
        if (replaced) {
            inheritTies(project, id, *replaced);
        }
    });
    return outcome;
}

} // namespace pairmark
