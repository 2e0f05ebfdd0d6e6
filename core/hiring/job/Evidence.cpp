#include "core/hiring/job/Evidence.h"

#include "core/base/Application.h"
#include "core/base/Error.h"
#include "core/base/TableWriter.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/store/Operation.h"
#include "core/store/Query.h"

#include <ranges>

namespace pairmark {
namespace {

constexpr StoredNames<Claim::Answer, 4> answerNames{{"not met", "not stated", "to check", "met"}};

} // namespace

QString keywordOf(Claim::Answer answer)
{
    return QString::fromLatin1(answerNames.of(answer));
}

QString answerText(Claim::Answer answer)
{
    return std::array{Tr::tr("not met"), Tr::tr("not stated"), Tr::tr("to check"), Tr::tr("met")}
        .at(int(answer));
}

Claim::Answer answerNamed(const QString& typed)
{
    using enum Claim::Answer;
    for (const Claim::Answer answer : {Met, NotMet, NotStated}) {
        if (keywordOf(answer)
            == foldedName(QString(typed).replace(u'-', u' ').replace(u'_', u' '))) {
            return answer;
        }
    }
    throw inputError(
        Tr::tr("There is no answer “%1”; choose met, not-met or not-stated.").arg(typed));
}

Claims::Claims(Project& project)
    : m_mustHaves(readApprovedMustHaves(project))
{
    Query judged(project, R"(
        SELECT item, must_have, answer, quote FROM must_have_answers AS a
        JOIN items ON items.id = item AND items.text = a.text)");
    while (judged.next()) {
        if (Claim* claim = slotFor(judged.get<ItemId>(0), judged.get<MustHaveId>(1))) {
            claim->judged = answerNames.parse(judged.get<std::string>(2));
            claim->quote = judged.get<QString>(3);
        }
    }
    Query corrected(project, R"(
        SELECT item, must_have, answer, made_by, made_at FROM must_have_corrections AS c
        JOIN items ON items.id = item AND ifnull(items.text, 0) = c.text)");
    while (corrected.next()) {
        if (Claim* claim = slotFor(corrected.get<ItemId>(0), corrected.get<MustHaveId>(1))) {
            claim->corrected = answerNames.parse(corrected.get<std::string>(2));
            claim->correction = {corrected.get<QString>(3), corrected.get<QString>(4)};
        }
    }
}

Claim* Claims::slotFor(ItemId item, MustHaveId mustHave)
{
    const auto found = std::ranges::find(m_mustHaves, mustHave, &MustHave::id);
    return found == m_mustHaves.end() ? nullptr
                                      : &m_claims.try_emplace(item, m_mustHaves.size())
                                             .first->second[found - m_mustHaves.begin()];
}

const Claim& Claims::on(ItemId item, std::size_t mustHave) const
{
    static const Claim unread;
    const auto found = m_claims.find(item);
    return found == m_claims.end() ? unread : found->second[mustHave];
}

bool Claims::meetsAll(ItemId item) const
{
    return std::ranges::all_of(
        std::views::iota(0UZ, m_mustHaves.size()),
        [&](std::size_t mustHave) { return on(item, mustHave).answer() == Claim::Answer::Met; });
}

void storeClaim(Project& project, const Item& item, MustHaveId mustHave, const Claim& claim)
{
    Query(project, "INSERT OR REPLACE INTO must_have_answers VALUES (NULL, ?, ?, ?, ?, ?)", item.id,
          item.text, mustHave, answerNames.of(claim.judged), claim.quote)
        .run();
}

void correctClaim(Project& project, const QString& item, const QString& mustHave,
                  Claim::Answer answer, const QString& by)
{
    const std::vector<MustHave> mustHaves = readApprovedMustHaves(project);
    const MustHave* found = findMustHave(mustHaves, mustHave);
    if (found == nullptr) {
        throw inputError(Tr::tr("No approved must-have is called “%1”.").arg(mustHave));
    }
    const Item own = readItem(project, item);
    const TextId text = own.text.value_or(TextId{});
    perform(project, Tr::tr("correct “%1”").arg(found->name), [&] {
        Query(project,
              "DELETE FROM must_have_corrections WHERE (item, text, must_have) = (?, ?, ?)", own.id,
              text, found->id)
            .run();
        Query(project, R"(
            INSERT INTO must_have_corrections (item, text, must_have, answer, made_by)
            SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (
                SELECT 1 FROM must_have_answers WHERE (item, text, must_have, answer) = (?1, ?2, ?3, ?4)))",
              own.id, text, found->id, answerNames.of(answer), actingUser(by))
            .run();
    });
}

QString readCriterionQuote(Project& project, const Item& item, const Feature& criterion)
{
    return Query(project,
                 "SELECT quote FROM criterion_quotes WHERE (item, text, feature, words) = (?, ?, "
                 "?, checksum(?))",
                 item.id, item.text, criterion.id, criterion.description)
        .first<QString>()
        .value_or(QString());
}

void storeCriterionQuote(Project& project, const Item& item, const Feature& criterion,
                         const QString& quote)
{
    Query(project, "INSERT OR REPLACE INTO criterion_quotes VALUES (NULL, ?, ?, ?, checksum(?), ?)",
          item.id, item.text, criterion.id, criterion.description, quote)
        .run();
}

void writeClaims(Project& project, TableWriter& table)
{
    const Claims claims(project);
    table
        .texts(u"item,name,must_have,answer,quotation,judge_answer,corrected_by,time"_s.split(u','))
        .endRow();
    for (const Item& item : readItems(project)) {
        for (const auto& [index, mustHave] : std::views::enumerate(claims.mustHaves())) {
            const Claim& claim = claims.on(item.id, index);
            table
                .texts({item.identifier, item.name, mustHave.name, keywordOf(claim.answer()),
                        claim.quote, keywordOf(claim.judged), claim.correction.by,
                        claim.correction.time})
                .endRow();
        }
    }
}

} // namespace pairmark
