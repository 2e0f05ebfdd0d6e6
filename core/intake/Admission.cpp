#include "core/intake/Admission.h"

#include "core/base/Concurrently.h"
#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/intake/Fingerprint.h"
#include "core/intake/Placing.h"
#include "core/intake/Screening.h"
#include "core/project/Project.h"
#include "core/project/Scales.h"
#include "core/project/Texts.h"

#include <span>

namespace pairmark {
namespace {

/// Items are prepared this many at a time, so that a large table is not held in memory twice.
constexpr std::size_t itemsPerRound = 2000;

/// The work on an item that needs no project, and so can use every core.
struct Prepared {
    IncomingItem incoming;
    QString name;
    QString blindedText;
    int words = 0;
    ItemDetails details;
};

Prepared prepare(IncomingItem incoming, bool isBlind)
{
    incoming.concerns.append_range(screenText(incoming.text));
    Prepared prepared{.name = displayName(incoming.text, incoming.writer),
                      .blindedText =
                          isBlind ? blinded(incoming.text, incoming.writer) : incoming.text,
                      .words = countWords(incoming.text),
                      .details = {.metadata = incoming.metadata,
                                  .fingerprint = Fingerprint(incoming.text).toBytes(),
                                  .attempt = incoming.attempt,
                                  .isBlind = isBlind}};
    prepared.incoming = std::move(incoming);
    return prepared;
}

class Registrar {
public:
    Registrar(Project& project, const std::vector<IncomingItem>& incoming, bool replace)
        : m_project(project)
        , m_replace(replace)
        , m_placing(readItems(project), replace)
    {
        for (const IncomingItem& item : incoming) {
            m_placing.noteText(item,
                               [&](TextId text) { return readText(project, text) == item.text; });
        }
    }

    Admission tally() const
    {
        Admission result = m_tally;
        result.orphaned = m_placing.countOrphans();
        return result;
    }

    void admit(Prepared& prepared)
    {
        const IncomingItem& incoming = prepared.incoming;
        Item item{.identifier = incoming.identifier,
                  .name = prepared.name,
                  .source = incoming.source,
                  .words = prepared.words};
        if (!incoming.text.isEmpty()) {
            item.text = storeText(m_project, incoming.text);
        }
        Item& stored = m_placing.placeOf(item, incoming.naming);
        item.identifier = stored.identifier;
        if (stored.id == ItemId{}) {
            storeBlindedText(item, prepared);
            item.id = addItem(m_project, item);
            storeDetails(m_project, item.id, prepared.details);
            replaceConcerns(item.id, incoming.concerns);
            stored = item;
            ++m_tally.added;
        } else {
            ++(update(stored, std::move(item), prepared) ? m_tally.updated : m_tally.unchanged);
        }
    }

private:
    /// Returns whether the name, or what the judge sees, has changed.
    bool update(Item& stored, Item item, Prepared& prepared)
    {
        const ItemDetails earlier = readDetails(m_project, stored.id);
        ItemDetails& details = prepared.details;
        if (stored.text
            && (!item.text
                || (details.attempt > 0 && details.attempt < earlier.attempt && !m_replace))) {
            return false;
        }
        if (stored.text && stored.text != item.text && !m_replace
            && hasFrozenScores(m_project, stored.id)) {
            throw inputError(
                Tr::tr("“%1” has frozen scores, and its text has changed; import it under "
                       "another name, or choose to replace the earlier text (--replace).")
                    .arg(item.identifier));
        }
        details.isNamedByUser = earlier.isNamedByUser;
        // Columns may have been attached from another table.
        for (const auto& entry : earlier.metadata) {
            if (!valueIn(details.metadata, entry.first)) {
                details.metadata.push_back(entry);
            }
        }
        if (earlier.isNamedByUser || item.name.isEmpty()) {
            item.name = stored.name;
        }
        if (details != earlier) {
            storeDetails(m_project, stored.id, details);
        }
        replaceConcerns(stored.id, prepared.incoming.concerns);
        // Blinding the same text afresh might change it, and void answers that were paid for.
        if (stored.text == item.text && stored.name == item.name
            && details.isBlind == earlier.isBlind) {
            return false;
        }
        if (item.name != prepared.name && details.isBlind) {
            prepared.blindedText = blinded(prepared.blindedText, {item.name});
        }
        storeBlindedText(item, prepared);
        item.id = stored.id;
        item.isLeftOut = stored.isLeftOut;
        updateItem(m_project, item);
        stored = item;
        return true;
    }

    void storeBlindedText(Item& item, const Prepared& prepared)
    {
        const bool isSame = !item.text || prepared.blindedText == prepared.incoming.text;
        item.blindedText = isSame ? item.text : storeText(m_project, prepared.blindedText);
    }

    void replaceConcerns(ItemId item, const std::vector<Concern>& concerns)
    {
        clearConcerns(m_project, item);
        for (const Concern& concern : concerns) {
            addConcern(m_project, item, concern);
        }
    }

    Project& m_project;
    bool m_replace;
    Placing m_placing;
    Admission m_tally;
};

} // namespace

Admission admit(Project& project, std::vector<IncomingItem> incoming, const ImportOptions& options,
                Monitor& monitor)
{
    Registrar registrar(project, incoming, options.replace);
    ProgressMeter meter(monitor, Tr::tr("Importing"), std::ssize(incoming));
    project.transact([&] {
        for (std::span rest(incoming); !rest.empty();) {
            std::vector<Prepared> round(std::min(rest.size(), itemsPerRound));
            forEachConcurrently(round.size(), meter, [&](std::size_t index) {
                round[index] = prepare(std::move(rest[index]), !options.keepsNames);
            });
            for (Prepared& prepared : round) {
                registrar.admit(prepared);
            }
            rest = rest.subspan(round.size());
        }
        screenPile(project);
        meter.checkIn();
    });
    return registrar.tally();
}

} // namespace pairmark
