#include "ui/marks/MarksPage.h"

#include "core/marks/ClassReport.h"
#include "core/marks/MarkEdits.h"
#include "core/marks/levels/LevelEdits.h"
#include "core/rubric/scores/Explanations.h"
#include "ui/common/Banner.h"
#include "ui/common/Saving.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/marks/LevelPicker.h"
#include "ui/marks/MarkingForm.h"
#include "ui/marks/MarksModel.h"
#include "ui/marks/ModerationMenu.h"
#include "ui/marks/OverrideDialog.h"
#include "ui/marks/ReadingListPane.h"
#include "ui/table/TableView.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>

namespace pairmark::ui {

namespace {

/// While it is empty, undo and redo are meant for the marks that were given.
class MarkField final : public QLineEdit {
public:
    bool event(QEvent* event) override
    {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool passesOn =
            key != nullptr && text().isEmpty()
            && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        return !passesOn && QLineEdit::event(event);
    }
};

} // namespace

MarksPage::MarksPage(Document& document)
    : Page(document, Tr::tr("Marks"),
           Tr::tr("Mark a few items from weak to strong, and the rest follow their scores. Eight "
                  "is usually enough."))
    , m_table(new TableView(new MarksModel(document, this), "marksTable", title()))
    , m_mark(named(new MarkField, "ownMark"))
    , m_picker(new LevelPicker)
{
    auto* form = new MarkingForm;
    auto* state = new Banner("marksState");
    auto* text = new TextView("markedText", Tr::tr("The text"));
    text->setPlaceholderText(Tr::tr("Select an item to read it."));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->sortByColumn(int(MarkColumn::Score), Qt::DescendingOrder);
    m_table->keepSelection();
    body().addWidget(form);
    body().addWidget(state);
    auto* reading = new QWidget;
    QHBoxLayout* beside = row({text, m_picker});
    beside->setContentsMargins({});
    beside->setStretch(0, 6);
    beside->setStretch(1, 5);
    reading->setLayout(beside);
    body().addWidget(sideBySide(buildLists(), reading, 2, 3), 1);
    setFocusProxy(m_table);
    buildFooter();

    connect(form, &MarkingForm::applied, this, [form, &document] {
        document.editWithScores(
            [marking = form->typed()](Project& project, const Results& results, Monitor& monitor) {
                saveMarking(project, results, marking, monitor);
            });
    });
    const auto showText = [this, text, &document] {
        text->load(document.path(), selectedItem().value_or(Item()).text);
        showLevels();
    };
    connect(m_picker, &LevelPicker::picked, this, &MarksPage::giveLevel);
    connect(m_table, &TableView::selectionMoved, this, showText);
    connect(&document, &Document::changed, this, showText);
    connect(m_table, &TableView::rowOpened, this, [this](int row) {
        emit reasonsWanted(overview().published().items[row].identifier, {});
    });
    explainWhileEmpty(Tr::tr("Marks can be given once there are items."),
                      [this] { return overview().items.empty(); });
    keepCurrent([=, this] {
        const Marks& marks = overview().marks;
        form->load(marks.marking);
        form->setBrief(!marks.criteria.empty()
                       && marks.marking.method == Marking::Method::Examples);

        QStringList sentences = caveats(overview().published());
        sentences.prepend(marks.curve ? outlierText(overview().published(), marks) : marks.problem);
        sentences.removeAll(QString());
        state->say(sentences);
    });
}

QWidget* MarksPage::buildLists()
{
    auto* tabs = named(new QTabWidget, "markLists");
    auto* first = new ReadingListPane(document());
    tabs->setAccessibleName(title());
    tabs->addTab(m_table->withSearch(), Tr::tr("Everyone"));
    tabs->addTab(first, Tr::tr("Read these first"));
    connect(first, &ReadingListPane::itemChosen, this, [this](int item) {
        findChild<QLineEdit*>(u"search"_s)->clear();
        m_table->goToRow(item);
    });
    connect(first, &ReadingListPane::counted, tabs,
            [tabs, known = 0](int entries, int risks) mutable {
                tabs->setTabText(1, Tr::tr("Read these first (%L1)").arg(entries));
                // A writer at risk must not wait behind a tab.
                if (std::exchange(known, risks) < risks) {
                    tabs->setCurrentIndex(1);
                }
            });
    return tabs;
}

void MarksPage::showLevels()
{
    const Marks& marks = overview().marks;
    m_picker->showLevels(marks.criteria,
                         m_table->selectedIn(marks.levels).value_or(std::vector<LevelCell>()));
}

void MarksPage::giveLevel(const QString& criterion, const QString& level)
{
    const Item item = selectedItem().value_or(Item());
    const auto index = std::size_t(indexOfItem(overview().items, item.id));
    const bool wasSuggested = std::ranges::contains(overview().marks.suggestions, index);
    document().editWithScores(
        [=](Project& project, const Results& results, Monitor&) {
            giveLevels(project, results, item.identifier, {{criterion, level}});
        },
        [=, this](const Outcome& outcome) {
            if (outcome.succeeded && wasSuggested
                && overview().marks.marks[index].source == Mark::Source::Example
                && selectedItem().value_or(Item()).id == item.id) {
                selectSuggestion();
            }
        });
}

void MarksPage::buildFooter()
{
    QPushButton* suggest = button(Tr::tr("&Suggest one to mark"), "suggestExample", this,
                                  [this] { selectSuggestion(); });
    QPushButton* give = button(Tr::tr("&Give"), "giveMark", this, [this] { giveMark(); });
    QPushButton* override = button(Tr::tr("&Override…"), "override", this, [this] {
        askForOverride(this, document(), selectedItem().value_or(Item()));
    });
    auto* more = new QMenu(this);
    const auto offerTable = [&](const QString& text, const char* name, const QString& table) {
        return named(
            more->addAction(text, this, [this, table] { exportTable(this, document(), table); }),
            name);
    };
    QAction* exportMarks = offerTable(Tr::tr("&Export marks…"), "exportMarks", u"marks"_s);
    QAction* exportLevels = offerTable(Tr::tr("Export le&vels…"), "exportLevels", u"levels"_s);
    QAction* log = offerTable(Tr::tr("Export the &log…"), "exportOverrides", u"overrides"_s);
    more->addSeparator();
    addModeration(*more, this, document());
    give->setToolTip(
        Tr::tr("Your mark is an example for all the others. Give an empty one to take it back."));
    m_mark->setAccessibleName(Tr::tr("Your mark"));
    m_mark->setMaximumWidth(110);
    // What was typed for one item must not wait there for the next.
    connect(m_table, &TableView::selectionMoved, m_mark, [this, shown = ItemId{}]() mutable {
        const ItemId selected = selectedItem().value_or(Item()).id;
        if (std::exchange(shown, selected) != selected) {
            m_mark->clear();
        }
    });
    connect(m_mark, &QLineEdit::returnPressed, give, &QPushButton::click);
    body().addLayout(row({suggest, m_mark, give, override, nullptr,
                          menuButton(Tr::tr("Export or mo&derate"), more),
                          nextButton(Tr::tr("Next: hand back"), Step::HandBack)}));

    const auto update = [=, this] {
        const Marks& marks = overview().marks;
        const bool isSelected = selectedItem().has_value();
        suggest->setEnabled(!marks.suggestions.empty());
        for (QWidget* each : std::initializer_list<QWidget*>{m_mark, give}) {
            each->setEnabled(isSelected && marks.marking.method == Marking::Method::Examples);
        }
        exportLevels->setVisible(!marks.criteria.empty());
        m_mark->setPlaceholderText(marks.criteria.empty() ? Tr::tr("Your mark")
                                                          : Tr::tr("Or one mark"));
        override->setEnabled(isSelected);
        log->setEnabled(!marks.log.empty());
        exportMarks->setEnabled(std::ranges::any_of(marks.marks, &Mark::isGiven));
    };
    connect(m_table, &TableView::selectionMoved, this, update);
    keepCurrent(update);
}

std::optional<Item> MarksPage::selectedItem() const
{
    return m_table->selectedIn(overview().published().items);
}

void MarksPage::selectSuggestion()
{
    // From both ends inwards, so that even the first few span the range.
    if (const std::vector<std::size_t>& left = overview().marks.suggestions; !left.empty()) {
        m_table->goToRow(int(left.size() % 2 == 0 ? left.back() : left.front()));
        m_picker->ensureVisible(0, 0);
        if (overview().marks.criteria.empty()) {
            m_mark->setFocus();
        }
    }
}

void MarksPage::giveMark()
{
    const Item item = selectedItem().value_or(Item());
    const bool wasSuggested = std::ranges::contains(
        overview().marks.suggestions, std::size_t(indexOfItem(overview().items, item.id)));
    document().editWithScores(
        [item, mark = m_mark->text()](Project& project, const Results& results, Monitor&) {
            giveMarks(project, results, {{item.identifier, mark}});
        },
        [this, wasSuggested](const Outcome& outcome) {
            if (outcome.succeeded) {
                m_mark->clear();
            }
            if (outcome.succeeded && wasSuggested) {
                selectSuggestion();
            }
        });
}

} // namespace pairmark::ui
