#include "core/rubric/import/VerdictImport.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/items/ErasedTraces.h"
#include "core/items/Items.h"
#include "core/items/import/Incoming.h"
#include "core/items/import/SourceFiles.h"
#include "core/judge/Judges.h"
#include "core/rubric/features/Features.h"
#include "core/rubric/import/KnownVerdicts.h"
#include "core/rubric/import/OpenComparisons.h"
#include "core/rubric/verdicts/Comparisons.h"
#include "core/store/Operation.h"
#include "core/store/Project.h"
#include "core/store/Texts.h"

#include <QFileInfo>
#include <QHash>

namespace pairmark {
namespace {

QByteArray signatureOf(const VerdictTable& table)
{
    QByteArray contents = foldedName(table.features.join(u',')).toUtf8();
    for (const auto& [shown, verdicts, citations] : table.rows) {
        contents.append('\0')
            .append(shown.join(QChar::Null).toUtf8())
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
                return row.shown.size() == 2 && row.verdicts[named.size()] == verdictCode::notCited;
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
    for (const auto& [shown, verdicts, citations] : table.rows) {
        if (shown.size() - std::ranges::count_if(shown, isErased) < 2) {
            continue;
        }
        Comparison comparison{.question = question, .verdicts = verdicts};
        for (const QString& identifier : shown) {
            comparison.readings.push_back({isErased(identifier) ? ItemId{} : idOf(identifier)});
        }
        const ComparisonId id = addComparison(project, comparison, false);
        addCitations(project, id, citations);
    }
}

/// Spells each identifier as the project does. Returns those that it lacks, if it has any texts.
QStringList matchIdentifiers(Project& project, VerdictTable& table)
{
    QMultiHash<QString, QString> spellings;
    bool hasTexts = false;
    for (const Item& item : readItems(project)) {
        spellings.insert(item.identifier.toCaseFolded(), item.identifier);
        hasTexts = hasTexts || item.blindedText.has_value();
    }
    const ErasedTraces erased(project);
    QStringList strangers;
    for (VerdictTable::Row& row : table.rows) {
        for (QString& identifier : row.shown) {
            const QStringList known = spellings.values(identifier.toCaseFolded());
            if (known.size() == 1 && !row.shown.contains(known.front())) {
                identifier = known.front();
            } else if (hasTexts && !known.contains(identifier)
                       && !erased.hasIdentifier(identifier)) {
                strangers.append(identifier);
            }
        }
    }
    strangers.removeDuplicates();
    return strangers;
}

enum class VerdictAdmission { Added, Replaced, Unchanged };

VerdictTable readVerdictFile(const QString& path, const QString& encoding, Monitor& monitor)
{
    std::optional<VerdictTable> open = readOpenComparisons(path, encoding);
    return open ? *std::move(open) : readVerdictTable(path, encoding, monitor);
}

/// Adds the table as one judge's work, with any items and features that it needs.
VerdictAdmission admitVerdicts(Project& project, const VerdictTable& table)
{
    auto outcome = VerdictAdmission::Added;

    const QByteArray signature = signatureOf(table);
    const std::optional<QuestionId> same = findQuestion(project, signature);
    const TextId source = storeText(project, sourceOf(SourceFile::onDisk(table.path).fullPath));
    std::optional<QuestionId> replaced;
    for (const Question& earlier : readQuestions(project)) {
        if (earlier.isInUse && earlier.id != same && earlier.context == source) {
            setInUse(project, earlier.id, false);
            replaced = earlier.id;
            outcome = VerdictAdmission::Replaced;
        } else if (earlier.isInUse && earlier.id == same && outcome == VerdictAdmission::Added) {
            outcome = VerdictAdmission::Unchanged;
        }
    }
    if (same) {
        setInUse(project, *same, true);
        return outcome;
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
    return outcome;
}

} // namespace

QString importVerdicts(const QString& projectPath, const QString& path, const QString& encoding,
                       Monitor& monitor)
{
    VerdictTable table = readVerdictFile(path, encoding, monitor);
    monitor.throwIfCancelled();
    if (!table.ignoredColumns.isEmpty()) {
        monitor.notice(Tr::tr("Left out, as they hold no verdicts: %1.")
                           .arg(quotedList(table.ignoredColumns)));
    }

    auto admission = VerdictAdmission::Unchanged;
    const auto admitNew = [&](Project& project) {
        if (const QStringList strangers = matchIdentifiers(project, table); !strangers.isEmpty()) {
            monitor.notice(Tr::tr("These ids match no item, and are added without a text; undo "
                                  "this if they are mistyped: %1.")
                               .arg(quotedList(strangers)));
        }
        const auto known = int(dropKnownVerdicts(project, table));
        if (known > 0 && !table.rows.empty()) {
            monitor.notice(
                Tr::tr("Skipped %Ln row(s) that the project already has.", nullptr, known));
        }
        if (known == 0 || !table.rows.empty()) {
            admission = admitVerdicts(project, table);
        }
    };
    workOn(projectPath, Project::Access::Create, monitor, [&](Project& project) {
        perform(project, Tr::tr("import verdicts"), [&] { admitNew(project); });
    });
    const int count = int(table.rows.size());
    switch (admission) {
    case VerdictAdmission::Added:
        return Tr::tr("Added %Ln comparison(s).", nullptr, count);
    case VerdictAdmission::Replaced:
        return Tr::tr("Replaced this file's earlier verdicts with %Ln comparison(s).", nullptr,
                      count);
    case VerdictAdmission::Unchanged:
        break;
    }
    return Tr::tr("The project already has these verdicts.");
}

void tieVerdictsToText(Project& project, const Item& stored, bool /*isReplacing*/)
{
    // An item that is known only from verdicts has no source, and they are about its first text.
    if (!stored.source.isEmpty() && hasImportedVerdicts(project)) {
        tieImportedVerdicts(project, stored.id,
                            stored.blindedText.value_or(storeText(project, {})));
    }
}

} // namespace pairmark
