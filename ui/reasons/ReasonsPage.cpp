#include "ui/reasons/ReasonsPage.h"

#include "ui/common/Dialogs.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/reasons/ReasonModels.h"
#include "ui/table/TableView.h"

#include <QDialog>
#include <QShortcut>

#include <algorithm>

namespace pairmark::ui {

ReasonsPage::ReasonsPage(Document& document)
    : Page(document, Tr::tr("Why this score?"),
           Tr::tr("A score follows from the item's comparisons. Losing to a strong text costs "
                  "little, and beating a weak one earns little."))
    , m_name(named(headingLabel({}, 1.2), "reasonsFor"))
    , m_text(new TextView("explainedText", Tr::tr("The text")))
    , m_profileModel(new ProfileModel(document, this))
    , m_profile(new TableView(m_profileModel, "profile", Tr::tr("Its scores")))
    , m_meetingsModel(new MeetingsModel(document, this))
    , m_meetings(new TableView(m_meetingsModel, "meetings",
                               Tr::tr("The comparisons behind the selected score")))
    , m_rankings(named(hintLabel(), "rankings"))
    , m_read([this](const Reasons& reasons, const QString& error) { showReasons(reasons, error); })
{
    m_meetings->setPlaceholderText(Tr::tr("No comparison has a verdict on it yet."));
    QPushButton* back = button(Tr::tr("← &Back"), "back", this, [this] { emit dismissed(); });
    QPushButton* open = button(Tr::tr("&Read both texts…"), "readBoth", this,
                               [this] { openMeeting(m_meetings->selectedRows().at(0)); });
    new QShortcut(QKeySequence::Cancel, this, back, &QPushButton::click);

    auto* tables = new QWidget;
    auto* column = new QVBoxLayout(tables);
    column->setContentsMargins({});
    column->addWidget(m_profile, 1);
    column->addWidget(hintLabel(m_meetings->accessibleName()));
    column->addWidget(m_meetings, 1);
    column->addWidget(m_rankings);
    body().addWidget(m_name);
    body().addWidget(sideBySide(m_text, tables, 1, 1), 1);
    body().addLayout(row({back, nullptr, open}));
    setFocusProxy(m_profile);

    for (TableView* table : {m_profile, m_meetings}) {
        table->setSelectionMode(QAbstractItemView::SingleSelection);
    }
    const auto enable = [=, this] {
        open->setEnabled(m_meetings->selectionModel()->hasSelection());
    };
    connect(m_profile, &TableView::selectionMoved, this, &ReasonsPage::showMeetings);
    connect(m_meetings, &TableView::selectionMoved, this, enable);
    connect(m_meetings, &TableView::selectionMoved, this, [this] {
        m_rankings->setText(m_meetings->selectedIn(m_meetingsModel->meetings())
                                .value_or(Reasons::Meeting())
                                .rankingText);
    });
    connect(m_meetingsModel, &QAbstractItemModel::modelReset, this, enable);
    connect(m_meetings, &TableView::rowOpened, this, &ReasonsPage::openMeeting);
    document.follow(workflow::Topic::Names, this, [this] {
        if (isVisible()) {
            explain(m_item.identifier, m_feature);
        }
    });
}

void ReasonsPage::explain(const QString& item, const QString& feature)
{
    m_feature = feature;
    showReasons({.item = {.identifier = item}}, Tr::tr("Working it out…"));
    m_read.start(document().path(), [item](Project& project, Monitor& monitor) {
        return reasonsFor(project, item, monitor);
    });
}

void ReasonsPage::showReasons(const Reasons& reasons, const QString& error)
{
    m_item = reasons.item;
    m_name->setText(error.isEmpty() ? (QStringList{m_item.label()} + reasons.notes).join(u" · ")
                                    : error);
    m_text->load(document().path(), m_item.text);
    m_profileModel->setScores(reasons.scores);
    const auto wanted = std::ranges::find(reasons.scores, m_feature, &Reasons::Score::feature);
    m_profile->goToRow(wanted == reasons.scores.end() ? 0 : int(wanted - reasons.scores.begin()));
    showMeetings();
}

void ReasonsPage::showMeetings()
{
    const auto score = m_profile->selectedIn(m_profileModel->scores());
    m_feature = score ? score->feature : m_feature;
    m_meetingsModel->setMeetings(score.value_or(Reasons::Score()).meetings);
    m_meetings->goToRow(0);
}

void ReasonsPage::openMeeting(int row)
{
    const Reasons::Meeting& meeting = m_meetingsModel->meetings().at(row);
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(Tr::tr("Both texts, as the judge saw them"));
    dialog->resize(window()->size() * 0.9);
    auto* grid = new QGridLayout(dialog);
    grid->addWidget(
        plainLabel(
            Tr::tr("%1: the judge found the text on the left %2.").arg(m_feature, meeting.verdict),
            "meetingVerdict"),
        0, 0, 1, 2);
    const auto addSide = [&](int side, const char* name, const QString& label,
                             std::optional<TextId> text) {
        auto* view = new TextView(name, label);
        view->setPlaceholderText(text ? QString() : Tr::tr("The project does not hold this text."));
        view->load(document().path(), text);
        grid->addWidget(headingLabel(label, 1.1), 1, side);
        grid->addWidget(view, 2, side);
    };
    addSide(0, "ownText", m_item.label(), m_item.blindedText);
    addSide(1, "opponentText", meeting.other, meeting.otherText);
    grid->addWidget(closeButton(dialog), 3, 1);
    openDialog(dialog, [] {});
}

} // namespace pairmark::ui
