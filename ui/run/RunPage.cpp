#include "ui/run/RunPage.h"

#include "core/workflow/Run.h"
#include "ui/common/Widgets.h"
#include "ui/run/Launcher.h"

namespace pairmark::ui {

RunPage::RunPage(Document& document, KeyRing& keys)
    : Page(document, Tr::tr("Compare"),
           Tr::tr("The judge reads the texts in pairs and says how they differ. Every answer is "
                  "saved as it "
                  "arrives, so you can cancel or close at any time and go on later."))
    , m_keys(keys)
{
    QLabel* preview = plainLabel({}, "preview");
    QLabel* status = plainLabel({}, "status");
    QPushButton* start =
        primary(button(Tr::tr("&Start comparing"), "start", this, [this] { this->start(); }));
    body().addSpacing(12);
    body().addWidget(headingLabel(Tr::tr("What will be sent"), 1.1));
    body().addWidget(preview);
    body().addLayout(row({start, nullptr}));
    body().addSpacing(20);
    body().addWidget(headingLabel(Tr::tr("So far"), 1.1));
    body().addWidget(status);
    body().addStretch();

    keepCurrent([=, this, &document] {
        preview->setText(overview().preview.text);
        status->setText(overview().status.lines().join(u'\n'));
        start->setText(overview().status.comparisons.answered > 0 ? Tr::tr("&Continue")
                                                                  : Tr::tr("&Start comparing"));
        start->setEnabled(!document.isBusy());
        status->setEnabled(!document.isBusy()); // It is out of date until the run ends.
    });
}

void RunPage::start()
{
    const auto run = [](Project& project, const QString& key, Monitor& monitor) {
        workflow::run(project, key, monitor);
        workflow::requireComplete(project);
    };
    launch(this, document(), m_keys, run, [this](const Outcome& outcome) {
        if (outcome.succeeded && isVisible()) {
            emit advanced();
        }
    });
}

} // namespace pairmark::ui
