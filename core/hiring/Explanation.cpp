#include "core/hiring/Explanation.h"

#include "core/base/Tr.h"
#include "core/hiring/Casework.h"
#include "core/items/Names.h"
#include "core/items/Quotations.h"
#include "core/items/blinding/Mentions.h"
#include "core/rubric/scores/Explanations.h"
#include "core/scale/published/Published.h"
#include "core/scale/published/ReportParts.h"
#include "core/store/Texts.h"

#include <QRegularExpression>

#include <ranges>

namespace pairmark {
namespace {

/// A reason is typed in haste, and may set one candidate against another.
QString withoutOthers(QString reason, Project& project, const std::vector<Item>& items,
                      const Item& own)
{
    const QString placeholder = Tr::tr("[someone else]");
    const auto takeOut = [&](const QString& label) {
        if (!label.isEmpty() && reason.contains(label, Qt::CaseInsensitive)) {
            reason.replace(QRegularExpression(
                               uR"((?i)(?<!\w)%1(?!\w))"_s.arg(QRegularExpression::escape(label)),
                               QRegularExpression::UseUnicodePropertiesOption),
                           placeholder);
        }
    };
    QStringList names;
    for (const Item& other : items) {
        if (other.id != own.id) {
            names += namesOf(project, other);
            takeOut(aliasOf(other.id));
            // A short number is more likely a count than an id.
            takeOut(other.isNumbered || other.identifier.size() < 3 ? QString() : other.identifier);
        }
    }
    const Mentions others(names, {own.name});
    return others.withoutAnyPart(reason, placeholder, own.name, Mentions::Writing::Hasty);
}

void addQuotation(Report& report, const QString& quote, const QString& text)
{
    // A name may have been taken out of the text since it was read.
    if (const std::optional<QString> found = findQuotation(quote, text)) {
        report.add(Report::Quote{Tr::tr("“%1”").arg(*found)});
    }
}

void addRequirements(Report& report, const Claims& claims, const Item& own, const QString& text)
{
    if (!claims.mustHaves().empty()) {
        report.heading(Tr::tr("What the post requires"));
    }
    for (const auto& [index, mustHave] : std::views::enumerate(claims.mustHaves())) {
        const Claim& claim = claims.on(own.id, index);
        const std::array sentences{Tr::tr("Your application shows that you do not have this."),
                                   Tr::tr("Your application does not say whether you have this."),
                                   Tr::tr("This has not been checked."), Tr::tr("You have this.")};
        report.say(sentences.at(int(claim.answer())), mustHave.name + u':');
        addQuotation(report, claim.corrected ? QString() : claim.quote, text);
    }
}

QString standingSentence(const stats::Estimate& score)
{
    if (!score.isKnown()) {
        return Tr::tr("Your application was not compared on this.");
    }
    if (score.low() > 0) {
        return Tr::tr("Your application was stronger than the average one.");
    }
    return score.high() < 0
               ? Tr::tr("Your application was less strong than the average one.")
               : Tr::tr("Your application was not clearly different from the average one.");
}

} // namespace

Report explanationFor(Project& project, const QString& item, Monitor& monitor)
{
    const Results results = publishedResults(project, monitor);
    const std::size_t index = findItem(results.items, item);
    const Item& own = results.items[index];
    const Casework casework = readCasework(project);
    const QString text = own.blindedText ? readText(project, *own.blindedText) : QString();

    Report report{Tr::tr("How your application was assessed"),
                  (own.name + u'\n' + subtitleFor({})).trimmed()};
    if (const DecisionEntry* decision = casework.decisionOn(own.id)) {
        const std::array sentences{Tr::tr("Your application goes on to the next stage."),
                                   Tr::tr("Your application is still being considered."),
                                   Tr::tr("Your application is not being taken further.")};
        report.say(sentences.at(int(decision->disposition)));
        report.say(withoutOthers(decision->reason, project, results.items, own),
                   Tr::tr("The reason given:"));
    }
    const bool isByModel =
        std::ranges::any_of(results.judges, &Judge::takesRequests, &FittedJudge::judge);
    report.say(
        isByModel
            ? Tr::tr("An AI language model, “%1”, compared your application with the others on the "
                     "criteria below. It can be mistaken. A person makes the decision.")
                  .arg(judgeNames(results))
            : Tr::tr("Your application was compared with the others on the criteria below. A "
                     "person makes the decision."));
    addRequirements(report, casework.claims, own, text);

    report.heading(Tr::tr("What applications were compared on"));

    for (const FittedFeature* fitted : results.rubric()) {
        if (results.weightOf(fitted->feature) > 0) {
            report.say(standingSentence(results.isRankable(index) ? fitted->scores[index]
                                                                  : stats::Estimate()),
                       fitted->feature.name + u':');
            report.note(fitted->feature.description);
            addQuotation(report, readCriterionQuote(project, own, fitted->feature), text);
        }
    }
    return report;
}

} // namespace pairmark
