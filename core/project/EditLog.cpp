#include "core/project/EditLog.h"

#include "core/project/FeatureCoding.h"
#include "core/project/Marking.h"
#include "core/project/Query.h"
#include "core/project/Results.h"
#include "core/project/Settings.h"

namespace pairmark {
namespace {

QString packed(const LoggedEdit::State& state)
{
    Json wordings = Json::array();
    for (const Wording& wording : state.wordings) {
        Json meanings = Json::array();
        for (const auto& [feature, isReversed] : wording.meanings) {
            meanings.push_back(Json::array({feature, isReversed}));
        }
        wordings.push_back(
            {{"id", wording.id}, {"proposals", wording.proposals}, {"meanings", meanings}});
    }
    return jsonText({{"features", state.features},
                     {"wordings", wordings},
                     {"left_out", state.leftOut},
                     {"min_reliability", state.minReliability},
                     {"marks", state.marks}});
}

LoggedEdit::State unpacked(const QByteArray& bytes, const Project& project)
try {
    const Json json = parseJson(bytes).value_or(Json());
    LoggedEdit::State state{.features = json.at("features").get<std::vector<Feature>>(),
                            .marks = stringAt(json, "/marks")};
    json.at("left_out").get_to(state.leftOut);
    json.at("min_reliability").get_to(state.minReliability);
    for (const Json& entry : json.at("wordings")) {
        Wording& wording = state.wordings.emplace_back();
        entry.at("id").get_to(wording.id);
        entry.at("proposals").get_to(wording.proposals);
        for (const Json& meaning : entry.at("meanings")) {
            wording.meanings.push_back({meaning.at(0).get<FeatureId>(), meaning.at(1).get<bool>()});
        }
    }
    return state;
} catch (const Json::exception&) {
    throw damagedProject(project.path());
}

void restore(Project& project, const LoggedEdit::State& state)
{
    for (const Wording& wording : state.wordings) {
        setMeanings(project, wording.id, wording.meanings);
        setProposals(project, wording.id, wording.proposals);
    }
    for (Feature feature : state.features) {
        // Grouping may since have found a feature of that name.
        const std::vector<Feature> all = readFeatures(project);
        const auto isTaken = [&] {
            return std::ranges::any_of(all, [&](const Feature& other) {
                return other.id != feature.id && foldedName(other.name) == foldedName(feature.name);
            });
        };
        while (isTaken()) {
            feature.name += u'*';
        }
        updateFeature(project, feature);
    }
    for (const auto& [item, isLeftOut] : state.leftOut) {
        Query(project, "UPDATE items SET is_left_out = ? WHERE id = ?", isLeftOut, item).run();
        discardFit(project);
    }
    if (state.minReliability) {
        Settings settings = readSettings(project);
        settings.fit.minReliability = *state.minReliability;
        writeSettings(project, settings);
    }
    if (!state.marks.isEmpty()) {
        restoreMarks(project, state.marks);
    }
}

/// Selects the edit's id, its label and the state to restore.
const char* nextEditSql(EditStep step)
{
    return step == EditStep::Undo
               ? "SELECT id, label, before FROM edits WHERE NOT is_undone ORDER BY id DESC"
               : "SELECT id, label, after FROM edits WHERE is_undone ORDER BY id";
}

} // namespace

void applyEdit(Project& project, const LoggedEdit& edit)
{
    project.transact([&] {
        restore(project, edit.after);
        Query(project, "DELETE FROM edits WHERE is_undone").run();
        Query(project, "INSERT INTO edits (label, before, after) VALUES (?, ?, ?)", edit.label,
              packed(edit.before), packed(edit.after))
            .run();
    });
}

void editMarks(Project& project, const QString& label, const std::function<void()>& change)
{
    project.transact([&] {
        const QString before = snapshotMarks(project);
        change();
        if (const QString after = snapshotMarks(project); after != before) {
            applyEdit(project, {label, {.marks = before}, {.marks = after}});
        }
    });
}

QString nextEditLabel(Project& project, EditStep step)
{
    Query query(project, nextEditSql(step));
    return query.next() ? query.get<QString>(1) : QString();
}

void stepThroughEdits(Project& project, EditStep step)
{
    project.transact([&] {
        if (Query query(project, nextEditSql(step)); query.next()) {
            const auto id = query.get<qint64>(0);
            restore(project, unpacked(query.get<QByteArray>(2), project));
            Query(project, "UPDATE edits SET is_undone = NOT is_undone WHERE id = ?", id).run();
        }
    });
}

} // namespace pairmark
