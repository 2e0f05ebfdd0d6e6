#include "ui/run/Launcher.h"

#include "core/base/Error.h"
#include "core/judge/JudgeSettings.h"
#include "core/rubric/plans/Comparing.h"
#include "ui/common/Dialogs.h"

namespace pairmark::ui {

Launcher::Launcher(Document& document)
    : m_document(document)
{}

void Launcher::setDelivery(Delivery delivery)
{
    m_access.delivery = delivery;
    emit deliveryChanged();
}

void Launcher::launch(QWidget* parent, const Step& step, const Document::Then& then)
{
    launch(parent, m_access, step, then);
}

void Launcher::launchLive(QWidget* parent, const Step& step, const Document::Then& then)
{
    launch(parent, Access(), step, then);
}

void Launcher::offer(QWidget* parent, const QString& verb, const Previewer& preview,
                     const Step& step, const Document::Then& then)
{
    const auto text = std::make_shared<QString>();
    m_document.perform(
        [=, how = delivery()](Project& project, Monitor& monitor) {
            *text = preview(project, how, monitor);
        },
        [=, this](const Outcome& outcome) {
            if (outcome.succeeded) {
                confirm(parent, *text, verb, [=, this] { launch(parent, step, then); });
            }
        });
}

void Launcher::offerPurchase(QWidget* parent, const Purchase& purchase, const Document::Then& then)
{
    offer(
        parent, Tr::tr("Compare"),
        [purchase](Project& project, Delivery how, Monitor& monitor) {
            return previewPurchase(project, purchase, how, monitor);
        },
        [purchase](Project& project, const Access& access, Monitor& monitor) {
            sharpen(project, purchase, access, monitor);
            requireComplete(project);
        },
        then);
}

void Launcher::launch(QWidget* parent, const Access& access, const Step& step,
                      const Document::Then& then)
{
    const QString path = m_document.path();
    const JudgeSettings shown = m_document.overview()->settings.judge;
    const bool sends = access.delivery != Delivery::Offline;
    const auto startWith = [=, this](const QString& key) {
        const auto job = [=](Project& project, Monitor& monitor) {
            // The key and the user's consent are for the judge that was on screen.
            if (readJudgeSettings(project) != shown) {
                throw inputError(
                    Tr::tr("The judge's settings have just changed; check them and start again."));
            }
            if (sends) {
                approveJudge(project);
            }
            Access withKey = access;
            withKey.key = key;
            step(project, withKey, monitor);
        };
        if (m_document.path() == path) {
            m_document.perform(job, then);
        }
    };
    const auto start = [=, this] {
        m_keys.withKey(sends ? endpointOf(shown) : std::nullopt, [=](const QString& key) {
            if (!sends || !needsPaidAccount(shown, key)) {
                startWith(key);
                return;
            }
            confirm(parent,
                    Tr::tr("On a free account, this provider may train on the texts and have "
                           "people read them, and its terms forbid personal information. A key "
                           "does not show its kind of account. Is yours a paid one?"),
                    Tr::tr("It is a paid account"), [=] {
                        confirmPaidAccount(key);
                        startWith(key);
                    });
        });
    };
    if (!sends || m_document.overview()->isJudgeApproved) {
        start();
        return;
    }
    confirm(parent,
            Tr::tr("This project names %1 as its judge, which you have not chosen on this "
                   "computer. Send the "
                   "texts there, with your key for it?")
                .arg(destinationOf(shown)),
            Tr::tr("Send"), start);
}

} // namespace pairmark::ui
